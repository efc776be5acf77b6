"""Gathers what an utterance might have meant, and how well each wording fits the audio."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from itertools import count

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Indel

from voice_host import resources
from voice_host.audio.pcm import RATE, Samples
from voice_host.hearing.engines.whisper.letters import Floats, Spellings, sounds_of
from voice_host.hearing.engines.whisper.model import WhisperModel, written
from voice_host.language.grammar import load_grammar
from voice_host.language.matcher import Matcher, Phrase
from voice_host.messages.heard import Certainty, Heard
from voice_host.messages.intents import intent_named
from voice_host.messages.questions import Question

_TOKENS_A_SECOND = 6
_LEAST_TOKENS = 4
_LARGEST_USUAL_NUMBER = 12
_KEPT = 8000  # texts, with what is known of them
_QUESTIONS_KEPT = 16

# These bound the work, in log-probabilities. They decide what is scored, and play no part in what is believed.
_BEHIND_THE_TRANSCRIPT = 10.0
_BEHIND_THE_BEST = 3.5
_SAY_OF_THE_AUDIO = 0.45
_SOUND_ALIKE = 9.0
_MOST_SCORED = 4


class Rank(StrEnum):
    """How often a meaning is to be expected."""

    ANSWER = "answer"  # to a question that has few
    GUESS = "guess"  # which might have been any word
    CLAIM = "claim"  # one of sixty animals
    NAMES = "names"  # new ones
    EVERYDAY = "everyday"  # a command that is heard in every game
    RARE = "rare"


_PRIORS = {Rank.ANSWER: 0, Rank.GUESS: -1, Rank.CLAIM: -0.5, Rank.NAMES: 0, Rank.EVERYDAY: -2, Rank.RARE: -4}


@dataclass(frozen=True)
class Candidate:
    """Words that may have been said, and that mean something."""

    heard: Heard
    rank: Rank
    score: float  # the log-probability of just these words
    habit: float  # the same for a wordless murmur: how much the model likes them anyway
    tokens: int
    unlisted: bool  # only the transcript has them
    fit: float  # of their letters


@dataclass(frozen=True)
class Evidence:
    transcript: Heard
    steps: tuple[float, ...]  # the log-probability of each of its tokens
    nothing: float  # that of no speech at all, which only an adapted model can tell
    fit: float  # of its letters
    candidates: tuple[Candidate, ...]


@dataclass(frozen=True)
class _Expected:
    """A question's phrases."""

    phrases: Sequence[Phrase]
    priors: Floats
    oddities: Floats  # how far down each is among those that mean the same
    first_tokens: list[int]
    spellings: Spellings

    def shortlist(self, first_choices: Floats, fits: Floats, least: float) -> list[int]:
        """The few that are worth a pass of the decoder. None can score more than its first token."""
        openings = first_choices[self.first_tokens]
        promise = self.priors - self.oddities + _SAY_OF_THE_AUDIO * (openings + fits)
        worthy = (promise > promise.max() - _BEHIND_THE_BEST) & (openings + self.priors > least)
        return [index for index in np.argsort(-promise)[:_MOST_SCORED].tolist() if worthy[index]]


