"""Turns the judge's chances into probabilities that the policy can take as they are."""

from dataclasses import replace

from voice_host.hearing.engines.whisper.evidence import Evidence, Gatherer, is_noisy, letters, noise
from voice_host.hearing.engines.whisper.judge import contenders, likeliest
from voice_host.hearing.engines.whisper.priors import LOG_ODDS, Rank, is_drastic, rank
from voice_host.hearing.engines.whisper.rescorer import Expectation, Rescorer, Transcript
from voice_host.hearing.recogniser import Acoustics, Reading, Recognition
from voice_host.language.matcher import Matcher
from voice_host.messages.heard import Certainty, Heard, same_meaning
from voice_host.messages.intents import intent_named
from voice_host.messages.questions import Question

_LONGEST_SECOND_LOOK = 2.6  # seconds of speech; more that matches nothing is talk
_WORDS_IN_A_SENTENCE = 3

# The judge's chance that is needed to act: in a quiet room, and in a kitchen. Between the two, it slides.
_SURE = (0.62, 0.82)
_SURE_OF_A_CLAIM = 0.7  # the figure for a kitchen differs by language
_SURE_OF_A_NAMED_CLAIM = 0.5  # "Emma, penguin" is hardly table talk
_SURE_OF_A_LONE_GUESS = (0.72, 0.85)
_SURE_OF_A_LONE_COMMAND = (0.72, 0.88)
_SURE_IF_UNWRITTEN = (0.88, 0.88)
_SURE_IF_DRASTIC = (0.85, 0.9)
_CONVINCING = 0.88  # enough to overrule the transcript, or to interrupt a family on one short word

# And to ask.
_WORTH_ASKING = {
    Rank.ANSWER: (0.06, 0.06),
    Rank.CLAIM: (0.15, 0.1),
    Rank.GUESS: (0.1, 0.2),
    Rank.EVERYDAY: (0.08, 0.25),
    Rank.RARE: (0.2, 0.25),
}
_WORTH_INTERRUPTING = 0.35
_SHORTEST_INTERRUPTION = 0.7  # seconds of speech that did not match by itself

# Between these chances, the audio is heard again at a lower pitch.
_HOPELESS = 0.02
_BEYOND_DOUBT = 0.95

# The recogniser's own confidence that makes a second look needless.
_PLAIN = (0.2, 0.8)


class Calibration:
    """For one question."""

    def __init__(self, matcher: Matcher, question: Question) -> None:
        self._matcher = matcher
        self._question = question
        self._gatherer = Gatherer(matcher, question)
        phrases = matcher.phrases(question)
        self.expectation = Expectation(
            tuple(phrase.text for phrase in phrases),
            matcher.prompt(question),
            free_text=question.wants_names,
            priors=tuple(LOG_ODDS[rank(phrase.intent, phrase.slots, question)] for phrase in phrases),
        )

    def recognise(self, rescorer: Rescorer, utterance: Acoustics) -> Recognition:
        transcript = rescorer.transcribe()
        free = self._matcher.match(transcript.text, self._question)
        if self._is_settled(free, transcript, utterance):
            return Recognition((free.transcript,), (Reading(free, 1.0),) if free.intent else ())
        evidence = self._gatherer.evidence(rescorer, free, utterance, earlier=None)
        if _HOPELESS < likeliest(evidence)[1] < _BEYOND_DOUBT:
            slowed = self._matcher.match(rescorer.transcribe_slowed().text, self._question)
            evidence = self._gatherer.evidence(rescorer, slowed, utterance, earlier=contenders(evidence))
        heard = self._judged(evidence, utterance)
        readings = (Reading(heard, 1.0 if heard.certainty is Certainty.SURE else 0.5),) if heard.intent else ()
        return Recognition(tuple(each.transcript for each in evidence.free), readings)

    def _is_settled(self, free: Heard, transcript: Transcript, utterance: Acoustics) -> bool:
        if free.intent is None:
            return utterance.voiced > _LONGEST_SECOND_LOOK
        if free.intent == "players":  # new names have nothing to be compared with, and are read back
            return utterance.distinct
        # One misheard word can be a command by chance ("eight", "wait"), but several hardly can.
        expected = rank(free.intent, free.slots, self._question) in (Rank.ANSWER, Rank.GUESS, Rank.CLAIM)
        if is_drastic(free.intent) or (not expected and len(free.transcript.split()) == 1):
            return False
        return free.certainty is Certainty.SURE and transcript.confidence >= _in_this_room(_PLAIN, utterance)

    def _judged(self, evidence: Evidence, utterance: Acoustics) -> Heard:
        best, chance = likeliest(evidence)
        free = evidence.free[0]
        unprompted = same_meaning(best, free)
        brief = utterance.length < _SHORTEST_INTERRUPTION
        grunt = self._question.unasked and brief and not unprompted and chance < _CONVINCING
        if grunt or chance < self._chance_to_ask(best, utterance):
            understood = free.certainty is Certainty.SURE or intent_named(free.intent).free_text
            if understood and utterance.distinct and not is_noisy(utterance):
                return replace(free, certainty=Certainty.UNSURE)
            return Heard(Certainty.NONE)
        contradicted = free.certainty is Certainty.SURE and chance < _CONVINCING
        speech = utterance.distinct and bool(letters(free.transcript))
        backed = unprompted or (speech and not contradicted and not (self._question.unasked and brief))
        written = unprompted or any(same_meaning(best, other) for other in evidence.prompted)
        to_act = _in_this_room(self._chances_to_act(best, written, utterance), utterance)
        sure = best.certainty is Certainty.SURE and chance >= to_act and backed
        return replace(best, certainty=Certainty.SURE if sure else Certainty.UNSURE)

    def _chance_to_ask(self, heard: Heard, utterance: Acoustics) -> float:
        # A faint sound is more often a token on the table than a word.
        if heard.intent is None or self._question.unasked or not utterance.distinct:
            return _WORTH_INTERRUPTING
        return _in_this_room(_WORTH_ASKING[rank(heard.intent, heard.slots, self._question)], utterance)

    def _chances_to_act(self, heard: Heard, written: bool, utterance: Acoustics) -> tuple[float, float]:
        """The meaning is `written` if some transcript has it."""
        if heard.intent is None or is_drastic(heard.intent):
            return _SURE_IF_DRASTIC
        words = len(heard.transcript.split())
        match rank(heard.intent, heard.slots, self._question):
            case Rank.CLAIM:
                named = written and "player" in heard.slots
                return _SURE_OF_A_NAMED_CLAIM if named else _SURE_OF_A_CLAIM, self._matcher.claim_chance_in_noise
            case Rank.GUESS if words < _WORDS_IN_A_SENTENCE:  # it may be a rhyme, and a wrong guess costs a turn
                return _SURE_OF_A_LONE_GUESS
            case Rank.EVERYDAY | Rank.RARE if words == 1 and (is_noisy(utterance) or not written):
                return _SURE_OF_A_LONE_COMMAND
            case Rank.ANSWER if not written:
                return _SURE_IF_UNWRITTEN
        return _SURE


def _in_this_room(pair: tuple[float, float], utterance: Acoustics) -> float:
    quiet, kitchen = pair
    return quiet + (kitchen - quiet) * noise(utterance)
