"""Says any word in real people's voices, by joining stretches of their recordings at the middles of phonemes.

Synthesisers know every word but do not sound like people, and the recordings hold few of the games' words.
"""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from training.adapter.alignment import Aligned, Span
from training.adapter.texts import Random
from voice_host.audio.pcm import RATE, Samples

_PAUSE = "_"
_SHORTEST_PAUSE = RATE // 10
_FADE = RATE // 200
_USUAL_LENGTH = (0.04 * RATE, 0.3 * RATE)  # of a phoneme that was aligned well


class Splicer:
    def __init__(self, recordings: Sequence[Aligned]) -> None:
        self._recordings = recordings
        units = [(index, span) for index, recording in enumerate(recordings) for span in _with_pauses(recording)]
        self._spans = [span for _, span in units]
        self._source = np.array([index for index, _ in units])
        self._numbers = {label: number for number, label in enumerate(sorted({span.label for span in self._spans}))}
        self._labels = np.array([self._numbers[span.label] for span in self._spans] + [-1])
        lengths = np.array([span.end - span.start for span in self._spans])
        self._odd = np.append((lengths < _USUAL_LENGTH[0]) | (lengths > _USUAL_LENGTH[1]), False)
        self._pitch = np.log2([_pitch(recording) for recording in recordings])
        self._level = np.array([_level(recording) for recording in recordings])
        places = defaultdict(list)
        for place, span in enumerate(self._spans):
            places[span.label].append(place)
        self._places = {label: np.array(found) for label, found in places.items()}

    def say(self, rng: Random, phonemes: Sequence[str]) -> Samples | None:
        """None if one of the phonemes was never recorded."""
        wanted = [_PAUSE, *phonemes, _PAUSE]
        if any(phoneme not in self._places for phoneme in wanted):
            return None
        pitch = rng.choice(self._pitch)
        pieces, done = [], 0
        while done < len(wanted) - 1:
            first, run = self._longest_run(rng, wanted[done:], pitch)
            if run:
                pieces.append(self._cut(first, 0.5, first + run, 0.5))
            else:  # nobody said these two phonemes together
                second, _ = self._longest_run(rng, wanted[done + 1 :], pitch)
                pieces += [self._cut(first, 0.5, first, 1), self._cut(second, 0, second, 0.5)]
            done += max(run, 1)
        return _joined([piece for piece in pieces if len(piece) > 2 * _FADE])

    def _longest_run(self, rng: Random, wanted: Sequence[str], pitch: float) -> tuple[int, int]:
        """A place where the first phoneme is said, and how many of the others follow it there."""
        places = self._places[wanted[0]]
        matching = np.ones(len(places), bool)
        run, odd = np.zeros(len(places), int), self._odd[places].astype(int)
        for step, phoneme in enumerate(wanted[1:5], 1):
            following = np.minimum(places + step, len(self._spans))
            matching &= self._labels[following] == self._numbers[phoneme]
            run += matching
            odd += matching & self._odd[following]
        distance = np.abs(self._pitch[self._source[places]] - pitch)
        merit = 4 * (run > 0) + run - odd - 3 * distance + rng.gumbel(0, 0.4, len(places))
        best = merit.argmax()
        return int(places[best]), int(run[best])

    def _cut(self, first: int, start_share: float, last: int, end_share: float) -> Samples:
        start, end = (
            round(span.start + share * (span.end - span.start))
            for span, share in ((self._spans[first], start_share), (self._spans[last], end_share))
        )
        source = self._source[first]
        return np.asarray(self._recordings[source].samples[max(0, start - _FADE) : end] / self._level[source], "f")


def _with_pauses(recording: Aligned) -> list[Span]:
    spans: list[Span] = []
    end = -_SHORTEST_PAUSE
    for span in recording.phonemes:
        if span.start - end >= _SHORTEST_PAUSE:
            if spans:
                spans.append(Span(_PAUSE, end, end + _SHORTEST_PAUSE))
            spans.append(Span(_PAUSE, max(0, span.start - _SHORTEST_PAUSE // 2), span.start))
        spans.append(span)
        end = span.end
    return [*spans, Span(_PAUSE, end, end + _SHORTEST_PAUSE)]


def _level(recording: Aligned) -> float:
    return float(recording.samples[recording.words[0].start : recording.words[-1].end].std())


def _pitch(recording: Aligned) -> float:
    """In hertz, by the autocorrelation of the loudest frames."""
    frames = recording.samples[: len(recording.samples) // 512 * 512].reshape(-1, 512)
    loudest = frames[np.argsort(frames.var(axis=1))[-15:]]
    shortest, longest = RATE // 400, RATE // 70
    correlation = np.fft.irfft(np.abs(np.fft.rfft(loudest, 1024)) ** 2)[:, shortest:longest]
    return float(RATE / np.median(correlation.argmax(axis=1) + shortest))


def _joined(pieces: Sequence[Samples]) -> Samples:
    rise = np.linspace(0, 1, _FADE, dtype=np.float32)
    whole = np.zeros(_FADE, np.float32)
    for piece in pieces:
        whole = np.concatenate([whole[:-_FADE], whole[-_FADE:] * (1 - rise) + piece[:_FADE] * rise, piece[_FADE:]])
    return whole
