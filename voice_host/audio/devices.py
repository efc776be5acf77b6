"""Keeps a microphone and a speaker open, and says when one goes or comes back."""

import contextlib
import math
import threading
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np

from voice_host.audio.pcm import RATE, Samples, StreamResampler, resample
from voice_host.audio.streams import STALL_SECONDS, Capture, DeviceError, Format, Playback, names
from voice_host.errors import HostError
from voice_host.messages.events import Device, DeviceChanged, Post
from voice_host.worker import Worker, WorkerError

_START_SECONDS = 15.0  # a device that takes longer is a late arrival; one that is absent is known at once
_OPEN_SECONDS = 6.0
_CALL_SECONDS = STALL_SECONDS + 1
_CHECK_SECONDS = 0.5
_ASLEEP_SECONDS = 5.0
_ALERT_SECONDS = 3.0
_DOZE_SECONDS = 0.15  # shorter than any word
_ABOVE_FLOOR = 2.0
_FAINT = 0.001
_QUICK_RETRIES = 60  # a second apart; after these the device is probably not coming
_SLOW_RETRY_SECONDS = 4.0


def _clock_through_sleep() -> float:
    """Unlike the monotonic clock, this one runs while a laptop's lid is shut."""
    return time.clock_gettime(time.CLOCK_BOOTTIME) if hasattr(time, "CLOCK_BOOTTIME") else time.time()


def device_names(device: Device) -> list[str]:
    """What the settings may name."""
    with contextlib.suppress(WorkerError), contextlib.closing(Worker(partial, names, device)) as worker:
        return list(dict.fromkeys(worker.call("__call__", timeout=_OPEN_SECONDS)))
    return []


def _silent(device: Device) -> str:
    return f"The {device} does not answer. Check its plug, or restart the sound server."


