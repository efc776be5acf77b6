"""Decides what to do about a recogniser's readings: act, ask, or ignore."""

from dataclasses import replace
from typing import NamedTuple

from voice_host.hearing.recogniser import Recognition
from voice_host.language.matcher import Matcher
from voice_host.messages.heard import Certainty, Heard
from voice_host.messages.intents import Stake, intent_named
from voice_host.messages.questions import Question

_TO_ASK = 0.3
_TO_ACT = 0.7
_TO_ACT_IF_DRASTIC = 0.9


class Decision(NamedTuple):
    heard: Heard
    trails_off: bool  # the speaker is likely to go on


def decide(recognition: Recognition, question: Question, matcher: Matcher) -> Decision:
    heard = Heard(Certainty.NONE)
    if recognition.readings and (best := recognition.readings[0]).probability >= _TO_ASK:
        to_act = _TO_ACT_IF_DRASTIC if intent_named(best.heard.intent).stake is Stake.DRASTIC else _TO_ACT
        heard = best.heard if best.probability >= to_act else replace(best.heard, certainty=Certainty.UNSURE)
    # A reading can be sure and yet leave out the last word, which may have been the "no" of a correction.
    covered = len(heard.transcript.split()) if heard.certainty is Certainty.SURE else -1
    texts = [heard.transcript, *(text for text in recognition.transcripts if len(text.split()) > covered)]
    trails_off = any(matcher.completeness(text, question) == "open" for text in texts)
    return Decision(replace(heard, transcript=recognition.transcripts[0]), trails_off)
