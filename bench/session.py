"""A real process in a virtual room of its own, watched from outside."""

import json
import queue
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
import psutil

from audio_fixtures.voices import staged
from tests.support.room import AIR, RATE, Room

_PATIENCE = 90
_REPLY_SECONDS = 6
_AUDIBLE = 0.003
_SPEECH_RANGE_DB = 25
_FRAME = RATE // 100


@contextmanager
def session(*module_and_args):
    command = [sys.executable, "-m", *map(str, module_and_args)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with Room() as room, subprocess.Popen(command, env=room.env, cwd=Path(__file__).parents[1], **pipes) as process:
        try:
            yield Session(room, process)
        finally:
            process.terminate()


class Session:
    def __init__(self, room, process):
        self.room = room
        self.peak_bytes = self.peak_unshared_bytes = 0
        self.answered_at = 0.0  # when the last thing said to it ended
        self._process = process
        self._events = queue.SimpleQueue()
        threading.Thread(target=self._read_events, daemon=True).start()
        threading.Thread(target=self._watch_memory, daemon=True).start()

    def type(self, text):
        print(text, file=self._process.stdin, flush=True)

    def events_until(self, kind):
        events = [self._events.get(timeout=_PATIENCE)]
        while events[-1]["event"] != kind:
            events.append(self._events.get(timeout=_PATIENCE))
        return events

    def processor_seconds(self):
        return sum(times.user + times.system for times in (process.cpu_times() for process in self._family()))

    def reply_gap(self, speech):
        """Say something. Returns the seconds from its end to the speaker's first sound, or None if none came."""
        with self.room.record(AIR) as air, self.room.record() as speaker:
            air_began, speaker_began = _beginnings(air, speaker)
            self.room.say(staged(speech, before=0.3, after=1))
            deadline = time.monotonic() + _REPLY_SECONDS
            while not len(reply := np.flatnonzero(np.abs(speaker.samples) > _AUDIBLE)):
                if time.monotonic() > deadline:
                    return None
                time.sleep(0.25)
            said = air.samples
        power = np.square(said[: len(said) // _FRAME * _FRAME]).reshape(-1, _FRAME).mean(axis=1)
        end = (np.flatnonzero(power > power.max() / 10 ** (_SPEECH_RANGE_DB / 10))[-1] + 1) * _FRAME
        self.answered_at = air_began + end / RATE
        return speaker_began + reply[0] / RATE - self.answered_at

    def _family(self):
        parent = psutil.Process(self._process.pid)
        return [parent, *parent.children(recursive=True)]

    def _read_events(self):
        with suppress(ValueError):  # the pipe is closed at the end
            for line in self._process.stdout:
                self._events.put(json.loads(line) | {"at": time.monotonic()})

    def _watch_memory(self):
        while self._process.poll() is None:
            with suppress(psutil.Error):
                family = self._family()
                for _ in range(10):
                    if (resident := sum(process.memory_info().rss for process in family)) > self.peak_bytes:
                        self.peak_bytes = resident
                        self.peak_unshared_bytes = sum(process.memory_full_info().pss for process in family)
                    time.sleep(0.1)


def _beginnings(first, second):
    """When each tape began. Sound can only arrive late, so the earliest estimate is the best."""
    starts = []
    for _ in range(60):
        starts.append([-len(tape.samples) / RATE + time.monotonic() for tape in (first, second)])
        time.sleep(0.004)
    return np.min(starts, axis=0)
