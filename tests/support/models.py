import subprocess
import sys
import threading

import pytest

from tests.support.hub import Hub
from voice_host.hearing.engines.choice import whisper_model


@pytest.fixture(scope="session")
def real_whisper():
    return whisper_model().fetch()


@pytest.fixture
def hub(real_whisper, tmp_path, monkeypatch):
    """An empty cache and an empty home, with the stand-in as their only hub."""
    with Hub() as hub:
        threading.Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", hub.url)
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path / "cache"))
        monkeypatch.setenv("HOME", str(tmp_path / "user"))
        monkeypatch.setenv("LC_ALL", "C.UTF-8")
        monkeypatch.delenv("VOSK_MODEL_PATH", raising=False)
        yield hub
        hub.go_on.set()
        hub.shutdown()


@pytest.fixture
def voice_host():
    def run(*args):
        done = subprocess.run([sys.executable, "-m", "voice_host", *map(str, args)], capture_output=True, text=True)
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return run


@pytest.fixture
def doubting(monkeypatch):
    """However well the first recogniser hears a sentence, Parakeet is asked."""
    monkeypatch.setattr("voice_host.hearing.doubt._BEYOND_DOUBT", 2)
