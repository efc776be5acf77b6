from contextlib import closing

import pytest

from voice_host.cli.listener import interpreter_for
from voice_host.hearing.endpointing import Listener
from voice_host.hearing.engines.choice import EngineChoice, open_recogniser
from voice_host.settings import Settings


@pytest.fixture(scope="package")
def whisper(real_whisper):
    return EngineChoice("whisper", real_whisper)


@pytest.fixture(scope="package")
def recogniser(whisper):
    with closing(open_recogniser(whisper, "en")) as recogniser:
        yield recogniser


@pytest.fixture(scope="package")
def interpreter():
    return interpreter_for(Settings(), "en")


@pytest.fixture
def listener(recogniser, interpreter):
    return Listener(recogniser, interpreter)
