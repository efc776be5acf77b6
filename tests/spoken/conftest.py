import pytest

from tests.support.room import Room
from voice_host.hearing.engines.choice import whisper_model


@pytest.fixture
def room():
    """The microphone always hears the host."""
    whisper_model().fetch()
    with Room(echo=True) as room:
        yield room


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"
