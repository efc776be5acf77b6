"""Plays speech in a room, and keeps the window that the host's own endpointing cuts from it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from audio_fixtures import corpus
from audio_fixtures.voices import staged
from training.adapter import rooms
from training.adapter.texts import Random, pick
from training.policy.speech import Said
from voice_host.audio.pcm import RATE, Samples
from voice_host.hearing.endpointing import Listener
from voice_host.hearing.recogniser import Acoustics, Recognition
from voice_host.language.interpreter import Interpreter
from voice_host.messages.questions import Question, every_question

_KITCHENS = {"adults": 2, "children": 4, "other-words": 3}  # for each clip of a source; the others get one room
_NOISY_STRETCHES = 250  # in each language


@dataclass(frozen=True)
class Window:
    said: Said
    samples: Samples
    acoustics: Acoustics
    quiet: bool


class _Tap:
    """Stands where the recogniser would, and keeps what it is given at each pause."""

    def __init__(self) -> None:
        self.utterances: list[list[tuple[Samples, Acoustics]]] = []

    def begin(self, question: Question) -> None:
        self._audio: list[Samples] = []
        self.utterances.append([])

    def feed(self, samples: Samples) -> None:
        self._audio.append(samples)

    def recognise(self, acoustics: Acoustics) -> Recognition:
        self.utterances[-1].append((acoustics.trimmed(np.concatenate(self._audio)), acoustics))
        return Recognition("")

    def unknown_words(self, words: Iterable[str]) -> frozenset[str]:
        return frozenset()

    def close(self) -> None:
        self.utterances.clear()


def windows(
    rng: Random, speech: Iterable[Said], lang: str, responses: list[Samples], noises: list[Samples]
) -> Iterator[Window]:
    """Half of the kitchens have a measured room and a recorded noise, and the rest simulated ones."""
    tap = _Tap()
    listener = Listener(tap, Interpreter(lang, {}))
    for said in speech:
        kitchens = _KITCHENS.get(said.source)
        for quiet in (True, *[False] * kitchens) if kitchens else (rng.random() < 0.45,):
            if quiet:
                sound = staged(corpus.levelled(said.samples), before=1, after=1)
            else:
                room = pick(rng, responses) if responses and rng.random() < 0.5 else rooms.room_response(rng)
                made = pick(rng, (rooms.clatter, rooms.clatter, rooms.rushing))(rng, 4 * RATE)
                noise = pick(rng, noises) if noises and rng.random() < 0.5 else made
                sound = corpus.in_a_kitchen(rng, said.samples, room, noise, rng.uniform(8, 16))
            tap.close()
            list(listener.hear_recording(said.question, [sound]))
            if pauses := max(tap.utterances, key=lambda pauses: pauses[-1][1].voiced if pauses else 0):
                # A later pause that adds little speech comes after a noise, when the host would have answered.
                enough = (pause for pause in pauses if pause[1].voiced > 0.75 * pauses[-1][1].voiced)
                yield Window(said, *(pauses[-1] if len(said.text.split()) != 1 else next(enough)), quiet)


def false_alarms(rng: Random, lang: str, responses: list[Samples], noises: list[Samples]) -> Iterator[Window]:
    """The knocks and splashes that the detector takes for speech."""
    tap, questions = _Tap(), every_question(corpus.PLAYERS)
    listener = Listener(tap, Interpreter(lang, {}))
    for _ in range(_NOISY_STRETCHES):
        noise = pick(rng, noises) if rng.random() < 0.7 else rooms.clatter(rng, 4 * RATE)
        noise = rooms.heard_in(pick(rng, responses), noise) if responses and rng.random() < 0.3 else noise
        sound = corpus.over(rng, np.zeros(4 * RATE, np.float32), noise, rng.uniform(0, 20))
        tap.close()
        list(listener.hear_recording(question := pick(rng, questions), [sound]))
        for pauses in filter(None, tap.utterances):
            yield Window(Said(sound, lang, question, "", "noise"), *pauses[0], quiet=False)
