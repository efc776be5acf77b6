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
from voice_host.hearing.engines.whisper.model import WhisperModel, written
from voice_host.hearing.engines.whisper.search import PhraseTree, Search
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
_SOUND_ALIKE_BONUS = 5.0
_HOPELESS = 7.0
_MOST_PASSES = 4


class Rank(StrEnum):
    """How often a meaning is to be expected."""

    ANSWER = "answer"  # to a question that has few
    GUESS = "guess"  # which might have been any word
    CLAIM = "claim"  # one of sixty animals
    NAMES = "names"  # new ones
    EVERYDAY = "everyday"  # a command that is heard in every game
    RARE = "rare"


_SEARCH_PRIORS = {Rank.ANSWER: 0, Rank.GUESS: -1, Rank.CLAIM: -0.5, Rank.NAMES: 0, Rank.EVERYDAY: -2, Rank.RARE: -4}


@dataclass(frozen=True)
class Candidate:
    """Words that may have been said, and that mean something."""

    heard: Heard
    rank: Rank
    score: float  # the log-probability of just these words
    habit: float  # the same for a wordless murmur: how much the model likes them anyway
    tokens: int
    wording: int | None  # its place among the phrases with this meaning, the usual one first
    likeness: float  # to the sound of the transcript, from 0 to 1


@dataclass(frozen=True)
class Evidence:
    transcript: Heard
    steps: tuple[float, ...]  # the log-probability of each of its tokens
    nothing: float  # that of no speech at all, which only an adapted model can tell
    candidates: tuple[Candidate, ...]


@dataclass(frozen=True)
class _Expected:
    """A question's phrases, ready to be searched."""

    phrases: Sequence[Phrase]
    tree: PhraseTree
    sounds: list[str]
    wordings: list[int]  # the place of each among those that mean the same


class Gatherer:
    def __init__(self, model: WhisperModel, matcher: Matcher) -> None:
        self._model, self._matcher = model, matcher
        spelling = load_grammar(resources.grammar_folder(matcher.lang)).spelling
        self._sound = lru_cache(_KEPT)(lambda text: spelling.sound(spelling.key(text)))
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
        least, candidates = sum(steps) - _BEHIND_THE_TRANSCRIPT, {}
        if transcript.intent:
            own = Candidate(
                transcript, rank(transcript, question), sum(steps), self._habit(text), len(steps), None, 1.0
            )
            candidates[written(text).casefold()] = own
            if transcript.certainty is Certainty.SURE:
                least = own.score + _SEARCH_PRIORS[own.rank] - _BEHIND_THE_BEST
        # A word that is spelt another way ("links") begins with another token, but deserves a hearing.
        likeness = process.cdist([self._sound(text)], expected.sounds, scorer=Indel.normalized_similarity)[0]
        bonuses = _SOUND_ALIKE_BONUS * likeness**2 * (transcript.certainty is not Certainty.SURE)
        search = Search(model, states, expected.tree, decoded)
        scores = search.scores(bonuses, least, _BEHIND_THE_BEST, _MOST_PASSES)
        hopeless = max(max(scores.values(), default=-np.inf) - _HOPELESS, sum(steps) - 2 * _HOPELESS)
        for index, score in scores.items():
            phrase = expected.phrases[index]
            known = candidates.get(key := written(phrase.text).casefold())
            heard = known.heard if known else Heard(Certainty.SURE, phrase.intent, phrase.slots, phrase.text)
            score = max(score, known.score) if known else score  # it may have been written another way
            if score < hopeless:
                continue
            size, wording = len(expected.tree.phrases[index]), expected.wordings[index]
            habit, like = self._habit(phrase.text), float(likeness[index])
            candidates[key] = Candidate(heard, rank(heard, question), score, habit, size, wording, like)
        return Evidence(transcript, steps, float(decoded.choices[0, model.full_stop]), tuple(candidates.values()))

    def _habit(self, text: str) -> float:
        return self._habit_of(self._tokens(text))

    def _prepare(self, question: Question) -> _Expected:
        phrases = self._matcher.phrases(question)
        priors = [_SEARCH_PRIORS[rank(phrase, question)] for phrase in phrases]
        tree = PhraseTree([self._tokens(phrase.text) for phrase in phrases], priors)
        places: dict[str, Iterator[int]] = defaultdict(count)
        wordings = [next(places[repr((phrase.intent, phrase.slots))]) for phrase in phrases]
        return _Expected(phrases, tree, [self._sound(phrase.text) for phrase in phrases], wordings)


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
