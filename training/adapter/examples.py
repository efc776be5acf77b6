"""Examples to learn from: something said, in some voice, in some room, cut as the endpointer cuts it."""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy import signal

from training.adapter import rooms
from training.adapter.alignment import Aligned
from training.adapter.corpus import Corpus, Language, Speech
from training.adapter.texts import Random, pick, words_of, written
from training.adapter.voices import vary
from training.windows import windows
from voice_host.audio.conditioning import HUM_CUTOFF, HUM_FILTER_ORDER
from voice_host.audio.pcm import RATE, Samples, resample
from voice_host.speaking import sounds

_LANGUAGES = {"en": 0.49, "fr": 0.18, "es": 0.17, "de": 0.16}
# English has hours of recordings, the others minutes, which would be learnt by heart if they came up as often.
_SOURCES_IN_ENGLISH = {"words": 0.35, "answer": 0.12, "sentence": 0.06, "spliced": 0.16, "made": 0.28, "nothing": 0.03}
_SOURCES_ELSEWHERE = {"words": 0.15, "answer": 0.01, "sentence": 0.02, "spliced": 0.22, "made": 0.57, "nothing": 0.03}
_RAISED = 0.03  # of all: the shouting is German, and what is learnt from it carries over
_MADE = {"phrase": 0.55, "unfinished": 0.06, "sentence": 0.17, "names": 0.11, "other": 0.11}
_SPLICED = {"phrase": 0.6, "names": 0.12, "other": 0.28}
_LONGEST_SPEECH = 8 * RATE
_SHORTEST_SPEECH = RATE // 5
_EDGE = RATE // 100
_ROOMS = 1000
_NOISES = 200
_NOISE_LENGTH = 3 * RATE
_RINGING = RATE // 200  # of a microphone's colour
_CUT_ONE_IN = 6  # by the endpointer, which takes five times as long as all the rest
_WITHOUT_HUM = signal.butter(HUM_FILTER_ORDER, HUM_CUTOFF, "highpass", fs=RATE, output="sos")  # as it filters

Margins = tuple[int, int]  # samples that a window has before the speech, and after it


class Example(NamedTuple):
    lang: str
    target: str
    heard: Samples
    clean: Samples  # the same window, without the room and the noise


def _choose(rng: Random, shares: dict[str, float]) -> str:
    return str(rng.choice(list(shares), p=np.array(list(shares.values())) / sum(shares.values())))


def _cut(recording: Aligned, first: int, count: int) -> Speech:
    """Some words, with a little of the pause on either side if there is one."""
    words = recording.words[first : first + count]
    before = recording.words[first - 1].end if first else 0
    after = recording.words[first + count].start if first + count < len(recording.words) else len(recording.samples)
    start, end = max(before - _EDGE, words[0].start - 5 * _EDGE, 0), min(after + _EDGE, words[-1].end + 10 * _EDGE)
    samples = recording.samples[start:end]
    ramp = np.minimum(np.arange(len(samples), dtype=np.float32) / _EDGE, 1)
    asks = recording.asks and count == len(recording.words)
    return Speech(samples * ramp * ramp[::-1], " ".join(word.label for word in words) + "?" * asks)


