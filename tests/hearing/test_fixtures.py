"""Synthetic speech through the real speech detection, recogniser and matcher.

Three aims are not met yet. Each stands as an expected failure that says by how much, beside a test of what does hold.
"""

from collections import Counter
from contextlib import closing

import pytest

from audio_fixtures import corpus, make
from audio_fixtures.names import mark_names
from audio_fixtures.voices import CHILD, CLEAR
from voice_host.cli.listener import listener_opener
from voice_host.games.animals import ZANIMATCH_ANIMALS
from voice_host.settings import Settings

CLIPS = corpus.read_clips()


@pytest.fixture(scope="module")
def listener():
    with closing(listener_opener(Settings(engine="whisper"), "en")("en")) as listener:
        yield listener


def marks_of(listener, group):
    clips = [clip for clip in CLIPS if clip.group == group]
    return {
        c.path.name: corpus.mark(c.answer, listener.hear_recording(c.question, [c.in_a_quiet_room()])) for c in clips
    }


@pytest.fixture(scope="module")
def marks(listener):
    return {group: marks_of(listener, group) for group in ("synthetic", "chatter", "other-words")}


@pytest.fixture(scope="module")
def names(listener):
    return mark_names(listener, (CLEAR, CHILD, "espeak:en-us+f3"))


def share(marks, *kinds):
    return sum(Counter(marks.values())[kind] for kind in kinds) / len(marks)


def test_the_manifest_is_the_scripts_and_names_every_clip():
    assert {clip.path for clip in CLIPS} == set((corpus.FOLDER / "clips").iterdir())
    assert {clip.text for clip in CLIPS} == {*(line[0] for line in make.ANSWERS + make.CHATTER), *make.NEAR_MISSES}


def short_of_its_aim(reason):
    return pytest.mark.xfail(reason=reason, raises=AssertionError)


def marked(marks, *kinds):
    return {name for name, mark in marks.items() if mark in kinds}


def test_no_answer_or_command_is_mistaken_and_nearly_all_are_understood(marks):
    answers = marks["synthetic"]
    assert not marked(answers, "wrong")
    assert share(answers, "right") >= 0.85, marked(answers, "asked", "missed")
    assert share(answers, "right", "asked") >= 0.92, marked(answers, "missed")


def test_chatter_is_never_acted_on(marks):
    assert not marked(marks["chatter"], "wrong")
    assert len(marked(marks["chatter"], "asked")) <= 1


@short_of_its_aim("1 of 16 is asked about: it names an animal, in eSpeak's raised voice")
def test_chatter_is_ignored(marks):
    assert not marked(marks["chatter"], "wrong", "asked")


def test_no_near_miss_is_acted_on_but_one_that_rhymes_with_turtle(marks):
    assert marked(marks["other-words"], "wrong") <= {"purple__flite-awb.flac"}


@short_of_its_aim("1 of 12 is taken for the turtle")
def test_a_near_miss_is_not_acted_on(marks):
    assert not marked(marks["other-words"], "wrong")


def test_every_zanimatch_name_is_heard_or_asked_about(names):
    assert {animal for animal, _ in marked(names, "right", "asked")} == set(ZANIMATCH_ANIMALS)
    assert share(names, "right") >= 0.8, marked(names, "asked", "missed", "wrong")
    assert share(names, "wrong") <= 0.02, marked(names, "wrong")


@short_of_its_aim("seal and moray eel are asked about in all three voices")
def test_every_zanimatch_name_needs_no_question_in_some_voice(names):
    assert {animal for animal, _ in marked(names, "right")} == set(ZANIMATCH_ANIMALS)
