from contextlib import closing

import pytest

from voice_host.hearing.endpointing import Listener
from voice_host.hearing.engines.choice import choose, open_recogniser
from voice_host.language.matcher import Matcher


@pytest.fixture(scope="package")
def whisper():
    return choose("whisper", None, "en")


@pytest.fixture(scope="package")
def recogniser(whisper):
    with closing(open_recogniser(whisper, "en")) as recogniser:
        yield recogniser


@pytest.fixture
def listener(recogniser):
    return Listener(recogniser, Matcher("en"))
