import json
import os
import shutil
import threading
from random import Random

import pytest
from click.testing import CliRunner

from tests.storage.test_format_1 import FOLDER
from tests.storage.test_journal import Host, put
from voice_host.cli.album import command
from voice_host.errors import HostError, UsageError
from voice_host.games.album import Album
from voice_host.games.history import Game, Undo
from voice_host.games.photosaphari import facts, moves
from voice_host.games.table import Renamed, Stopped
from voice_host.storage.journal import album, records
from voice_host.storage.settings import SettingsFile

STOP = (Stopped(),)


def safari(players, *wins, then=(STOP,)):
    """A game's entries: each of `wins` is who took a photo, and of what."""
    deal = moves.deal(players, players[:1], Random(1), variant="standard", short=False, secret=None)
    return [deal, (facts.TokensLaid(),), *((facts.PhotoWon(*win),) for win in wins), *then]


def played(home, *games):
    for entries in games:
        earlier = set(home.rglob("*.jsonl"))
        Host(home).play(entries).close()
        (journal,) = set(home.rglob("*.jsonl")) - earlier
        os.utime(journal, (len(earlier) + 1,) * 2)  # the system's clock is too coarse to order them
    return Host(home).album()


def page(album, name):
    child = album.child(name)
    return sorted(child.animals), child.played, child.won


def run(home, *arguments):
    return CliRunner().invoke(command, [*arguments, "--home", str(home)], catch_exceptions=False).output


def everything_in(home):
    return b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file()).decode(errors="replace").lower()


def test_a_child_is_known_in_any_case_or_accents(tmp_path):
    album = played(
        tmp_path,
        safari(("Zoë", "Leo"), ("Zoë", "owl"), ("Zoë", None), ("Leo", "wolf")),
        safari(("LEO", "zoe"), ("LEO", "deer"), ("LEO", "wolf"), ("zoe", "lynx")),
    )
    assert page(album, "ZOÉ") == (["lynx", "owl"], 2, 1)
    assert page(album, "leo") == (["deer", "wolf"], 2, 1)
    assert page(album, "Mia") == ([], 0, 0)
    assert album.last.winners == ("LEO",)
    assert run(tmp_path).splitlines()[0] == "LEO: 2 of 66 animals; played 2, won 1"


def test_an_undone_photo_is_not_in_it_and_an_unfinished_game_gives_only_animals(tmp_path):
    album = played(tmp_path, safari(("Zoë", "Leo"), ("Leo", "owl"), ("Leo", "wolf"), then=[Undo(1)]))
    assert (page(album, "Leo"), album.last) == ((["owl"], 0, 0), None)
    host = Host(tmp_path)
    offered = host.last_unfinished()
    assert host.album() == Album()
    assert host.album().with_game(offered) == album


def test_the_first_releases_games_fill_it(tmp_path):
    shutil.copytree(FOLDER, tmp_path / "games/past")
    expected = json.loads((FOLDER / "expected.json").read_bytes()).values()
    album = Host(tmp_path).album()
    assert {child.name for child in album.children.values()} == {name for game in expected for name in game["scores"]}
    for child in album.children.values():
        assert child.played == sum(game["over"] and child.name in game["scores"] for game in expected)
    animals = set().union(*(child.animals for child in album.children.values()))
    assert "wolf" in animals and len(animals) > 15


def test_a_rename_in_a_game_carries_the_album_unless_the_name_is_another_childs(tmp_path):
    album = played(
        tmp_path,
        safari(("Mia", "Lio", "Ben"), ("Lio", "owl"), ("Lio", "owl"), ("Ben", "deer")),
        safari(("Lio", "Mia"), ("Lio", "wolf"), then=[(Renamed("Lio", "Leo"),), (Renamed("Mia", "Ben"),)]),
    )
    assert set(album.children) == {"leo", "mia", "ben"}
    assert (page(album, "Leo"), page(album, "Ben")) == ((["owl", "wolf"], 1, 1), (["deer"], 1, 0))
    assert album.last.winners == ("Leo",)


def test_each_game_is_replayed_once_and_a_deleted_one_leaves_no_trace(tmp_path, monkeypatch):
    album = played(tmp_path, safari(("Zoë", "Leo"), ("Leo", "owl")), safari(("Mia", "Leo"), ("Mia", "wolf")))
    monkeypatch.setattr(records, "read", None)
    assert Host(tmp_path).album() == album
    max(tmp_path.rglob("*.jsonl"), key=os.path.getmtime).unlink()
    assert set(Host(tmp_path).album().children) == {"zoe", "leo"}
    assert "mia" not in everything_in(tmp_path)


