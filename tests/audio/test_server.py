"""The sound server's client, against a real PulseAudio."""

import subprocess
import sys

import pytest

from tests.support.room import AIR, SPEAKER, Room

ASK = """
from voice_host.audio import server
from voice_host.messages.events import Device
print(*(one.name for one in server.endpoints(Device.SPEAKER)))
"""


def asked(room):
    return subprocess.run(
        [sys.executable, "-c", ASK], env=room.env, capture_output=True, text=True, timeout=60, check=True
    ).stdout


def test_a_server_lists_its_devices_until_it_is_gone():
    with Room() as room:
        assert asked(room) == f"{AIR} {SPEAKER}\n"
        room.stop()
        assert asked(room) == "\n"


@pytest.mark.slow
def test_a_frozen_server_holds_nobody_up():
    with Room() as room:
        room.freeze()
        assert asked(room) == "\n"
