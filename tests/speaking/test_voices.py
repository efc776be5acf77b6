import signal
import subprocess
import time

import numpy as np
import pytest

from tests.support.processes import children_with
from tests.support.rig import PATIENCE, until
from voice_host import models, resources
from voice_host.messages.events import Notice
from voice_host.messages.lines import line
from voice_host.settings import Settings
from voice_host.speaking import SOUND_RATE, piper, text
from voice_host.speaking.renderer import Cache, Renderer
from voice_host.speaking.voices import system_voice, wanted_piper_voice

ENGLISH = resources.pack("en")["piper_voice"]
needs_piper = pytest.mark.skipif(not piper.installed(), reason="the piper extra is not installed")


@pytest.fixture
def renderer():
    made = []

    def make(lang="en", **settings):
        events = []
        made.append(Renderer(Settings(**settings), lang, events.append))
        return made[-1], events

    yield make
    for one in made:
        one.close()


def rendered(renderer, piece):
    return renderer.order([piece])[0].result(PATIENCE)


def process_with(library):
    return next(iter(children_with(library)), None)


@pytest.mark.parametrize(
    ("said", "pieces"),
    [
        ("The wolf! One photo for Zoë.  Who's next?", ["The wolf!", "One photo for Zoë.", "Who's next?"]),
        ("Three, two, one, eyes open!", ["Three, two, one, eyes open!"]),
        ("Dis « fini ! » Et après ? Voilà.", ["Dis « fini ! »", "Et après ?", "Voilà."]),
        ('Say "done." Then wait.', ['Say "done."', "Then wait."]),
        ("PHOTOSAPHARI or Zanimatch?", ["photo safari or zanny match?"]),
        ("Well done, [[h@loU]] <b>!", ["Well done, h@loU b !"]),
        ("… ?", []),
        (
            "Emma, put every one of the animals back in the box, then shake it as hard as you can.",
            ["Emma, put every one of the animals back in the box,", "then shake it as hard as you can."],
        ),
    ],
)
def test_a_line_is_cut_into_pieces(said, pieces):
    assert text.pieces(said, "en") == pieces


def test_no_piece_is_long_whatever_the_line():
    assert max(map(len, text.pieces("word " * 500 + "x" * 500, "en"))) <= 100


@pytest.mark.parametrize(
    ("word", "phonemes"),
    [
        ("Photosaphari", "fˈoʊɾoʊ sɐfˈɑːɹ"),
        ("Zanimatch", "zˈæni mˈætʃ"),
        ("lynx", "lˈɪŋks"),
        ("oryx", "ˈɔːɹɪks"),
        ("macaque", "məkˈæk"),
    ],
)
def test_the_hard_words_have_the_right_sounds(word, phonemes):
    command = ["espeak-ng", "-q", "--ipa", "-v", "en-us", *text.pieces(word, "en")]
    assert subprocess.check_output(command, encoding="utf-8").startswith(phonemes)


@pytest.mark.parametrize("lang", resources.languages())
def test_the_system_voice_is_trimmed_levelled_and_follows_each_change_of_speed(lang):
    voice = system_voice(lang)
    lengths = []
    for speed in (100, 60, 160, 100, 60, 160):
        samples = voice.render("12, 345.", speed)
        lengths.append(len(samples))
        edge = SOUND_RATE // 20
        assert samples[:edge].any() and samples[-edge:].any()
        assert 0.08 < samples.std() < 0.19 and abs(samples).max() < 1
    voice.close()
    assert lengths[1] > 1.3 * lengths[0] > 1.3**2 * lengths[2]
    assert lengths[3:] == pytest.approx(lengths[:3], rel=0.05)


def test_a_system_voice_is_chosen_by_name_and_an_unknown_name_gives_the_default():
    sounds = {}
    for name in ("", "no such voice", "Scotland", "EN-GB", "en-us+whisper"):
        voice = system_voice("en", name)
        sounds[name] = voice.render("Look carefully at the animals.").tobytes()
        voice.close()
    assert sounds[""] == sounds["no such voice"]
    assert len(set(sounds.values())) == 4


