"""Whole games by voice. Leaving a `Host` also checks that it never answered its own voice, and exits cleanly."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.spoken.driver import PLAYERS, Family, Host
from tests.support.rig import until
from tests.support.room import Room
from voice_host import resources
from voice_host.hearing.engines.choice import whisper_model
from voice_host.language.lines import lines_for
from voice_host.messages.lines import line
from voice_host.storage.settings import SettingsFile

SHORT = ("--short", "--seed", "5", "--players", ",".join(PLAYERS))
SHORT_GAME_PHOTOS = 4


def assert_won(over, game):
    scores = over["scores"]
    if game == "photosaphari":
        assert sum(scores.values()) == SHORT_GAME_PHOTOS
        best = max(scores.values())
    else:
        best = 0
    assert over["winners"] == [name for name in scores if scores[name] == best] != []


def test_photosaphari_from_the_first_word_with_a_whispered_secret(room, home):
    timers = {"look_seconds": 1, "first_look_seconds": 1, "eyes_shut_seconds": 60, "answer_seconds": 60}
    with Host(room, home, "--short", "--seed", "5", "--secret", "voice", settings=timers) as host:
        assert_won(Family(host, "photosaphari").play(), "photosaphari")
    secrets = [at for at, event in enumerate(host.events) if event["event"] == "secret"]
    assert len(secrets) >= SHORT_GAME_PHOTOS
    for at in secrets:
        lean_in = max(i for i in range(at) if "lean in" in host.events[i].get("text", "").lower())
        eyes_open = host.expect("say", at, text="Eyes open!")
        captions = " ".join(event.get("text", "") for event in host.events[lean_in:eyes_open])
        assert host.events[at]["animal"] not in captions.lower()
    assert SettingsFile(home, print).load().secret_tested


def play_in(lang, home):
    game, *flags = ("photosaphari",) if lang == "fr" else ("zanimatch", "--cards", "host")
    with Room(echo=True) as room, Host(room, home, *SHORT, *flags, "--no-wait", lang=lang) as host:
        return game, Family(host, game).play(), host.said()


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    """A game is mostly waiting, so two are played at once, each in a room of its own."""
    whisper_model().fetch()
    with ThreadPoolExecutor(2) as pool:
        return {lang: pool.submit(play_in, lang, tmp_path_factory.mktemp(lang)) for lang in resources.languages()}


@pytest.mark.parametrize("lang", resources.languages())
def test_a_game_in_each_language(games, lang):
    game, over, said = games[lang].result()
    assert_won(over, game)
    assert lines_for(lang)(line("hello")) in said


def test_the_host_at_full_volume_does_not_obey_its_own_prompts(room, home):
    """Its greeting ends on "start Zanimatch", its nudges name commands, and the forest plays while it listens."""
    settings = {"volume": 100, "sounds_volume": 100, "look_seconds": 1, "first_look_seconds": 1}
    timers = {"eyes_shut_seconds": 3, "answer_seconds": 3}
    with Host(room, home, *SHORT, settings=settings | timers) as host:
        host.open_question()
        time.sleep(2)
        assert [event["event"] for event in host.events if event["event"] != "say"] == ["waiting"]
        Family(host, "photosaphari").play(until=lambda question: question["expect"] == "done")
        silent_since = len(host.events)
        host.expect("waiting", silent_since, expect="paused")
        assert host.find("heard", silent_since, 1) is None


def test_stop_listening_closes_the_microphone_until_a_key(room, home):
    with Host(room, home, *SHORT, "--game", "photosaphari", "--no-wait", keys=True) as host:
        host.open_question()
        assert room.recorders()
        since = len(host.events)
        host.type("stop listening")
        host.expect("waiting", since)
        until(lambda: not room.recorders())
        since = len(host.events)
        host.type("repeat")
        host.expect("waiting", since)
        Family(host, "photosaphari").play(until=lambda question: question["expect"] == "done")
    assert not any("microphone" in text for text in host.said())
