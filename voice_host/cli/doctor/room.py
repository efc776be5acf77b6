"""Checks the speaker, the microphone and the air between them, and ends with a spoken word."""

import queue
import threading
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace

import numpy as np

from voice_host.audio import measures
from voice_host.audio.devices import Devices, Microphone, Speaker, device_names
from voice_host.audio.pcm import RATE, Samples
from voice_host.cli.doctor.report import Finding, Verdict, prompt
from voice_host.cli.doctor.speech import TEST_ANIMAL, word_for
from voice_host.cli.ears import listener_opener
from voice_host.errors import HostError
from voice_host.language.lines import lines_for
from voice_host.messages.heard import Certainty, Heard
from voice_host.messages.lines import Animal, line
from voice_host.messages.questions import Expect, question_for
from voice_host.messages.sounds import Speech
from voice_host.settings import Settings
from voice_host.speaking.playback import Announcer

_ANSWER_SECONDS = 10
_LEVEL_SECONDS = 4
_ECHO_SECONDS = 2.5  # the longest delay that is looked for
_RING_SECONDS = 0.08  # the guard must outlast the delay by this much, for the room's own ringing
_EXACT_COPY = 0.95
_SILENT, _FAINT, _NOISY = -70, -35, -30  # decibels
_MOST_CLIPPED_SECONDS = 0.01
_MONITOR = "Choose a real microphone in the system's sound settings, or name one as `microphone` in the settings."


class _Tap:
    """The microphone's sound, for one check after another."""

    def __init__(self) -> None:
        self.blocks: queue.SimpleQueue[Samples] = queue.SimpleQueue()
        self.taken: list[Samples] = []

    @property
    def recording(self) -> Samples:
        return np.concatenate([np.zeros(0, np.float32), *self.taken])

    def clear(self) -> None:
        self.taken = []
        while not self.blocks.empty():
            self.blocks.get()

    def take(self, seconds: float) -> Iterator[Samples]:
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            with suppress(queue.Empty):
                self.taken.append(self.blocks.get(timeout=left))
                yield self.taken[-1]

    def record(self, seconds: float) -> Samples:
        for _ in self.take(seconds):
            pass
        return self.recording


def examine(settings: Settings, lang: str, can_hear: bool) -> Iterator[Finding]:
    tap = _Tap()
    with closing(Devices(settings.microphone, settings.speaker, tap.blocks.put, lambda _: None)) as devices:
        devices.start()
        yield _device(devices.speaker)
        yield _device(devices.microphone)
        echo = None
        if devices.has_speaker and devices.has_microphone:
            echo = _whistle(devices, tap, settings)
            yield _judge_echo(echo, settings)
        if not devices.has_microphone:
            _say(devices, settings, lang, lines_for(lang)(line("sound-doctor-hello")))
            return
        word = _test_word(devices, tap, settings, lang, can_hear)
        yield _judge_level(measures.level(tap.recording), bool(echo and echo.likeness > _EXACT_COPY))
        if word:
            yield word


def _device(device: Microphone | Speaker) -> Finding:
    part, found = device.device.title(), device.format
    names = [name for name in device_names(device.device) if not found or name != found.name]
    others = f" The settings may name: {'; '.join(names)}." if names else ""
    if not found:
        return Finding(Verdict.FAULT, part, device.problem + others)
    return Finding(Verdict.OK, part, f"{found.name}, at {found.rate} Hz.{others}")


def _whistle(devices: Devices, tap: _Tap, settings: Settings) -> measures.Echo | None:
    """The echo, with `start` counted from the moment at which the host believes a sound to be in the air."""
    sound = measures.whistle()
    tap.clear()
    devices.microphone.stay_alert()
    devices.speaker.play(sound * np.float32(settings.volume / 100), RATE)
    played = time.monotonic() + devices.speaker.remaining() - len(sound) / RATE
    for _ in tap.take(played + _ECHO_SECONDS - time.monotonic()):
        devices.microphone.stay_alert()
    next(tap.take(1), None)
    time.sleep(0.005)  # the block's time is noted just after it is handed on
    ended, recording = devices.microphone.delivered_until, tap.recording
    echo = measures.find_echo(recording, sound)
    return echo and replace(echo, start=ended - len(recording) / RATE + echo.start - played - devices.speaker.latency)


