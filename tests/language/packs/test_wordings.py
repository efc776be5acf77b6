"""What families say in each language, through its pack."""

from pathlib import Path

import pytest

from tests.language.test_wordings import heard_of, question_of
from voice_host.language.matcher import Matcher

TABLES = sorted(Path(__file__).parent.glob("*.txt"))
MATCHERS = {table.stem: Matcher(table.stem) for table in TABLES}


def wordings():
    for table in TABLES:
        for row in table.read_text(encoding="utf-8").splitlines():
            if row.startswith("["):
                question = question_of(row)
            elif row and not row.startswith("#"):
                text, meaning = row.split(" => ")
                yield pytest.param(table.stem, question, heard_of(text, meaning), id=f"{table.stem}: {text}")


@pytest.mark.parametrize(("lang", "question", "expected"), list(wordings()))
def test_wording(lang, question, expected):
    assert MATCHERS[lang].match(expected.transcript, question) == expected


@pytest.mark.parametrize(
    ("lang", "names", "hard"),
    [
        ("fr", ["Tom", "Noé", "Lou", "Jeanne"], {"Lou"}),
        ("es", ["Mía", "León", "Carmen"], {"León"}),
        ("de", ["Wolf", "Ben", "Emma"], {"Wolf"}),
    ],
)
def test_only_a_name_that_sounds_like_an_animal_or_an_answer_needs_a_colour(lang, names, hard):
    assert MATCHERS[lang].hard_names(names) == hard
