"""Which machines Parakeet suits, and how it is fetched without slowing a game."""

import logging
import shutil
import sys
import threading
from contextlib import closing
from functools import partial

import psutil

from voice_host import models
from voice_host.errors import HostError
from voice_host.hearing.engines.parakeet.convert import DECODER_FILE, convert
from voice_host.machine import is_a_pi
from voice_host.models import pins
from voice_host.worker import Worker

LANGUAGES = "bg cs da de el en es et fi fr hr hu it lt lv mt nl pl pt ro ru sk sl sv uk".split()  # noqa: SIM905

_LEAST_MEMORY = 3.6e9  # what a machine with 4 GB reports, after the system's own share
_LEAST_DISK = 5e9


def parakeet_model() -> models.Model:
    return models.converted("parakeet", pins.PARAKEET, convert, recipe=DECODER_FILE)


def unsuitable_because() -> str | None:
    """Why it is not offered on this machine. Asked for by name, it is fetched all the same."""
    existing = next(folder for folder in (models.cache_folder(), *models.cache_folder().parents) if folder.exists())
    if is_a_pi():
        return "a Raspberry Pi is too slow for it"
    if psutil.virtual_memory().total < _LEAST_MEMORY:
        return "it needs 4 GB of memory"
    if not parakeet_model().on_disk and shutil.disk_usage(existing).free < _LEAST_DISK:
        return "it needs 5 GB of free disk"
    return None


def fetch_in_background() -> Worker:
    """Closing the worker stops the download, and the next one goes on from there."""
    worker = Worker(partial, _fetch_gently)

    def wait() -> None:
        try:
            with closing(worker):
                worker.call("__call__", timeout=threading.TIMEOUT_MAX)
        except HostError as error:
            logging.getLogger(__name__).warning("Parakeet was not fetched: %s", error)

    threading.Thread(target=wait, name="parakeet-fetch", daemon=True).start()
    return worker


def _fetch_gently() -> None:
    """The process that converts it inherits this priority."""
    if sys.platform == "win32":
        psutil.Process().nice(psutil.IDLE_PRIORITY_CLASS)
    else:
        psutil.Process().nice(19)
    parakeet_model().fetch()
