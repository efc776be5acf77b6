"""Plays speech in rooms, and keeps the windows that the host's own endpointer cuts from it."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from audio_fixtures import corpus
from audio_fixtures.voices import staged
from training.adapter import rooms
from training.adapter.texts import Random, pick
from training.calibration.speech import Said, Spoken, asked
from training.windows import Window, windows
from voice_host.audio.pcm import RATE, Samples
from voice_host.messages.questions import every_question

_KITCHENS = {"adults": 3, "children": 6, "other-words": 3}  # for each clip of a source; the others get one
_NOISY_STRETCHES = 200  # in each language


class Staged(NamedTuple):
    said: Said
    window: Window
    quiet: bool


class Surroundings(NamedTuple):
    rooms: list[Samples]
    noises: list[Samples]


def in_rooms(rng: Random, speech: Spoken, kitchens: Surroundings, others: Surroundings) -> Iterator[Staged]:
    for said, samples in speech:
        for quiet in (True, *[False] * _KITCHENS.get(said.source, 1)):
            if quiet:
                sound = staged(corpus.levelled(samples), before=1, after=1)
            else:
                room = (
                    pick(rng, kitchens.rooms)
                    if kitchens.rooms and rng.random() < 0.3
                    else rooms.any_room(rng, others.rooms)
                )
                sound = corpus.in_a_kitchen(rng, samples, room, _noise(rng, kitchens, others), rng.uniform(8, 16))
            loud = RATE + np.flatnonzero(np.abs(samples) > np.abs(samples).max() / 10)
            found = windows(sound)
            # The first that holds it all is the one that the host answers, or else the one that holds the most.
            whole = [window for window in found if window.holds(loud[0], loud[-1])]
            for window in whole[:1] or sorted(found, key=lambda window: window.acoustics.voiced)[-1:]:
                yield Staged(said, window, quiet)


def false_alarms(rng: Random, kitchens: Surroundings, others: Surroundings) -> Iterator[Staged]:
    """The knocks, splashes and cries that the detector takes for speech."""
    questions = every_question(corpus.PLAYERS)
    for _ in range(_NOISY_STRETCHES):
        noise = _noise(rng, kitchens, others)
        noise = rooms.heard_in(rooms.any_room(rng, others.rooms), noise) if rng.random() < 0.3 else noise
        sound = corpus.over(rng, staged(4.0, before=0, after=0), noise, rng.uniform(0, 20))
        for window in windows(sound)[:2]:
            yield Staged(Said("", "noise", asked(pick(rng, questions))), window, quiet=False)


def outbursts(rng: Random, others: Surroundings) -> Iterator[Staged]:
    """A cry or a bark in a quiet room, as loud as an answer. Most are heard where any short word might be one."""
    questions = [each for each in every_question(corpus.PLAYERS) for _ in range(1 + 4 * ("no" in each.answers))]
    for noise in others.noises:
        sound = rooms.heard_in(rooms.any_room(rng, others.rooms), noise) if rng.random() < 0.5 else noise
        for window in windows(staged(corpus.levelled(sound) * rng.uniform(0.3, 2), before=1, after=1))[:3]:
            yield Staged(Said("", "noise", asked(pick(rng, questions))), window, quiet=True)


def _noise(rng: Random, kitchens: Surroundings, others: Surroundings) -> Samples:
    recorded = pick(rng, (kitchens.noises, others.noises, [], []))
    return pick(rng, recorded) if recorded else pick(rng, (rooms.clatter, rooms.clatter, rooms.rushing))(rng, 4 * RATE)
