import queue
import threading
import time

import numpy as np
import pytest

from tests.support.room import Room
from voice_host.audio.devices import Devices
from voice_host.settings import Settings
from voice_host.speaking.playback import Announcer

PATIENCE = 40
ECHOING = pytest.mark.parametrize("room", [{"echo": True}], indirect=True)


class Rig:
    """Real devices and a real announcer, with all that they report kept for a test to read."""

    def __init__(self, microphone="", speaker="", lang="en", **settings):
        self.events = queue.SimpleQueue()
        self.blocks = []
        self.devices = Devices(microphone, speaker, self.blocks.append, self.events.put)
        self.devices.start()
        self.settings = Settings(**{"voice": "system"} | settings)
        self.announcer = Announcer(self.devices, self.settings, lang, self.events.put)

    @property
    def heard(self):
        return np.concatenate([np.zeros(0, np.float32), *self.blocks])

    def begin(self, *items):
        started, finished = [], threading.Event()
        self.announcer.play(items, started.append, finished.set)
        return started, finished

    def play(self, *items):
        started, finished = self.begin(*items)
        assert finished.wait(PATIENCE)
        return started

    def next_events(self, count=1):
        return {self.events.get(timeout=PATIENCE) for _ in range(count)}

    def close(self):
        self.announcer.close()
        self.devices.close()


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.fixture
def room(request, monkeypatch):
    with Room(**getattr(request, "param", {})) as room:
        for name, value in room.variables.items():
            monkeypatch.setenv(name, value)
        yield room


@pytest.fixture
def rig(room):
    rigs = []

    def make(**options):
        rigs.append(Rig(**options))
        return rigs[-1]

    yield make
    for made in rigs:
        made.close()
