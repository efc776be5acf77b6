"""Whether anybody can type, which decides if an error is said aloud and if the end of input ends the game."""

import os
import pty
import sys
from types import SimpleNamespace

import pytest

from voice_host.cli.session import no_input


class _WindowsConsoleIO:
    """What Python on Windows puts behind a real console's standard input."""


@pytest.mark.parametrize("platform", ["linux", "win32"])
@pytest.mark.parametrize(("kind", "nobody"), [("null", True), ("console", False), ("pipe", False)])
def test_only_the_null_device_is_no_input(monkeypatch, platform, kind, nobody):
    descriptors = {"null": lambda: (os.open(os.devnull, os.O_RDONLY),), "console": pty.openpty, "pipe": os.pipe}[kind]()
    stdin = SimpleNamespace(
        fileno=lambda: descriptors[0],
        isatty=lambda: kind == "console" or (kind, platform) == ("null", "win32"),
        buffer=SimpleNamespace(raw=_WindowsConsoleIO() if kind == "console" else None),
    )
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdin", stdin)
        patch.setattr(sys, "platform", platform)
        found = no_input()
    for descriptor in descriptors:
        os.close(descriptor)
    assert found == nobody