class _Watched:
    """A thread that opens one device in a child process, serves it until it fails, and begins again."""

    def __init__(self, device: Device, stream: Callable[[str], object], wanted: str, post: Post) -> None:
        self.device = device
        self.format: Format | None = None  # None while the device is missing
        self.problem = _silent(device)
        self._new_worker = partial(Worker, stream, wanted)
        self._post = post
        self._worker: Worker | None = None
        self._lock = threading.Lock()
        self._looked = threading.Event()
        self._reporting = False
        self._closed = threading.Event()
        self._on = threading.Event()
        self._on.set()
        self._thread = threading.Thread(target=self._run, name=device, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def settle(self, deadline: float) -> None:
        """Wait for the first look for the device. Every change after this is posted."""
        self._looked.wait(max(0, deadline - time.monotonic()))
        with self._lock:
            self._reporting = True

    def switch(self, on: bool) -> None:
        """Let go of the device, or open it again. This never blocks, and off does not count as missing."""
        with self._lock:
            if on:
                self._on.set()
            elif not self._closed.is_set():
                self._on.clear()

    def close(self) -> None:
        with self._lock:
            self._closed.set()
            self._on.set()  # wakes the thread
            self.format = None
            if self._worker:
                self._worker.close()
        if self._thread.is_alive():
            self._thread.join(1)  # soxr prints a complaint at exit if the thread still holds a resampler

    def _run(self) -> None:
        while self._on.wait():
            with self._lock:
                if self._closed.is_set():
                    return
                self._worker = worker = self._new_worker()
            try:
                if found := self._open(worker):
                    self._serve_while_on(worker, found)
            except HostError as error:
                self.problem = str(error)
                self._become(None)
                worker.close()  # a stream that has failed may never close by itself
                self._closed.wait(1)
            else:
                worker.close()

    def _open(self, worker: Worker) -> Format | None:
        """Tries until it is switched off."""
        failures = 0
        while self._on.is_set():
            try:
                found: Format | str = worker.call("open", timeout=_OPEN_SECONDS)
            except WorkerError:
                found = _silent(self.device)
            if isinstance(found, Format):
                return found
            self.problem = found
            failures += 1
            # The other device's process may have had the card open just then, so one failure proves nothing.
            if failures > 1:
                self._become(None)
            if self._closed.wait(0.1 if failures == 1 else 1 if failures < _QUICK_RETRIES else _SLOW_RETRY_SECONDS):
                raise DeviceError(self.problem)
        return None

    def _serve_while_on(self, worker: Worker, found: Format) -> None:
        before = _clock_through_sleep()
        for _ in self._serve(worker, found):
            if not self._on.is_set():
                return
            now = _clock_through_sleep()
            if now - before > _ASLEEP_SECONDS:
                raise DeviceError("The computer was asleep.")
            before = now
            if self.format != found:
                self._become(found)

    def _become(self, found: Format | None) -> None:
        with self._lock:
            if not self._closed.is_set():
                changed = bool(found) != bool(self.format)
                self.format = found
                if changed and self._reporting:
                    self._post(DeviceChanged(self.device, bool(found)))
        self._looked.set()

    def _serve(self, worker: Worker, found: Format) -> Iterator[None]:
        """Yields after each short turn of work, and raises when the device has gone."""
        raise NotImplementedError


class Microphone(_Watched):
    def __init__(self, wanted: str, on_samples: Callable[[Samples], None], post: Post) -> None:
        super().__init__(Device.MICROPHONE, Capture, wanted, post)
        self.delivered_until = 0.0  # when the last sample handed on was in the air, by the monotonic clock
        self._on_samples = on_samples
        self._floor = 1.0
        self._alert_until = 0.0

    def owes_sound_before(self, moment: float) -> bool:
        """Whether some of what was in the air by then is still to be handed on."""
        return self.format is not None and self._on.is_set() and self.delivered_until < moment

    def stay_alert(self) -> None:
        """For the next few seconds, hand on each block as it comes."""
        self._alert_until = time.monotonic() + _ALERT_SECONDS

    def _serve(self, worker: Worker, found: Format) -> Iterator[None]:
        resampler = StreamResampler(found.rate, RATE)
        while True:
            data, captured = worker.call("read", timeout=_CALL_SECONDS)
            yield
            mono = np.frombuffer(data, np.float32).reshape(-1, found.channels).mean(axis=1)
            if len(samples := resampler.feed(mono)):
                self._on_samples(samples)
            self.delivered_until = captured
            self._doze_if_quiet(float(mono.std()))

    def _doze_if_quiet(self, level: float) -> None:
        """Waking costs more than the sound does, so a quiet room is fetched in larger blocks. Nothing is lost."""
        self._floor = min(level, self._floor * 1.01 + 1e-5)
        if level > _ABOVE_FLOOR * self._floor + _FAINT:
            self.stay_alert()
        elif time.monotonic() > self._alert_until:
            time.sleep(_DOZE_SECONDS)


class Speaker(_Watched):
    """While the speaker is missing, sounds are dropped. Only `loop` is certain not to block."""

    def __init__(self, wanted: str, post: Post) -> None:
        super().__init__(Device.SPEAKER, Playback, wanted, post)
        self.latency = 0.0  # seconds from the mixer to the air
        self._background: tuple[Callable[[], Samples], int] | None = None
        self._background_changed = threading.Event()

    def play(self, samples: Samples, rate: int) -> None:
        """Begin at once, over whatever is playing."""
        if found := self.format:
            self._call("mixer", "play", resample(samples, rate, found.rate))

    def hush(self) -> None:
        self._call("mixer", "hush")

    def remaining(self) -> float:
        """Seconds of sound still to go into the speaker, the background aside."""
        return float(self._call("mixer", "remaining") or 0)

    def quiet_at(self) -> float:
        """When the sound that has gone into the speaker ends in the air, by the monotonic clock."""
        return float(self._call("quiet_at") or -math.inf)

    def loop(self, make: Callable[[], Samples] | None, rate: int) -> None:
        """Keep a background sound going, also across a loss of the speaker; None ends it."""
        self._background = (make, rate) if make else None
        self._background_changed.set()

    def _call(self, method: str, *args: object) -> Any:
        worker = self._worker
        with contextlib.suppress(WorkerError):  # the watching thread reports it
            return worker.call(method, *args, timeout=_CALL_SECONDS) if worker and self.format else None
        return None

    def _serve(self, worker: Worker, found: Format) -> Iterator[None]:
        self._background_changed.set()
        while True:
            if self._background_changed.wait(_CHECK_SECONDS):
                self._background_changed.clear()
                worker.call("mixer", "loop", self._background_at(found.rate), timeout=_CALL_SECONDS)
            self.latency = worker.call("check", timeout=_CALL_SECONDS)
            yield

    def _background_at(self, rate: int) -> Samples | None:
        background = self._background
        return resample(background[0](), background[1], rate) if background else None


class Devices:
    def __init__(self, microphone: str | None, speaker: str, on_samples: Callable[[Samples], None], post: Post) -> None:
        """A name is part of a device's own; an empty one is the system's default. None opens no microphone."""
        self.microphone = Microphone(microphone or "", on_samples, post)
        self.speaker = Speaker(speaker, post)
        self._used: list[_Watched] = [self.speaker] if microphone is None else [self.speaker, self.microphone]

    @property
    def has_microphone(self) -> bool:
        return self.microphone.format is not None

    @property
    def has_speaker(self) -> bool:
        return self.speaker.format is not None

    def start(self) -> None:
        deadline = time.monotonic() + _START_SECONDS
        for device in self._used:
            device.start()
        for device in self._used:
            device.settle(deadline)

    def close(self) -> None:
        for device in self._used:
            device.close()
