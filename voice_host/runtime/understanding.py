"""A second reading of words that matched nothing, which needs both the language and the state."""

from dataclasses import replace

from voice_host import dialogue
from voice_host.dialogue import Source, State, Utterance
from voice_host.language.interpreter import Interpreter
from voice_host.messages.heard import Certainty, Heard


def understand(heard: Heard, source: Source, state: State, interpreter: Interpreter) -> Utterance:
    if heard.certainty is not Certainty.NONE:
        return Utterance(heard, source)
    if interpreter.is_hesitation(heard.transcript):
        return Utterance(replace(heard, transcript=""), source)  # a child thinking aloud has not had a try
    question = dialogue.question_beneath(state)
    beneath = interpreter.match(heard.transcript, question) if question else None
    return Utterance(heard, source, beneath if beneath and beneath.intent else None)
