"""The parts of hearing that need no model."""

from dataclasses import replace

import numpy as np
import pytest

from voice_host.audio.pcm import RATE
from voice_host.hearing.engines.whisper.evidence import Candidate, Evidence
from voice_host.hearing.engines.whisper.judge import WEIGHTS, contenders, features, likeliest
from voice_host.hearing.engines.whisper.priors import Rank
from voice_host.hearing.engines.whisper.rescorer import Score, without_loops
from voice_host.hearing.engines.whisper.shortlist import shortlist
from voice_host.hearing.engines.whisper.spectrum import log_mel, power_spectrum
from voice_host.hearing.profanity import mask_profanity
from voice_host.messages.heard import Certainty, Heard


def guess(animal, heard, text=None):
    meaning = Heard(Certainty.SURE, "animal", {"animal": animal}, text or animal)
    return Candidate(meaning, Rank.GUESS, Score(heard, -15, 0, heard, 0), prompted=0, likeness=0.5, wording=0, lead=0)


NO_MEANING = Candidate(Heard(Certainty.NONE, transcript="you"), None, Score(-30, -5, 0, -30, 0), 0, 1, None, 0)


def evidence(*readings, seconds=0.5, lang="en"):
    return Evidence(readings, (), (), seconds, seconds, 0, lang)


def chance_of(*readings, seconds=0.5):
    heard, chance = likeliest(evidence(*readings, seconds=seconds))
    return heard.slots.get("animal"), chance


def test_a_close_rival_lowers_the_chance_and_another_wording_raises_it():
    deer = guess("deer", -3)
    _, alone = chance_of(deer)
    animal, rivalled = chance_of(deer, guess("bear", -3.5))
    assert animal == "deer"
    assert rivalled < 0.6 < alone < chance_of(deer, guess("deer", -3.5, "stag"))[1]


def test_one_word_does_not_explain_a_long_speech():
    assert chance_of(guess("owl", -6), seconds=4)[1] < chance_of(guess("owl", -6))[1] / 2


def test_no_readings_mean_nothing():
    assert chance_of() == (None, 0)


def test_every_feature_has_a_weight_and_every_weight_a_feature():
    readings = [NO_MEANING, *(replace(guess("owl", -3), rank=rank) for rank in Rank)]
    english, french = (
        {name for row in features(evidence(*readings, lang=lang)) for name in row} for lang in ("en", "fr")
    )
    assert english - {Rank.ANSWER} <= set(WEIGHTS) <= french


def test_a_hopeless_meaning_is_not_scored_again_but_a_transcript_is():
    owl = guess("owl", -2)
    assert contenders(evidence(owl, guess("wolf", -30), NO_MEANING)).readings == (owl, NO_MEANING)


def test_two_spellings_add_up_and_two_looks_average():
    half = Score(*[np.log(0.5)] * 4, tokens=1)
    assert half.either(half).heard == pytest.approx(0)
    assert Score.mean([Score(-1, -2, -3, -4, 1), Score(-3, -2, -1, 0, 1)]) == Score(-2, -2, -2, -2, 1)


@pytest.mark.parametrize(("deepen", "found"), [(True, True), (False, False)])
def test_the_shortlist_looks_past_an_article_that_many_phrases_share(deepen, found):
    article, spoken = 0, 9
    spellings = [[(article, name)] for name in range(1, 12)] + [[(name,)] for name in range(1, 12)]

    def gains(start):
        return np.where(np.arange(12) == (spoken if start else article), 0.0, -9.0)

    chosen = shortlist(spellings, [0] * len(spellings), gains, 4, deepen)
    assert len(set(chosen)) == 4
    assert ([(article, spoken)] in [spellings[index] for index in chosen]) == found


@pytest.mark.parametrize(
    ("text", "folded"),
    [
        ("9 9 9 9", "9"),
        ("Turtle. Turtle. Tur", "Turtle."),
        ("Emma got it. Emma got it.", "Emma got it."),
        ("wolf, no, wolf", "wolf, no, wolf"),
        ("Anna, Ann", "Anna, Ann"),
        ("", ""),
    ],
)
def test_a_loop_is_folded_and_nothing_else(text, folded):
    assert without_loops(text) == folded


def test_a_tone_lands_in_its_mel_band():
    tone = np.sin(2 * np.pi * 1000 * np.arange(RATE) / RATE).astype(np.float32)
    mel = log_mel(power_spectrum(tone), 80, 300)
    assert mel.shape == (80, 300)
    assert mel[:, 50].argmax() == 26  # 1 kHz is 15 mels, and the bands are 0.559 mels apart
    assert mel[:, 200] == pytest.approx(mel.max() - 2)


@pytest.mark.parametrize(
    ("lang", "text", "shown"),
    [("en", "Shit! A peacock passes.", "***! A peacock passes."), ("fr", "Merde, un condor", "***, un condor")],
)
def test_swearing_is_masked(lang, text, shown):
    assert mask_profanity(text, lang) == shown