def test_the_cache_drops_what_was_used_longest_ago():
    cache = Cache(most_bytes=500)
    for name in "ab":
        cache.put(name, np.full(100, 0.5, np.float32))
    assert cache.get("a") == pytest.approx(np.full(100, 0.5), abs=1e-4)
    cache.put("c", np.zeros(100, np.float32))
    assert [cache.get(name) is not None for name in "abc"] == [True, False, True]


def test_a_prefetched_piece_is_ready_when_it_is_ordered(renderer):
    voice, _ = renderer(voice="system")
    voice.prefetch(["Likely.", "Less likely."])
    for number in range(4):  # the renderer takes a prefetched piece whenever it has no order
        rendered(voice, f"Meanwhile, {number}.")
        time.sleep(0.1)
    process_with("libespeak").suspend()
    assert [result.done() for result in voice.order(["Likely.", "Less likely."])] == [True, True]


@pytest.mark.parametrize("how", [pytest.param(signal.SIGSTOP, marks=pytest.mark.slow), signal.SIGKILL])
def test_a_hung_or_crashed_voice_is_restarted_and_the_line_is_still_said(renderer, how):
    voice, events = renderer(voice="system")
    rendered(voice, "Hello.")
    process_with("libespeak").send_signal(how)
    assert len(rendered(voice, "Still here.")) > SOUND_RATE / 3
    assert events == []


@pytest.mark.parametrize(
    ("settings", "lang", "wanted"),
    [
        ({}, "en", ENGLISH),
        ({"voice": "system"}, "en", None),
        ({"voice_name": "en_GB-cori-high"}, "en", "en_GB-cori-high"),
        ({"voice_name": "fr_FR-siwis-medium"}, "en", ENGLISH),
        ({"voice_name": "Samantha"}, "en", None),
        ({"voice": "piper", "voice_name": "Samantha"}, "en", ENGLISH),
    ],
)
def test_which_piper_voice_the_settings_ask_for(settings, lang, wanted):
    assert wanted_piper_voice(Settings(**settings), lang) == wanted


@pytest.mark.slow
@needs_piper
def test_piper_takes_over_from_the_system_voice_and_comes_back_after_a_crash(renderer):
    models.piper_voice(ENGLISH)
    voice, events = renderer()
    assert len(rendered(voice, "While it loads."))
    until(lambda: voice.voices.best.name == ENGLISH)
    until(lambda: not process_with("libespeak-ng.so"))
    assert 0.5 < len(rendered(voice, "One photo for Emma.")) / SOUND_RATE < 3
    crashed = process_with("onnxruntime")
    crashed.kill()
    assert len(rendered(voice, "Nothing is skipped."))
    until(lambda: voice.voices.best.name == ENGLISH and process_with("onnxruntime") not in (None, crashed))
    assert events == []


@pytest.mark.slow
@needs_piper
def test_piper_keeps_no_telemetry(renderer, tmp_path, monkeypatch):
    models.piper_voice(ENGLISH)
    monkeypatch.setenv("VOICE_HOST_MODELS", str(models.cache_folder()))
    for name in ("HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    voice, _ = renderer()
    until(lambda: voice.voices.best.name == ENGLISH)
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == []


@pytest.mark.parametrize(("setting", "notices"), [("auto", []), ("piper", [Notice(line("sound-plain-voice"))])])
def test_the_system_voice_speaks_when_pipers_cannot_be_had(renderer, tmp_path, monkeypatch, capfd, setting, notices):
    (tmp_path / "file").touch()
    monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path / "file" / "models"))
    voice, events = renderer(voice=setting)
    assert voice.voices.settled.wait(PATIENCE)
    assert len(rendered(voice, "Hello."))
    assert events == notices
    assert capfd.readouterr() == ("", "")
