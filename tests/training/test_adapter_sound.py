"""The voices, rooms and windows that the adapter is trained on, and the files that it ships as."""

from itertools import islice

import numpy as np
import pytest
from safetensors.numpy import load_file

from tests.support.speech import staged, synthesise
from training.adapter import rooms, voices
from training.adapter.alignment import Aligner
from training.adapter.corpus import Corpus, Language, Speech, prepare
from training.adapter.examples import Examples
from training.adapter.phonemes import pronounce
from training.adapter.plan import Plan
from training.adapter.recordings import LANGUAGES, Recording, TrainingError
from training.adapter.splicing import Splicer
from training.adapter.texts import Texts
from voice_host.audio.pcm import RATE
from voice_host.hearing.detection import FRAME
from voice_host.hearing.engines.whisper.convert import ADAPTER_FILE

PITCH = 200
VOWEL = sum(np.sin(2 * np.pi * PITCH * n * np.arange(RATE) / RATE) / n for n in range(1, 20)).astype(np.float32)


def periodicity(samples):
    return np.corrcoef(samples[: -RATE // PITCH], samples[RATE // PITCH :])[0, 1]


def test_a_drawn_out_word_is_longer_at_the_same_pitch():
    drawn = voices.draw_out(VOWEL, 2)
    assert len(drawn) == pytest.approx(2 * len(VOWEL), rel=0.03)
    assert periodicity(drawn) > 0.95


def test_a_whisper_has_no_pitch():
    whispered = voices.whisper(np.random.default_rng(0), VOWEL)
    assert len(whispered) == len(VOWEL)
    assert abs(periodicity(whispered)) < 0.2


def test_a_room_keeps_the_level_and_dies_away():
    rng = np.random.default_rng(0)
    for response in (rooms.room_response(rng) for _ in range(20)):
        assert np.linalg.norm(response) == pytest.approx(1, abs=1e-3)
        assert np.linalg.norm(response[len(response) // 2 :]) < 0.15


def test_pauses_do_not_lower_the_level():
    assert rooms.level(np.pad(VOWEL, 2 * RATE)) == pytest.approx(VOWEL.std(), rel=0.01)


@pytest.fixture(scope="module")
def examples():
    said = ["turtle", "penguin"]
    recording = Aligner().align(staged(synthesise("turtle penguin"), after=0.5), said, pronounce(said, "en"))
    language = Language(
        Texts("en", ["turtle"], [1.0], [], {}, ["pen"], ["tin"]),
        pronounce(["turtle", "pen", "tin", "and"], "en"),
        adults=[recording],
        children=[],
        raised=[recording],
        answers=[[(recording, 0)]],
        splicer=Splicer([recording]),
        synthesised={"phrase": [Speech(synthesise("who is it"), "who is it?")]},
    )
    measured = rooms.room_response(np.random.default_rng(0))
    return Examples(Corpus(dict.fromkeys(LANGUAGES, language), [VOWEL], [measured]), seed=0)


def test_examples_come_from_every_source_as_the_endpointer_cuts_them(examples):
    rng = np.random.default_rng(0)
    drawn = list(islice(examples.draw(rng), 240))
    assert {example.target for example in drawn} >= {" Turtle.", " Penguin.", " Who is it.?", " Pen.", "."}
    assert {example.lang for example in drawn} == set(LANGUAGES)
    cut = [example for example in drawn if example.target != "." and len(example.heard) % FRAME == 0]
    assert len(drawn) / 10 < len(cut) < len(drawn) / 4
    lengths = [np.median([len(each.heard) for each in some if each.target != "."]) for some in (cut, drawn)]
    assert lengths[1] == pytest.approx(lengths[0], rel=0.2)  # the others have the same margins
    for example in drawn:
        assert len(example.heard) == len(example.clean) < 5 * RATE
        assert example.heard.dtype == np.float32
        assert np.isfinite(example.heard).all() and example.heard.any()


def test_the_same_seed_gives_the_same_example(examples):
    first, again, other = (next(examples.draw(np.random.default_rng(seed))).heard for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


def test_held_out_speakers_are_not_trained_on(tmp_path):
    everyone = [Recording(tmp_path, "adult", lang, f"speaker {n}", "word") for lang in LANGUAGES for n in range(100)]
    held_out = [recording for recording in everyone if recording.held_out]
    assert 0 < len(held_out) < len(everyone) / 5
    with pytest.raises(TrainingError, match=r"nothing to train on for: adults speaking en, .* de, noise"):
        prepare(held_out, [], tmp_path, seed=0)


def test_the_shipped_adapter_is_small_and_is_what_its_plan_makes():
    path = ADAPTER_FILE
    changes = load_file(path)
    assert path.stat().st_size <= 4_000_000
    assert all(change.dtype == np.float16 and np.isfinite(change).all() for change in changes.values())
    ranks = {(name.split(".")[1], len(change)) for name, change in changes.items() if name.endswith(".down")}
    assert ranks == {("encoder", Plan.encoder_rank), ("decoder", Plan.decoder_rank)}


def test_the_rate_is_never_nothing_and_ends_near_it():
    plan = Plan()
    rates = [plan.rate(step) for step in range(1, plan.steps + 1)]
    assert min(rates) > 0
    assert rates[-1] < plan.top_rate / 100 < max(rates) <= plan.top_rate
