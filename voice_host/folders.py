"""Where the host keeps things on this system. Nothing here creates a folder."""

import os
from pathlib import Path

import platformdirs

from voice_host.errors import UsageError

_APP = "voice-host"


def home_folder(flag: Path | None) -> Path:
    """The folder for settings and saved games."""
    # os.path answers where pathlib raises: for an unknown ~user, or a folder that we may not enter.
    home = Path(os.path.expanduser(flag or platformdirs.user_data_path(_APP, appauthor=False))).absolute()  # noqa: PTH111
    for path in (home, *home.parents):
        if os.path.lexists(path) and not os.path.isdir(path):  # noqa: PTH112
            raise UsageError(f"{path} is not a folder. Give --home a folder for the settings and saved games.")
    return home


def cache_folder() -> Path:
    """The folder for what can be fetched or made again."""
    return platformdirs.user_cache_path(_APP, appauthor=False)


def config_folder() -> Path:
    """The user's folder for other programs' configuration, systemd's among them."""
    return platformdirs.user_config_path()
