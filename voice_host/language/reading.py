"""Puts the parts of an utterance together. Every word must belong to a part, or it is chatter."""

from dataclasses import dataclass, replace

from voice_host.language.meaning import Meaning
from voice_host.language.parts import Kind, Part, Parts

_READINGS_KEPT = 12
_TIE = 0.02
_MAY_BE_SIGNED = ("yes", "no", "pass", "number", "nobody")  # a name beside these changes nothing
_AFTER_A_MISS = ("got_it", "nobody", "missed", "player")


@dataclass(frozen=True)
class Reading:
    """What has been said so far, with repeats folded and corrections applied."""

    said: tuple[Meaning, ...] = ()
    names: tuple[str, ...] = ()
    correcting: bool = False
    sure: bool = True

    def then(self, part: Part, after_pause: bool) -> "Reading":
        if part.kind is Kind.FILLER:
            return self
        if part.kind is Kind.CORRECTION:
            return replace(self, correcting=True, sure=self.sure and part.sure)
        if part.kind is Kind.DENIAL:
            return replace(self, said=tuple(meaning for meaning in self.said if meaning != part.meaning))
        said, names, meaning = self.said, self.names, part.meaning
        sure = self.sure and part.sure
        if part.kind is Kind.NAME:
            names = _with(names[:-1] if self.correcting else names, meaning.get("player"))
            # The name may be all that is corrected, or the answer may follow it.
            return Reading(said, names, self.correcting and bool(said), sure)
        if meaning.intent == "animal":
            if self.correcting and not said and not after_pause:
                sure = False  # "no wolf"
            if player := meaning.get("player"):
                names = _with(names[:-1] if self.correcting else names, player)
                meaning = Meaning.of("animal", {"animal": meaning.get("animal")})
        if meaning.intent == "done" and said and said[-1].intent == "animal" and not self.correcting:
            return Reading(said, names, False, sure)  # "penguin and lion, that's all"
        if self.correcting or (said and said[-1].intent == "missed" and meaning.intent in _AFTER_A_MISS):
            said = said[:-1]
        return Reading(said if meaning in said else (*said, meaning), names, False, sure)

    def meaning(self, intents: frozenset[str]) -> Meaning | None:
        if self.correcting or not self.said:
            return None
        if all(meaning.intent == "animal" for meaning in self.said):
            claim = self._claim()
            return claim if claim.intent in intents else None
        whole = _merged(self.said)
        if whole and (set(self.names) <= {whole.get("player")} or whole.intent in _MAY_BE_SIGNED):
            return whole
        return None

    def _claim(self) -> Meaning:
        if len(self.names) > 1:
            return Meaning("two_claims")
        player = tuple(("player", name) for name in self.names)
        animals = tuple(meaning.get("animal") for meaning in self.said)
        if len(animals) > 1:
            return Meaning("animals", (("animals", animals), *player))
        return Meaning("animal", (("animal", animals[0]), *player))


@dataclass(frozen=True)
class Outcome:
    meaning: Meaning | None
    sure: bool
    understood: bool  # every word was placed, even if together they are no answer
    starts: tuple[int, ...]  # where a part may begin


def read(parts: Parts, intents: frozenset[str]) -> Outcome:
    words = parts.words
    reached: list[dict[Reading, float]] = [{Reading(): 0.0}, *({} for _ in words)]
    starts = []
    for start in range(len(words)):
        if not reached[start]:
            continue
        starts.append(start)
        cheapest = sorted(reached[start].items(), key=lambda item: item[1])[:_READINGS_KEPT]
        for part in parts.at(start):
            for reading, cost in cheapest:
                longer = reading.then(part, after_pause=start > 0 and words[start - 1].pause)
                reached[part.end][longer] = min(cost + part.cost, reached[part.end].get(longer, cost + part.cost))
    answers = [(cost, r.sure, meaning) for r, cost in reached[-1].items() if (meaning := r.meaning(intents))]
    if not answers:
        return Outcome(None, False, bool(reached[-1]), tuple(starts))
    least, _, best = min(answers, key=lambda answer: answer[0])
    tied = [(sure, meaning) for cost, sure, meaning in answers if cost - least < _TIE]
    sure = any(sure for sure, _ in tied) and all(meaning == best for _, meaning in tied)
    return Outcome(best, sure, True, tuple(starts))


def _with(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    return names if name in names else (*names, name)


def _merged(said: tuple[Meaning, ...]) -> Meaning | None:
    """Several sentences that agree are one: "Let's play! Zanimatch, the calm game"."""
    intents = {meaning.intent for meaning in said}
    if "start" in intents:
        intents.discard("option")
    values = {pair for meaning in said for pair in meaning.values}
    if len(intents) > 1 or len(dict(values)) < len(values):
        return None
    return Meaning.of(intents.pop(), dict(values))
