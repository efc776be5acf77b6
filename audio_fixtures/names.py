"""Says each of Zanimatch's 60 names to a listener. Too many to keep as clips, so they are synthesised each time."""

from audio_fixtures.corpus import PLAYERS, mark
from audio_fixtures.voices import staged, synthesise
from voice_host.games.animals import ZANIMATCH_ANIMALS
from voice_host.messages.questions import Expect, question_for


def mark_names(listener, voices):
    """The mark for each (animal, voice)."""
    question = question_for(Expect.ZANIMATCH_CLAIM, PLAYERS)
    return {
        (animal, voice): mark(
            f"animal={animal}", listener.hear_recording(question, [staged(synthesise(animal.replace("-", " "), voice))])
        )
        for animal in ZANIMATCH_ANIMALS
        for voice in voices
    }
