"""Unpacks a downloaded zip, within the limits that docs/models.md states."""

import zipfile
import zlib
from pathlib import Path, PureWindowsPath

from voice_host.models.store import ModelError

MOST_BYTES = 1 << 30  # the small Vosk models unpack to under 300 MB
MOST_FILES = 1000


def unpack(archive: Path, folder: Path) -> None:
    """Write the archive's files into `folder`, without the one folder that may wrap them. zipfile makes no links."""
    try:
        with zipfile.ZipFile(archive) as zipped:
            files = [member for member in zipped.infolist() if not member.is_dir()]
            # zipfile reads no more of a member than its stated size, so the sum is a true bound.
            if len(files) > MOST_FILES or sum(file.file_size for file in files) > MOST_BYTES:
                raise _refusal(archive, "it unpacks to more than any model does")
            paths = [PureWindowsPath(file.filename) for file in files]  # either slash divides, and drives count
            if any(path.anchor or ".." in path.parts for path in paths):  # zipfile would quietly move such a file
                raise _refusal(archive, "it points outside the model's folder")
            wrapped = len({path.parts[:1] for path in paths}) == 1 and all(len(path.parts) > 1 for path in paths)
            for file, path in zip(files, paths, strict=True):
                file.filename = "/".join(path.parts[wrapped:])
            zipped.extractall(folder, files)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, NotADirectoryError, IsADirectoryError):
        raise _refusal(archive, "it is damaged") from None


def _refusal(archive: Path, reason: str) -> ModelError:
    return ModelError(f"{archive.name} was refused: {reason}. Try again later.")
