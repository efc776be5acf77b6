"""An idle host overhears a kitchen: the real loop and listener, on a clock that runs as fast as they can."""

import threading
import time
from contextlib import closing
from dataclasses import dataclass, field

import click
import numpy as np
import psutil

from audio_fixtures import corpus
from voice_host import resources
from voice_host.audio import pcm
from voice_host.cli.listener import listener_opener
from voice_host.dialogue import SCRIPTS, Equipment, Selection, State
from voice_host.language.interpreter import Interpreter
from voice_host.messages.events import Answered, Quit
from voice_host.messages.questions import Expect
from voice_host.runtime import Inbox, Loop, Parts, SilentVoice
from voice_host.settings import Settings
from voice_host.storage.journal import Store
from voice_host.storage.settings import SettingsFile

_MINUTE = 60 * pcm.RATE
_PIECE = pcm.RATE // 4
_SPEECH_LEVEL = 0.05
_NOISE_DECIBELS = (40, 25, 15, 10, 5)  # below the speech, a minute at each


@dataclass
class Overheard:
    utterances: int = 0
    replies: int = 0
    starts: int = 0
    memory: list[int] = field(default_factory=list)  # of every process, after each minute


class _Ears:
    """Stands where the microphone's thread would, and keeps count."""

    def __init__(self, listener):
        self.listener = listener
        self.result = Overheard()
        self.samples = 0
        self.number = None
        self._expect = Expect.IDLE

    def listen(self, question, number):
        self.result.starts += self._expect is Expect.IDLE and question.expect not in (Expect.IDLE, Expect.YES_NO)
        if question.expect is not Expect.YES_NO:
            self._expect = question.expect
        self.listener.ask(question)
        self.number = number

    def check_names(self, players):
        pass

    def deafen(self):
        self.result.replies += self.number is not None
        self.number = None

    def hear(self, piece, post):
        self.samples += len(piece)
        for heard in self.listener.feed(piece) if self.number is not None else ():
            self.result.utterances += 1
            if heard.intent:
                click.echo(f"{self.samples // pcm.RATE} s: {heard}", err=True)
            post(Answered(heard, self.number, by_voice=True))


def overhear(home, folder, minutes):
    settings, inbox = Settings(language="en"), Inbox()
    interpreter = Interpreter("en", {})
    room = Equipment(interpreter.hard_names, interpreter.colour_names, resources.languages(), microphone=True)
    with closing(listener_opener(settings, "en")("en")) as listener, closing(Store(home, inbox.post)) as store:
        ears = _Ears(listener)
        files = SettingsFile(home, inbox.post)
        parts = Parts(inbox, interpreter, store, files, SilentVoice(), ears=ears, clock=lambda: ears.samples / pcm.RATE)
        feeder = threading.Thread(target=_feed, args=(ears, inbox, _kitchen(folder, minutes)), daemon=True)
        feeder.start()
        Loop(State(SCRIPTS, room, settings, Selection(), 1), parts).run()
    assert len(ears.result.memory) == minutes
    return ears.result


def _feed(ears, inbox, minutes):
    """Each piece is heard on the loop's own thread, so that none is dropped however slow the machine."""
    taken, host = threading.Semaphore(0), psutil.Process()
    try:
        for minute in minutes:
            for piece in minute.reshape(-1, _PIECE):
                inbox.post(lambda piece=piece: (ears.hear(piece, inbox.post), taken.release()))
                taken.acquire()
            time.sleep(1)  # in real time there are lulls, in which the recogniser gives memory back
            ears.result.memory.append(sum(p.memory_info().rss for p in (host, *host.children(recursive=True))))
    finally:
        inbox.post(Quit())


def _kitchen(folder, minutes):
    """Minutes of clips that ask nothing of the host, each time at another pitch and level, over noise."""
    rng = np.random.default_rng(1)
    talk = [clip.speech() for clip in corpus.read_clips(folder) if not clip.answer]
    noises = [pcm.read_audio(path) for path in sorted(folder.glob("noise/*"))] or [rng.normal(0, 1, _MINUTE)]
    for minute in range(minutes):
        noise = np.resize(np.roll(noises[rng.integers(len(noises))], rng.integers(_MINUTE)), _MINUTE)
        sound = noise / noise.std() * _SPEECH_LEVEL / 10 ** (_NOISE_DECIBELS[minute % len(_NOISE_DECIBELS)] / 20)
        end = 0
        while True:
            speech = pcm.resample(talk[rng.integers(len(talk))], round(pcm.RATE * rng.uniform(0.9, 1.2)), pcm.RATE)
            start = end + round(rng.uniform(0.3, 3) * pcm.RATE)
            if (end := start + len(speech)) > _MINUTE:
                break
            sound[start:end] += speech * rng.uniform(0.5, 2)
        yield sound.astype(np.float32)