class Examples:
    def __init__(self, corpus: Corpus, seed: int) -> None:
        self._corpus = corpus
        rng = np.random.default_rng(seed)
        # Made once, with the microphone's colour in them: afresh for each example they cost a tenth of the run.
        self._rooms = [_through_a_microphone(rng, rooms.any_room(rng, corpus.rooms)) for _ in range(_ROOMS)]
        self._microphones = [_through_a_microphone(rng, np.ones(1, np.float32)) for _ in range(_ROOMS)]
        self._rushing = [rooms.rushing(rng, _NOISE_LENGTH) for _ in range(_NOISES)]
        self._clatter = [rooms.clatter(rng, _NOISE_LENGTH) for _ in range(_NOISES)]
        self._forest = resample(sounds.forest(), sounds.SOUND_RATE, RATE)

    def draw(self, rng: Random) -> Iterator[Example]:
        """Without end. Those that the endpointer does not cut take the margins that it gave another."""
        margins: list[Margins] = []
        for turn in itertools.count():
            lang = _choose(rng, _LANGUAGES)
            source = _choose(rng, _SOURCES_IN_ENGLISH if lang == "en" else _SOURCES_ELSEWHERE)
            if self._corpus.languages["de"].raised and rng.random() < _RAISED:
                lang, source = "de", "raised"
            if source == "nothing":
                noise = self._nothing(rng)
                yield Example(lang, written(""), noise, noise)
                continue
            speech = self._speech(rng, self._corpus.languages[lang], source)
            if speech is None or not _SHORTEST_SPEECH < len(speech.samples) < _LONGEST_SPEECH:
                continue
            lead_in = int(rng.uniform(0.6, 1) * RATE)
            clean = np.pad(speech.samples / np.float32(rooms.level(speech.samples)), (lead_in, RATE))
            start, end = np.flatnonzero(np.abs(clean) > np.abs(clean).max() / 10)[[0, -1]]
            if margins and turn % _CUT_ONE_IN:
                before, after = pick(rng, margins)
                clean = clean[max(0, start - before) : max(end + after, start + _SHORTEST_SPEECH)]
                heard = signal.sosfilt(_WITHOUT_HUM, self._heard(rng, clean)).astype(np.float32)
            elif whole := [window for window in windows(self._heard(rng, clean)) if window.holds(start, end)]:
                window = whole[0 if rng.random() < 0.7 else -1]  # a later one has clatter at its end
                heard, clean = window.samples, window.of(clean)
                margins.append((start - window.span[0], window.span[1] - end))
            else:
                continue
            clean += rng.standard_normal(len(clean), np.float32) * np.float32(0.002)
            yield Example(lang, written(speech.text), heard, clean)

    def _heard(self, rng: Random, clean: Samples) -> Samples:
        """As the microphone gives it."""
        quiet = rng.random() < 0.2
        distant = rng.random() < (0.25 if quiet else 0.9)
        heard = rooms.heard_in(pick(rng, self._rooms if distant else self._microphones), clean)
        heard /= rooms.level(heard)
        layers = [(self._hiss, 28, 60) if quiet else (self._noise, 3, 18)]
        layers += [(self._talk, 14, 28)] if rng.random() < 0.12 else []
        layers += [(self._echo, 8, 25)] if rng.random() < 0.05 else []
        layers += [(rooms.hum, -6, 25)] if rng.random() < 0.03 else []
        for make, least_db, most_db in layers:
            layer = make(rng, len(heard))
            heard += layer * np.float32(10 ** (-rng.uniform(least_db, most_db) / 20) / (layer.std() + 1e-9))
        turned_up_too_far = rng.random() < 0.07
        return np.clip(heard * np.float32(rng.uniform(0.4, 3) if turned_up_too_far else rng.uniform(0.02, 0.1)), -1, 1)

    def _speech(self, rng: Random, language: Language, source: str) -> Speech | None:
        if source == "made":
            kind = _choose(rng, {kind: share for kind, share in _MADE.items() if kind in language.synthesised})
            samples, text = pick(rng, language.synthesised[kind])
            return Speech(vary(rng, samples, highest=1.3, slowest=1 if kind == "sentence" else 1.6), text)
        if source == "spliced":
            text = language.texts.draw(rng, _choose(rng, _SPLICED))
            phonemes = [phoneme for word in words_of(text) for phoneme in language.pronunciations[word]]
            spliced = language.splicer.say(rng, phonemes)
            return None if spliced is None else Speech(vary(rng, spliced, highest=1.22, slowest=2.2), text)
        if source == "answer" and language.answers:
            recording, first = pick(rng, pick(rng, language.answers))
            count = 1
        elif source == "raised":  # the actors say only ten sentences, which must not be learnt
            recording, count = pick(rng, language.raised), pick(rng, (1, 1, 2))
            first = int(rng.integers(len(recording.words) - count + 1))
        else:
            recording = pick(rng, language.children if language.children and rng.random() < 0.4 else language.adults)
            count = min(len(recording.words), 16 if source == "sentence" else pick(rng, (1, 1, 1, 1, 2, 2, 3, 4)))
            first = int(rng.integers(len(recording.words) - count + 1))
        samples, text = _cut(recording, first, count)
        if len(samples) < _SHORTEST_SPEECH:
            return self._speech(rng, language, source)
        return Speech(vary(rng, samples, highest=1.24, slowest=2.0 if count < 3 else 1), text)

    def _noise(self, rng: Random, length: int) -> Samples:
        noises = pick(rng, (self._rushing, self._clatter, self._corpus.noises, self._corpus.noises))
        noise, hiss = self._forest if rng.random() < 0.08 else pick(rng, noises), self._hiss(rng, length)
        return _stretch_of(rng, noise, length) + hiss * np.float32(1e-3 / hiss.std())

    def _hiss(self, rng: Random, length: int) -> Samples:
        return _stretch_of(rng, pick(rng, self._rushing), length)

    def _talk(self, rng: Random, length: int) -> Samples:
        """A television, or people at the other end of the table."""
        recording = pick(rng, self._corpus.languages[_choose(rng, _LANGUAGES)].adults)
        talk = _stretch_of(rng, recording.samples[recording.words[0].start : recording.words[-1].end], length)
        return rooms.heard_in(pick(rng, self._rooms), talk) if rng.random() < 0.6 else talk

    def _echo(self, rng: Random, length: int) -> Samples:
        """What a linear canceller leaves of the host: the distortion of its speaker, and the room's tail."""
        host = pick(rng, self._corpus.languages[_choose(rng, _LANGUAGES)].synthesised["phrase"]).samples
        host = _stretch_of(rng, host / np.abs(host).max(), length)
        tail = pick(rng, self._rooms)[RATE // 20 :]
        return rooms.heard_in(tail, host * np.abs(host) - rng.random() * host)

    def _nothing(self, rng: Random) -> Samples:
        """A noise that the detector takes for speech, such as a baby's cry, or else any stretch of one."""
        for _ in range(2):
            noise = self._noise(rng, 2 * RATE)
            noise = rooms.heard_in(pick(rng, self._rooms), noise) if rng.random() < 0.4 else noise
            noise *= np.float32(rng.uniform(0.01, 0.1) / (noise.std() + 1e-9))
            if found := windows(noise):
                return pick(rng, found).samples
        return noise[: int(rng.uniform(0.5, 1.6) * RATE)]


def _through_a_microphone(rng: Random, response: Samples) -> Samples:
    return rooms.coloured(rng, np.pad(response, _RINGING), rng.uniform(0, 5))


def _stretch_of(rng: Random, samples: Samples, length: int) -> Samples:
    start = rng.integers(len(samples))
    return np.resize(np.concatenate([samples[start : start + length], samples[: min(start, length)]]), length)
