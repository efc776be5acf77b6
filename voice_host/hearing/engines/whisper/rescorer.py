"""The Whisper recogniser: it hears any words, and can say how well any other words would fit."""

import re
from collections.abc import Sequence
from dataclasses import astuple, dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from statistics import fmean

import numpy as np

from voice_host.audio.pcm import RATE, Samples, resample
from voice_host.hearing.engines.whisper.model import Floats, Tokens, WhisperModel
from voice_host.hearing.engines.whisper.shortlist import shortlist

_TOKENS_A_SECOND = 5
_SLOWED_RATE = RATE * 7 // 8
_LEAST_TOKENS = 3
_HABIT = 0.6  # how much of the model's liking for a word is taken back out when suggesting
_TEXTS_KEPT = 20_000
_LEADS_KEPT = 32
_STOPS = ".?!"


@dataclass(frozen=True)
class Expectation:
    """What the open question expects to hear."""

    phrases: tuple[str, ...]
    prompt: str = ""
    free_text: bool = False  # names may be said that are in no phrase
    priors: tuple[float, ...] = ()  # the log-odds of each phrase before anything is heard


@dataclass(frozen=True)
class Transcript:
    """The words of an utterance so far."""

    text: str
    confidence: float = 1.0  # 0 to 1


@dataclass(frozen=True)
class Score:
    """Log-probabilities of one text as a whole sentence."""

    heard: float  # given the audio
    unheard: float  # given a wordless murmur: how much the model likes these words anyway
    ending: float  # the part of `heard` that says that no more words follow
    prompted: float  # of its first token, given the audio and the prompt
    tokens: float  # after the first, not counting the full stop

    def either(self, other: "Score") -> "Score":
        """With another spelling of the same words counted in."""
        return replace(
            self,
            heard=float(np.logaddexp(self.heard, other.heard)),
            unheard=float(np.logaddexp(self.unheard, other.unheard)),
            prompted=float(np.logaddexp(self.prompted, other.prompted)),
        )

    @staticmethod
    def mean(scores: Sequence["Score"]) -> "Score":
        return Score(*map(fmean, zip(*map(astuple, scores), strict=True)))


@dataclass
class _Look:
    """One encoding of the utterance."""

    states: Floats
    spoken: Floats  # without the padding
    opening: Floats  # the log-probability of every token that could come first
    prompted_opening: Floats
    mark: str  # the one that Whisper ended its transcript with, which says more of the tone than of the words
    followed: dict[str, Floats] = field(default_factory=dict)


