"""Shouts, whispers, cries, and pauses that change the sense."""

import numpy as np
import pytest

from tests.hearing.questions import PLAYERS, VERDICT, YES_NO
from tests.hearing.test_listener import meanings, spoken
from tests.support.host import host_for
from tests.support.speech import staged, synthesise
from voice_host.audio.pcm import RATE
from voice_host.language.context import Context
from voice_host.messages.questions import Expect, question_for
from voice_host.messages.utterance import Acoustics, Hypothesis, Utterance

NUMBER, READY = (question_for(expect, PLAYERS, "photosaphari") for expect in (Expect.NUMBER, Expect.READY))
NUMBERS = {"two": 2, "three": 3, "five": 5, "seven": 7}


def shouted(text):
    return np.clip(8 * synthesise(text, "flite:rms@1.3"), -1, 1)


def whispered(text):
    """Noise with the word's formants, and no pitch."""
    speech, size, rng = synthesise(text), 96, np.random.default_rng(0)
    sound, taper = np.zeros(len(speech), np.float32), np.hanning(size)
    for at in range(0, len(speech) - size, size // 4):
        strengths = np.abs(np.fft.rfft(np.diff(speech[at : at + size + 1]) * taper))
        sound[at : at + size] += np.fft.irfft(strengths * np.exp(2j * np.pi * rng.random(len(strengths)))) * taper
    return sound * np.float32(0.05 / np.abs(sound).max())


def cry(pitch):
    """Wails that rise and fall, with a baby's formants."""
    swell = np.sin(np.linspace(0, np.pi, int(0.8 * RATE))) ** 0.5
    turns = 2 * np.pi * np.cumsum(pitch * (0.8 + 0.3 * swell)) / RATE
    gains = {
        n: sum(np.exp(-(((n * pitch - hertz) / 500) ** 2)) for hertz in (1100, 3300)) + 0.2 / n for n in range(1, 11)
    }
    wail = (0.1 * swell * sum(gain * np.sin(n * turns) for n, gain in gains.items())).astype(np.float32)
    return staged(wail, 0.4, wail, 0.4, wail)


@pytest.mark.parametrize("manner", [shouted, whispered])
def test_a_number_is_heard_or_asked_about_however_it_is_said(listener, manner):
    heard = {number: meanings(listener, NUMBER, staged(manner(text))) for text, number in NUMBERS.items()}
    assert all(slots == {"number": n} for n, all_ in heard.items() for how, _, slots in all_ if how == "sure"), heard
    assert sum(slots == {"number": n} for n, all_ in heard.items() for *_, slots in all_) >= 3, heard


@pytest.mark.parametrize("pitch", [380, 450, 520])
def test_a_cry_is_no_answer(listener, pitch):
    assert not [intent for _, intent, _ in meanings(listener, YES_NO, cry(pitch)) if intent]


@pytest.mark.parametrize(("like_speech", "intent"), [(0.35, None), (0.99, "no")])
def test_a_loud_sound_that_passes_for_a_word_needs_to_be_like_a_voice_too(like_speech, intent):
    """The scores are those of a real cry."""
    scores = {"score": -2.9, "letters": 1.8}
    free = Hypothesis("whisper", "No.", scores | {"weakest": -2.9, "mean": -1.5, "no speech": 0, "best letters": 1.8})
    hinted = Hypothesis("whisper", "no", scores | {"share": -0.1, "tokens": 0.7, "transcribed": 1}, hinted=True)
    utterance = Utterance((free, hinted), Acoustics(voiced=0.26, clarity=40, speech=like_speech))
    assert host_for().interpreter.hear(utterance, YES_NO, Context()).intent == intent


@pytest.mark.parametrize(
    "parts", [("don't", 0.5, "end the game"), ("not", 1.5, "ready"), ("do not", 2.0, "start again")]
)
def test_a_pause_after_a_negation_ends_nothing(listener, parts):
    assert {intent for _, intent, _ in meanings(listener, READY, spoken(*parts))} <= {None, "more_time"}


@pytest.mark.parametrize(("more", "scorer"), [("wrong", None), ("no, Emma", "Emma"), ("well done", "Oliver")])
def test_words_within_a_breath_are_part_of_the_verdict(listener, more, scorer):
    heard = meanings(listener, VERDICT, spoken("Oliver got it", 0.5, more))
    scorers = [slots["player"] for certainty, intent, slots in heard if (certainty, intent) == ("sure", "got_it")]
    assert scorers == [scorer] * bool(scorer)
