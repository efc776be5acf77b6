"""The animals in play survive a recogniser's spelling."""

import pytest

from tests.hearing.questions import GUESS, YES_NO
from voice_host.language.matcher import Matcher


@pytest.mark.parametrize(
    ("question", "heard", "read"),
    [
        (GUESS, "Somebody has taken the links away.", "Somebody has taken the lynx away."),
        (GUESS, "The stag or the owls.", "The stag or the owls."),
        (GUESS, "Sit down, dear.", "Sit down, dear."),
        (YES_NO, "Open the links.", "Open the links."),
    ],
)
def test_a_homophone_that_is_no_everyday_word_becomes_the_animal_when_one_is_wanted(question, heard, read):
    assert Matcher("en").respelt(heard, question) == read