class Rescorer:
    def __init__(self, folder: Path, lang: str) -> None:
        self._model = model = WhisperModel(folder, lang)
        _, self._murmur = model.encode(_murmur(), wide=True)
        self._unheard: dict[str, float] = {}
        self._unheard_next = lru_cache(_LEADS_KEPT)(lambda lead: model.decode(model.ending, 1, lead=lead).opening)
        self._tokens = lru_cache(_TEXTS_KEPT)(model.tokens)
        self._unheard_next(())  # the first decoding is slow
        self.begin(Expectation(()))

    def begin(self, expectation: Expectation) -> None:
        self._expectation = expectation
        self._audio: Samples = np.zeros(0, np.float32)
        self._looks: list[_Look] = []

    def feed(self, samples: Samples) -> None:
        self._audio = np.concatenate([self._audio, samples], dtype=np.float32)

    def transcribe(self) -> Transcript:
        self._looks.clear()
        return self._look(self._audio, wide=self._expectation.free_text)

    def transcribe_slowed(self) -> Transcript:
        return self._look(resample(self._audio, _SLOWED_RATE, RATE), wide=True)

    def prompted(self) -> str:
        look = self._looks[-1]
        tokens, _, look.prompted_opening = self._model.decode(look.states, self._most_tokens, self._expectation.prompt)
        return without_loops(self._model.text(tokens))

    def suggest(self, lead: str, count: int) -> list[str]:
        look, phrases, forced = self._looks[-1], self._expectation.phrases, self._tokens(lead)

        def gains(start: Tokens) -> Floats:
            if before := forced + start:
                heard = self._model.decode(look.spoken, 1, lead=before).opening
            else:
                heard = (look.opening + look.prompted_opening) / 2
            return np.asarray(heard - _HABIT * self._unheard_next(before))

        spellings = [self._spellings(phrase) for phrase in phrases]
        priors = self._expectation.priors or [0.0] * len(phrases)
        return [phrases[index] for index in shortlist(spellings, priors, gains, count, deepen=not lead)]

    def score(self, texts: Sequence[str]) -> list[Score]:
        sentences = [_capitalised(text.rstrip(f"{_STOPS},;:…- ")) for text in texts]
        if len(self._unheard) > _TEXTS_KEPT:
            self._unheard.clear()
        unheard = self._follow(self._murmur, set(sentences).difference(self._unheard), ".")
        self._unheard |= {sentence: float(steps.sum()) for sentence, steps in unheard.items()}
        for look in self._looks:
            look.followed |= self._follow(look.spoken, set(sentences).difference(look.followed), look.mark)
        return [Score.mean([self._score(look, sentence) for look in self._looks]) for sentence in sentences]

    def _look(self, audio: Samples, wide: bool) -> Transcript:
        states, spoken = self._model.encode(audio, wide)
        # Unprompted, a list of names tends to come back as a string of letters.
        prompt = self._expectation.prompt if self._expectation.free_text else ""
        tokens, steps, opening = self._model.decode(states, self._most_tokens, prompt)
        text = without_loops(self._model.text(tokens))
        mark = re.search(r" ?[?!]$", text)
        self._looks.append(_Look(states, spoken, opening, opening, mark[0] if mark else "."))
        words = [
            step for token, step in zip(tokens, steps, strict=True) if any(map(str.isalnum, self._model.text((token,))))
        ]
        return Transcript(text, float(np.exp(min(words))) if words else 0.0)

    def _follow(self, states: Floats, sentences: set[str], mark: str) -> dict[str, Floats]:
        ordered = sorted(sentences)
        return dict(zip(ordered, self._model.follow(states, [self._tokens(s + mark) for s in ordered]), strict=True))

    def _score(self, look: _Look, sentence: str) -> Score:
        steps = look.followed[sentence]
        capital, small = (tokens[0] for tokens in self._spellings(sentence or "."))
        # Only the capital was followed, but a small letter would have been the same word.
        either = 0 if capital == small else np.logaddexp(0, look.opening[small] - look.opening[capital])
        return Score(
            heard=float(steps.sum() + either),
            unheard=self._unheard[sentence],
            ending=float(steps[-1]),
            prompted=float(np.logaddexp.reduce(look.prompted_opening[list({capital, small})])),
            tokens=len(steps) - 2,
        )

    def _spellings(self, text: str) -> tuple[Tokens, Tokens]:
        """With a capital, and without."""
        return self._tokens(_capitalised(text)), self._tokens(text[:1].lower() + text[1:])

    @property
    def _most_tokens(self) -> int:
        return _LEAST_TOKENS + round(_TOKENS_A_SECOND * len(self._audio) / RATE)


def _murmur() -> Samples:
    """A swell of low noise in a hiss, as long as a word. What Whisper makes of it is habit alone."""
    noise, size = np.random.default_rng(0), 10_000
    muffled = np.fft.rfft(noise.normal(0, 1, size)) / np.hypot(1, np.fft.rfftfreq(size, 1 / RATE) / 700) ** 2
    swell = np.fft.irfft(muffled) * np.hanning(size)
    sound = np.pad(swell / swell.std(), (7000, 4000))
    return np.asarray(sound + noise.normal(0, 0.3, len(sound)), np.float32)


def without_loops(text: str) -> str:
    """One turn of a text that says the same words over and over, perhaps broken off in the last."""
    words = text.split()
    bare = [re.sub(r"\W", "", word).casefold() for word in words]
    for size in range(1, len(words) // 2 + 1):
        *whole, last = zip(bare, bare[size:], strict=False)
        twice = len(words) > 2 * size or last[0] == last[1]
        if twice and all(a == b for a, b in whole) and last[0].startswith(last[1]):
            return " ".join(words[:size])
    return text


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
