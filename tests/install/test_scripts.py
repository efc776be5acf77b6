"""script/run with the real Python and pip, on a machine whose user may not use sudo.

The libraries are lent by the environment that runs the tests, so that nothing is downloaded.
"""

import os
import subprocess
import sys
import sysconfig

import pytest

from tests.install.checkout import copy_checkout

pytestmark = pytest.mark.slow

PROGRAMS = {
    "id": "echo 1000",
    "sudo": 'echo "sudo refused" >&2; exit 1',
    "apt-get": 'echo "apt-get ran" >&2; exit 1',
    "dpkg-query": 'case "$*" in *espeak-ng) exit 1 ;; *) echo "install ok installed" ;; esac',
    "python3": f'exec "{sys.executable}" "$@"',
}


class Machine:
    def __init__(self, folder):
        self.folder = folder
        self.checkout = copy_checkout(folder / "Zoë's games")
        for path in (self.checkout / "requirements").iterdir():
            path.write_text("pytest\n")
        (folder / "bin").mkdir()
        for name, text in PROGRAMS.items():
            self.add_program(name, text)

    def add_program(self, name, text):
        (self.folder / "bin" / name).write_text(f"#!/bin/sh\n{text}\n")
        (self.folder / "bin" / name).chmod(0o755)

    def run(self, *arguments, typed=""):
        path = f"{self.folder / 'bin'}:{os.environ['PATH']}"
        env = {**os.environ, "PATH": path, "PYTHONPATH": sysconfig.get_path("purelib"), "PIP_NO_INDEX": "1"}
        command = [self.checkout / "script/run", *arguments]
        return subprocess.run(command, input=typed, cwd=self.folder, env=env, capture_output=True, text=True)


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_the_first_run_sets_up_and_later_runs_do_only_what_has_changed(machine):
    first = machine.run("--version")
    assert (first.returncode, first.stdout) == (0, "voice-host, version 0.1.0\n")
    assert first.stderr.index("needs sudo: espeak-ng") < first.stderr.index("sudo refused")
    assert "Going on without them" in first.stderr
    assert "apt-get ran" not in first.stderr
    assert first.stderr.index("GPL-3") < first.stderr.index("piper.txt")
    assert first.stderr.endswith("run script/run.\n")

    assert machine.run("--version").stderr == ""

    (machine.checkout / ".venv/bin/voice-host").write_text('#!/bin/sh\nprintf "[%s]" "$@"; cat\n')
    assert machine.run("--no-natural-voice", "demo").stdout == "[demo]"
    assert machine.run().stderr == ""
    natural = machine.run("--players", "Mary Jane,*", "--natural-voice", "", typed="ready\n")
    assert natural.stdout == "[--players][Mary Jane,*][]ready\n"
    assert "piper.txt" in natural.stderr
    assert "run.txt" not in natural.stderr

    (machine.checkout / "requirements/run.txt").write_text("pytest==0.0.1\n")
    offline = machine.run("hello")
    assert (offline.returncode, offline.stdout) == (0, "[hello]")
    assert "Could not update the libraries" in offline.stderr

    (machine.checkout / "requirements/run.txt").write_text("pytest\n")
    machine.checkout = machine.checkout.rename(machine.folder / "moved")
    moved = machine.run("--version")
    assert moved.stdout == first.stdout
    assert "piper.txt" in moved.stderr


def test_a_natural_voice_that_cannot_be_had_is_tried_only_once(machine):
    (machine.checkout / "requirements/piper.txt").write_text("pytest==0.0.1\n")
    first, second = machine.run("--version"), machine.run("--version")
    assert "Could not install the natural voice" in first.stderr
    assert (second.returncode, second.stderr) == (0, "")


def test_a_failed_set_up_says_so_and_is_tried_again(machine):
    (machine.checkout / "requirements/run.txt").write_text("pytest==0.0.1\n")
    for _ in range(2):
        failed = machine.run("--version")
        assert (failed.returncode, failed.stdout) == (1, "")
        assert "Check the internet connection" in failed.stderr


def test_a_32_bit_system_is_told_before_anything_is_installed(machine):
    machine.add_program("getconf", "echo 32")
    refused = machine.run()
    assert refused.returncode == 1
    assert "Raspberry Pi OS (64-bit)" in refused.stderr
    assert not (machine.checkout / ".venv").exists()
