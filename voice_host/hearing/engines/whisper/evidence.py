"""Gathers what an utterance might have meant, and how well each reading fits the audio."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from statistics import fmean

from voice_host.hearing.engines.whisper.priors import Rank, rank
from voice_host.hearing.engines.whisper.rescorer import Rescorer, Score
from voice_host.hearing.recogniser import Acoustics
from voice_host.language.matcher import Matcher
from voice_host.messages.heard import Certainty, Heard, same_meaning
from voice_host.messages.questions import Question

_SUGGESTED = 5
_SUGGESTED_IN_NOISE = 8
_MORE_FOR_A_CLAIM = 2  # times as many, since there are sixty animals
_SOUND_ALIKES = 2
_LONGEST_LEAD = 4  # words


@dataclass(frozen=True)
class Candidate:
    """Words that may have been said."""

    heard: Heard
    rank: Rank | None  # None for words that mean nothing here
    score: Score
    prompted: float  # the share of the prompted transcripts that mean the same
    likeness: float  # to the sound of the transcripts, from 0 to 1
    wording: int | None  # its place among the phrases with this meaning, the usual one first
    lead: int  # letters that come before that phrase


@dataclass(frozen=True)
class Evidence:
    """From all the looks at one utterance."""

    readings: tuple[Candidate, ...]
    free: tuple[Heard, ...]  # each look's transcript
    prompted: tuple[Heard, ...]
    length: float  # seconds
    voiced: float  # without the pauses
    noise: float  # from 0 to 1
    lang: str


class Gatherer:
    """For one question."""

    def __init__(self, matcher: Matcher, question: Question) -> None:
        self._matcher = matcher
        self._question = question
        self._wordings: dict[str, list[str]] = defaultdict(list)
        for phrase in matcher.phrases(question):
            self._wordings[repr((phrase.intent, phrase.slots))].append(letters(phrase.text))

    def evidence(self, rescorer: Rescorer, free: Heard, utterance: Acoustics, earlier: Evidence | None) -> Evidence:
        """The earlier readings, the latest look's two transcripts, and the phrases that begin or sound like them."""
        text = rescorer.prompted()
        prompted = free if text == free.transcript else self._matcher.match(text, self._question)
        written = [heard for heard in (free, prompted) if letters(heard.transcript)]
        found: dict[str, Heard] = {}
        for heard in (*(reading.heard for reading in (earlier.readings if earlier else ())), *written):
            found.setdefault(letters(heard.transcript), heard)
        frees = (*earlier.free, free) if earlier else (free,)
        prompteds = (*earlier.prompted, prompted) if earlier else (prompted,)
        count = _SUGGESTED_IN_NOISE if is_noisy(utterance) else _SUGGESTED
        if "animals" in self._question.answers:
            count *= _MORE_FOR_A_CLAIM
        for text in self._candidates(rescorer, list(dict.fromkeys(heard.transcript for heard in written)), count):
            if letters(text) not in found:
                heard = self._matcher.match(text, self._question)
                if heard.certainty is Certainty.SURE and self._may_rival(heard, frees[0]):
                    found[letters(text)] = heard
        readings = (
            self._reading(heard, score, frees, prompteds) for heard, score in self._scored(rescorer, found.values())
        )
        return Evidence(
            tuple(readings), frees, prompteds, utterance.length, utterance.voiced, noise(utterance), self._matcher.lang
        )

    def _candidates(self, rescorer: Rescorer, transcripts: list[str], count: int) -> list[str]:
        texts = rescorer.suggest("", count)
        lead = max(map(self._lead, transcripts + texts[:3]), key=len, default="")
        for transcript in transcripts:
            texts += [phrase.text for phrase in self._matcher.shortlist(transcript, self._question, _SOUND_ALIKES)]
        if lead:
            said = set(map(letters, lead.split()))
            endings = rescorer.suggest(lead[:1].upper() + lead[1:], count)
            texts += [f"{lead} {ending}" for ending in endings if letters(ending.split()[0]) not in said]
        return texts

    def _lead(self, text: str) -> str:
        """The opening words that lead up to an answer ("is it the"), though the answer itself may be misheard."""
        words = text.split()
        starts = (" ".join(words[:size]) for size in range(min(_LONGEST_LEAD, len(words) - 1), 0, -1))
        return next((start for start in starts if self._matcher.completeness(start, self._question) == "open"), "")

    def _scored(self, rescorer: Rescorer, found: Collection[Heard]) -> list[tuple[Heard, Score]]:
        """Whisper writes "seven" or "7" as it pleases, so the two count as one."""
        figures = {
            heard.transcript: str(heard.slots["number"])
            for heard in found
            if heard.intent == "number" and self._place(heard) == (0, 0)
        }
        kept = [heard for heard in found if letters(heard.transcript) not in figures.values()]
        texts = [*(heard.transcript for heard in kept), *figures.values()]
        scores = dict(zip(texts, rescorer.score(texts), strict=True))
        for words, figure in figures.items():
            scores[words] = scores[words].either(scores[figure])
        return [(heard, scores[heard.transcript]) for heard in kept]

    def _reading(self, heard: Heard, score: Score, frees: Sequence[Heard], prompteds: Sequence[Heard]) -> Candidate:
        prompted = fmean(same_meaning(heard, other) for other in prompteds)
        likeness = fmean(
            same_meaning(heard, other) or self._matcher.likeness(heard.transcript, other.transcript)
            for other in (*frees, *prompteds)
        )
        return Candidate(heard, self._rank(heard), score, prompted, likeness, *self._place(heard))

    def _rank(self, heard: Heard) -> Rank | None:
        return rank(heard.intent, heard.slots, self._question) if heard.intent else None

    def _place(self, heard: Heard) -> tuple[int | None, int]:
        """Which of its meaning's phrases the words end with, and how many letters come before that."""
        said, wordings = letters(heard.transcript), self._wordings.get(repr((heard.intent, heard.slots)), [])
        wording = next((place for place, phrase in enumerate(wordings) if said.endswith(phrase)), None)
        return wording, 0 if wording is None or said in wordings else len(said) - len(wordings[wording])

    def _may_rival(self, heard: Heard, free: Heard) -> bool:
        """A rare name ("stag") never overrules words that were understood unprompted ("stop")."""
        overrules = free.certainty is Certainty.SURE and not same_meaning(heard, free)
        return not (overrules and self._rank(heard) in (Rank.GUESS, Rank.CLAIM) and self._place(heard)[0])


def noise(acoustics: Acoustics) -> float:
    """From 0 in a quiet room to 1 in a kitchen."""
    return min(1.0, max(0.0, (30 - acoustics.clarity) / 15))


def is_noisy(acoustics: Acoustics) -> bool:
    return acoustics.clarity < 20


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, text)).casefold()
