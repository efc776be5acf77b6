from contextlib import ExitStack, closing
from functools import cache

import pytest

from voice_host.cli.listener import listener_opener
from voice_host.settings import Settings


class Lent:
    """A listener that outlives the host that it is lent to."""

    def __init__(self, listener):
        vars(self)["listener"] = listener
        listener.flush()

    def __getattr__(self, name):
        return getattr(self.listener, name)

    def __setattr__(self, name, value):
        setattr(self.listener, name, value)

    def close(self):
        pass


@pytest.fixture(scope="package")
def listeners():
    """Opens a listener for a language. The English one is loaded only once."""
    open_listener = listener_opener(Settings(engine="whisper"), "en")
    with ExitStack() as stack:
        english = cache(lambda: stack.enter_context(closing(open_listener("en"))))
        yield lambda lang: Lent(english()) if lang == "en" else open_listener(lang)


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"