class Gatherer:
    def __init__(self, model: WhisperModel, matcher: Matcher) -> None:
        self._model, self._matcher = model, matcher
        spelling = load_grammar(resources.grammar_folder(matcher.lang)).spelling
        self._sounds = lru_cache(_KEPT)(lambda text: sounds_of(spelling, text))
        self._tokens = lru_cache(_KEPT)(lambda text: (*model.tokens(f" {written(text)}"), model.full_stop))
        murmur = model.encode(_murmur())
        self._habit_of = lru_cache(_KEPT)(lambda tokens: float(model.follow(murmur, tokens).sum()))
        self.prepare = lru_cache(_QUESTIONS_KEPT)(self._prepare)

    def gather(self, samples: Samples, question: Question) -> Evidence:
        model, expected = self._model, self.prepare(question)
        states = model.encode(samples)
        decoded = model.decode(states, _LEAST_TOKENS + round(_TOKENS_A_SECOND * len(samples) / RATE))
        steps = tuple(float(choices[token]) for token, choices in zip(decoded.tokens, decoded.choices, strict=False))
        text = without_loops(model.text(decoded.tokens))
        transcript = self._matcher.match(text if written(text) else "", question)
        own_fit, fits = self._fits(states, self._sounds(text), expected.spellings)
        least, candidates = sum(steps) - _BEHIND_THE_TRANSCRIPT, {}
        if transcript.intent:
            kind = rank(transcript, question)
            own = Candidate(transcript, kind, sum(steps), self._habit(text), len(steps), True, own_fit)
            candidates[written(text).casefold()] = own
            if transcript.certainty is Certainty.SURE:
                least = own.score + _PRIORS[kind] - _BEHIND_THE_BEST
        for index in expected.shortlist(decoded.choices[0], fits, least):
            phrase = expected.phrases[index]
            tokens, known = self._tokens(phrase.text), candidates.get(key := written(phrase.text).casefold())
            score = sum(steps) if tokens == decoded.tokens else float(model.follow(states, tokens).sum())
            heard = known.heard if known else Heard(Certainty.SURE, phrase.intent, phrase.slots, phrase.text)
            score = max(score, known.score) if known else score  # it may have been written another way
            habit, fit = self._habit(phrase.text), float(fits[index])
            candidates[key] = Candidate(heard, rank(heard, question), score, habit, len(tokens), False, fit)
        nothing = float(decoded.choices[0, model.full_stop])
        return Evidence(transcript, steps, nothing, own_fit, tuple(candidates.values()))

    def _fits(self, states: Floats, transcribed: str, spellings: Spellings) -> tuple[float, Floats]:
        """How well the transcript's letters fit the audio, and each phrase's."""
        if (odds := self._model.letters(states)) is not None:
            return float(Spellings([transcribed]).fits(odds)[0]), spellings.fits(odds)
        # With no speller, the transcript stands for the audio: "links" leads to the lynx.
        likeness = process.cdist([transcribed], spellings.sounds, scorer=Indel.normalized_similarity)[0]
        return _SOUND_ALIKE, _SOUND_ALIKE * likeness**2

    def _habit(self, text: str) -> float:
        return self._habit_of(self._tokens(text))

    def _prepare(self, question: Question) -> _Expected:
        phrases = self._matcher.phrases(question)
        places: dict[str, Iterator[int]] = defaultdict(count)
        return _Expected(
            phrases,
            np.array([_PRIORS[rank(phrase, question)] for phrase in phrases], np.float32),
            np.log1p([next(places[repr((phrase.intent, phrase.slots))]) for phrase in phrases], dtype=np.float32),
            [self._tokens(phrase.text)[0] for phrase in phrases],
            Spellings([self._sounds(phrase.text) for phrase in phrases]),
        )


def _murmur() -> Samples:
    """A swell of low noise in a hiss, as long as a word."""
    noise, size = np.random.default_rng(0), 10_000
    muffled = np.fft.rfft(noise.normal(0, 1, size)) / np.hypot(1, np.fft.rfftfreq(size, 1 / RATE) / 700) ** 2
    swell = np.fft.irfft(muffled) * np.hanning(size)
    sound = np.pad(swell / swell.std(), (5000, 3000))
    return np.asarray(sound + noise.normal(0, 0.5, len(sound)), np.float32)


def rank(meaning: Heard | Phrase, question: Question) -> Rank:
    intent, slots = meaning.intent, meaning.slots
    if intent_named(intent).everyday or (intent in question.answers and question.unasked):
        return Rank.EVERYDAY
    if intent not in question.answers or (intent == "number" and slots["number"] > _LARGEST_USUAL_NUMBER):
        return Rank.RARE
    if intent == "animal":
        named = slots["animal"] if isinstance(slots["animal"], list) else [slots["animal"]]
        if set(named).isdisjoint(question.animals):
            return Rank.RARE
        return Rank.GUESS if question.one_guess else Rank.CLAIM
    if "animal" in question.answers:
        return Rank.CLAIM if intent == "animals" else Rank.EVERYDAY
    return Rank.NAMES if intent == "players" else Rank.ANSWER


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
