"""Keeps every test, and every process that one starts, in English and away from the user's own files.

The cache folder is left alone, so that models are fetched once.
"""

import os
import signal

import pytest
from hypothesis import HealthCheck, settings

pytest_plugins = ["tests.support.models", "tests.support.rig"]

# The same examples on every run, and no failure because the machine is busy.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.register_profile("thorough", settings.get_profile("seeded"), derandomize=False, max_examples=3000)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and the processes that tests start and interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


def _use_home(patch, folder):
    for kind in ("DATA", "CONFIG", "STATE"):
        patch.setenv(f"XDG_{kind}_HOME", str(folder / kind.lower()))


@pytest.fixture(scope="session", autouse=True)
def _plain_environment(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("LC_")] + ["LANGUAGE", "VOSK_MODEL_PATH"]:
            patch.delenv(name, raising=False)
        patch.setenv("LANG", "C.UTF-8")
        _use_home(patch, tmp_path_factory.mktemp("shared-home"))
        yield


@pytest.fixture(autouse=True)
def _own_home(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        _use_home(patch, tmp_path_factory.getbasetemp() / f"home-{os.urandom(6).hex()}")
        yield
