import os
import pty
import re
import subprocess
import sys

import pytest

from tests.support.room import Room
from voice_host import resources
from voice_host.audio import pcm

DEMO = [sys.executable, "-m", "voice_host", "demo", "--engine", "whisper"]
PATIENCE = 600
QUICK = 'voice = "system"\nspeed = 160'


@pytest.fixture
def no_speaker():
    with Room() as room:
        room.stop()
        yield room.env


def demo(*flags, env=None):
    return subprocess.run([*DEMO, *flags], env=env, capture_output=True, text=True, timeout=PATIENCE, check=False)


def understood_and_spoken(output):
    return [
        int(count) for count in re.search(r"spoke (\d+) times, and the host understood (\d+)", output).groups()[::-1]
    ]


@pytest.mark.slow
def test_photosaphari_is_played_and_written_to_a_file_and_no_game_is_saved(no_speaker, tmp_path):
    out = tmp_path / "Demo Take 1.WAV"
    done = demo("--out", out, "--home", tmp_path / "home", env=no_speaker)
    assert (done.returncode, done.stderr) == (0, "")
    understood, spoken = understood_and_spoken(done.stdout)
    assert understood >= 10 and understood >= 0.7 * spoken
    assert "[sure] start photosaphari" in done.stdout and "] score" in done.stdout
    assert re.search(r"wins|share the win", done.stdout)
    seconds = pcm.read_audio(out)[: -pcm.RATE]
    seconds = seconds[: len(seconds) // pcm.RATE * pcm.RATE].reshape(-1, pcm.RATE)
    assert len(seconds) > 60 and (seconds.std(axis=1) > 0.02).mean() > 0.7
    assert list(tmp_path.iterdir()) == [out]


@pytest.mark.slow
def test_zanimatch_in_another_language_with_the_system_voice(no_speaker, tmp_path):
    (tmp_path / "settings.toml").write_text(QUICK)
    done = demo("--game", "Zanimatch", "--lang", resources.languages()[0], "--home", tmp_path, env=no_speaker)
    assert (done.returncode, done.stderr) == (0, "")
    spoken, understood = map(int, re.findall(r"\d+", done.stdout.splitlines()[-1]))
    assert understood >= 5 and understood >= 0.6 * spoken
    assert len(re.findall(r"^> \[sure\] animal ", done.stdout, re.MULTILINE)) >= 2
    assert "] end_game" in done.stdout


@pytest.mark.slow
def test_it_is_shown_on_a_terminal_and_heard_aloud_and_ctrl_c_ends_it(tmp_path):
    (tmp_path / "settings.toml").write_text(QUICK)
    ours, theirs = pty.openpty()
    with Room() as room, room.record() as tape:
        env = room.env | {"TERM": "xterm", "COLUMNS": "100", "LINES": "30"}
        with subprocess.Popen(
            [*DEMO, "--home", tmp_path], env=env, stdin=theirs, stdout=theirs, stderr=theirs
        ) as process:
            os.close(theirs)
            shown = b""
            while b"Oliver" not in shown:
                shown += os.read(ours, 65536)
            os.write(ours, b"\x03")
            while b"That was the demo" not in shown:
                shown += os.read(ours, 65536)
            assert process.wait(PATIENCE) == 0
        assert (abs(tape.samples) > 0.05).sum() > pcm.RATE
    os.close(ours)
    assert b"\x1b[" in shown


@pytest.mark.parametrize("out", ["missing/demo.wav", "demo.mp3", "folder.wav", "file/demo.wav"])
def test_a_file_that_cannot_be_written_is_refused_before_the_show(tmp_path, out):
    (tmp_path / "folder.wav").mkdir()
    (tmp_path / "file").touch()
    done = demo("--out", tmp_path / out)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