@pytest.mark.parametrize("spoil", [lambda data: data[:-9], lambda data: b"\xff" + data, lambda data: b"[1]\n"])
def test_a_spoilt_index_is_made_again(tmp_path, spoil):
    album = played(tmp_path, safari(("Zoë", "Leo"), ("Leo", "owl")))
    index = tmp_path / "album-index"
    index.write_bytes(spoil(index.read_bytes()))
    assert Host(tmp_path).album() == album
    assert len(list(map(json.loads, index.read_bytes().splitlines()))) == 1


def test_a_start_does_not_wait_for_a_long_first_reading_but_a_question_does(tmp_path, monkeypatch):
    Host(tmp_path).play(safari(("Zoë", "Leo"), ("Leo", "owl"))).close()
    (journal,) = tmp_path.rglob("*.jsonl")
    for copy in range(39):
        shutil.copy(journal, journal.with_stem(str(copy)))
    started, read = threading.Event(), records.read
    monkeypatch.setattr(records, "read", lambda data: started.wait(60) and read(data))
    album = Host(tmp_path).album()
    started.set()
    assert (page(album, "Leo"), album.last.winners) == ((["owl"], 40, 40), ("Leo",))


def test_forgetting_leaves_no_name_anywhere_and_the_others_keep_their_albums(tmp_path):
    SettingsFile(tmp_path, print).remember(players=("Léon", "Mia"), cubs=("Leon",), head_start_offered=("LEON",))
    before = played(
        tmp_path,
        safari(("Lio", "Mia"), ("Mia", "owl")),
        safari(("Lio", "Mia"), ("Lio", "wolf"), then=[(Renamed("Lio", "Léon"),), STOP]),
        safari(("leon", "Mia"), ("Mia", "deer"), then=[]),
        safari(("LEON", "Mia"))[:1],
    )
    damaged = put(tmp_path, b'{"format":1}\n{"facts":[{"players":["L\\u00e9on"', "damaged/old.jsonl")
    anothers = put(tmp_path, b'{"format":2}\n{"players":["Mia"]}\n', "newer.jsonl")
    put(tmp_path, b'{"format":2}\n{"players":["Leon"]}\n', "newer-too.jsonl")
    put(tmp_path, b"Leon", ".draft.jsonl")
    assert run(tmp_path, "forget", "LÉON") == "LÉON is forgotten. Saved games changed: 6.\n"
    assert not any(name in everything_in(tmp_path) for name in ("leon", "léon", "u00e9on", '"lio'))
    after = Host(tmp_path).album()
    assert after.children == before.without("leon").children == {"mia": before.child("Mia")}
    assert after.last.winners == before.without("leon").last.winners == ("?",)
    assert (damaged.exists(), anothers.exists(), Host(tmp_path).last_unfinished()) == (False, True, None)
    assert SettingsFile(tmp_path, print).load().players == ("Mia",)


def test_two_children_of_one_game_can_be_forgotten_and_an_animals_name_is_a_name(tmp_path):
    played(tmp_path, safari(("wolf", "Leo", "Mia"), ("Mia", "wolf")))
    run(tmp_path, "forget", "Wolf")
    run(tmp_path, "forget", "Leo")
    assert run(tmp_path) == "Mia: 1 of 66 animals; played 1, won 1\n"
    with pytest.raises(UsageError, match="Nobody called"):
        run(tmp_path, "forget", "?")


def test_a_host_forgets_a_child_of_its_last_game_and_plays_on(tmp_path):
    host = Host(tmp_path).play(safari(("Zoë", "Leo"), ("Leo", "owl")))
    with pytest.raises(HostError, match="has one of that child's games open"):
        run(tmp_path, "forget", "Leo")
    host.forget("leo")
    host.play(entries := safari(("Zoë", "Mia"), then=[]))
    host.forget("Leo")
    host.close()
    assert ("leo" in everything_in(tmp_path), host.notices) == (False, [])
    assert Host(tmp_path).last_unfinished() == Game.begin(entries[0]).after(entries[1])


def test_a_host_says_so_when_it_cannot_forget(tmp_path):
    other = Host(tmp_path).play(safari(("Zoë", "Leo"), then=[]))
    (host := Host(tmp_path)).forget("Leo")
    other.close()
    assert host.notices == ["storage-cannot-forget"]


def test_a_parent_joins_two_spellings_but_not_two_children(tmp_path):
    played(tmp_path, safari(("Lio", "Mia"), ("Lio", "owl")), safari(("Leo", "Mia"), ("Leo", "wolf")))
    run(tmp_path, "rename", "lio", "Leo")
    assert page(album.read_album(album.Folder(tmp_path)), "Leo") == (["owl", "wolf"], 2, 2)
    for new in ("mia", "!!", "A, B", "a" * 41):
        with pytest.raises(UsageError):
            run(tmp_path, "rename", "Leo", new)