def _judge_echo(echo: measures.Echo | None, settings: Settings) -> Finding:
    if not echo:
        remedy = "If you did not hear it either, turn the volume up or name another `speaker` in the settings."
        return Finding(Verdict.NOTE, "Echo", f"The microphone did not hear the whistle. {remedy}")
    delay = f"The host's sound comes back after {max(0, echo.start) * 1000:.0f} ms"
    if echo.start + _RING_SECONDS > settings.echo_seconds:
        remedy = f"Put `echo_seconds = {echo.start + 0.2:.1f}` in the settings, or use a wired speaker."
        return Finding(Verdict.FAULT, "Echo", f"{delay}, so it may answer itself. {remedy}")
    return Finding(Verdict.OK, "Echo", f"{delay}, and it waits {settings.echo_seconds * 1000:.0f} ms.")


def _say(devices: Devices, settings: Settings, lang: str, text: str) -> None:
    finished = threading.Event()
    plain = replace(settings, voice="system")  # Piper would not have loaded before the line is over
    with closing(Announcer(devices, plain, lang, lambda _: None)) as announcer:
        announcer.play([Speech(text)], lambda _: None, finished.set)
        finished.wait()


def _test_word(devices: Devices, tap: _Tap, settings: Settings, lang: str, can_hear: bool) -> Finding | None:
    def ask() -> None:
        _say(devices, settings, lang, lines_for(lang)(line("sound-doctor-ask", animal=Animal(TEST_ANIMAL))))
        tap.clear()
        prompt(f'Say "{word_for(TEST_ANIMAL, lang)}" now, from where the children sit.')

    if not can_hear:
        ask()
        tap.record(_LEVEL_SECONDS)
        return None
    heard = None
    try:
        with closing(listener_opener(settings, lang)(lang)) as listener:
            listener.ask(question_for(Expect.SAFARI_ANIMAL, game="photosaphari"))
            ask()
            for heard in (one for block in tap.take(_ANSWER_SECONDS) for one in listener.feed(block)):
                if heard.intent == "animal":
                    break
    except HostError as error:
        return Finding(Verdict.FAULT, "Test word", str(error))
    return judge_word(heard, lang)


def judge_word(heard: Heard | None, lang: str) -> Finding:
    remedy = "Come closer, turn down other sounds, and try `voice-host hear` to see what arrives."
    if heard is None:
        return Finding(Verdict.FAULT, "Test word", f"No speech was heard in {_ANSWER_SECONDS} seconds. {remedy}")
    if heard.intent != "animal":
        return Finding(Verdict.FAULT, "Test word", f'Heard "{heard.transcript}", which is no animal. {remedy}')
    animal = heard.slots["animal"]
    words = f'Understood "{word_for(animal, lang)}"'  # the transcript of a sure "wolf" can be "worth"
    if animal != TEST_ANIMAL:
        return Finding(Verdict.NOTE, "Test word", f"{words}, which is another animal. If you did not say it: {remedy}")
    if heard.certainty is not Certainty.SURE:
        return Finding(Verdict.NOTE, "Test word", f"{words}, but the host would ask to be sure. {remedy}")
    return Finding(Verdict.OK, "Test word", f"{words}.")


def _judge_level(level: measures.Level, copies_speaker: bool) -> Finding:
    if level.peak < _SILENT and copies_speaker:
        text = f"The microphone gave an exact copy of the speaker and nothing else: it is a monitor. {_MONITOR}"
        return Finding(Verdict.FAULT, "Level", text)
    if level.peak < _SILENT:
        remedy = "Unmute it in the system's sound settings. On a Mac, let the terminal use it under Privacy & Security."
        return Finding(Verdict.FAULT, "Level", f"The microphone is silent. {remedy}")
    if level.clipped_seconds > _MOST_CLIPPED_SECONDS:
        text = "The microphone is clipping. Turn its input volume down in the system's sound settings."
        return Finding(Verdict.FAULT, "Level", text)
    figures = f"The loudest sound was {level.peak:.0f} dB and the background {level.noise:.0f} dB"
    if level.peak < _FAINT:
        return Finding(Verdict.NOTE, "Level", f"{figures}, which is faint. Come closer, or turn the input volume up.")
    if level.noise > _NOISY:
        return Finding(Verdict.NOTE, "Level", f"{figures}, which is noisy. Move away from fans, taps and television.")
    return Finding(Verdict.OK, "Level", f"{figures}.")
