import json
from dataclasses import dataclass
from pathlib import Path

import pytest

from voice_host.games import wire
from voice_host.games.table import Fact
from voice_host.storage.journal import records

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1"


@dataclass(frozen=True)
class Waved(Fact):
    kind = "waved"
    player: str
    hands: int = 1


def test_a_missing_field_takes_its_default_and_a_default_is_not_written(monkeypatch):
    monkeypatch.setitem(wire.fact_classes(), "waved", Waved)
    record = {"facts": [{"kind": "waved", "player": "Zoë"}, {"kind": "waved", "player": "Leo", "hands": 2}]}
    assert wire.decode(record) == (Waved("Zoë"), Waved("Leo", 2))
    assert wire.encode(wire.decode(record)) == record


@pytest.mark.parametrize(
    "fact",
    [
        {"kind": "novelty"},
        {"kind": "sat-out"},
        {"kind": "guessed", "player": "Leo", "animal": "unicorn"},
        {"kind": "score-set", "player": "Leo", "photos": 10**9},
        {"kind": "sat-out", "player": 3},
        {"kind": "sat-out", "player": "Leo", "until": 3},
        {"kind": "redrawn", "deck": [{"animal": "owl", "back": "move", "shiny": True}]},
    ],
)
def test_what_a_later_release_might_write_is_not_half_understood(fact):
    with pytest.raises(ValueError):
        wire.decode({"facts": [fact]})


@pytest.mark.parametrize("path", sorted(FORMAT_1.glob("*.jsonl")), ids=lambda path: path.stem)
def test_the_first_releases_facts_are_still_written_as_it_wrote_them(path):
    for position, line in enumerate(path.read_bytes().splitlines()[1:], 1):
        assert json.loads(records.entry_line(wire.decode(json.loads(line)), position)) == json.loads(line)
