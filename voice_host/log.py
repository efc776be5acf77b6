"""A small log of faults, devices and timings. It never holds words, names, audio or the secret.

Write to it with `logging.getLogger(__name__)`. Pass an exception as an argument or as `exc_info`, never as text: its
message may quote what was said, so only its type and its place in the code are kept.
"""

import contextlib
import logging
import os
import re
import threading
import traceback
from collections.abc import Iterable, Iterator
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import Any

from voice_host.errors import UsageError

LARGEST_FILE = 250_000  # bytes; one older file is kept beside it

_TECHNICAL = re.compile(
    r"""[\w-]+\.(?:py|cc|cpp|c|h|hpp|rs)(?:",\ line\ |:)\d+  # a place in the source
    | \b[A-Z][A-Za-z]+(?:Error|Exception|Warning)\b | \bstd::\w+
    | \b(?:ERROR|WARNING|Assertion|Aborted|Segmentation\ fault|Illegal\ instruction|Bus\ error|out\ of\ memory)\b""",
    re.VERBOSE,
)
_POSSESSIVE = r"\w+(?=['’]s\b)"  # as in a device called "Emma's headphones"

_root = logging.getLogger("voice_host")
_root.addHandler(logging.NullHandler())  # or warnings would be printed over the screen
_names: set[str] = set()


def path(home: Path) -> Path:
    return home / "voice-host.log"


def conceal(names: Iterable[str]) -> None:
    """Keep these out too where they are part of a device's or a folder's name."""
    _names.update(names)


def technical_part(text: str) -> str:
    """What is safe of a library's own output, which may quote the words that it was given."""
    return " ".join(_TECHNICAL.findall(text))


@contextlib.contextmanager
def kept_in(home: Path) -> Iterator[None]:
    """Log to the home folder, with any exception that ends this block or a thread."""
    handler = _File(path(home), maxBytes=LARGEST_FILE, backupCount=1, encoding="utf-8", delay=True)
    handler.setFormatter(Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    earlier_hook = threading.excepthook

    def thread_failed(fault: threading.ExceptHookArgs) -> None:
        _root.error("A thread failed", exc_info=fault.exc_value)
        earlier_hook(fault)

    _root.addHandler(handler)
    _root.setLevel(logging.INFO)
    threading.excepthook = thread_failed
    try:
        yield
    except UsageError:
        raise  # a wrong call changes nothing on the disk
    except Exception:
        _root.exception("The host stopped")
        raise
    finally:
        threading.excepthook = earlier_hook
        _root.removeHandler(handler)
        with contextlib.suppress(OSError):
            handler.close()


class Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        safe = logging.makeLogRecord({**vars(record), "msg": _unworded(record.msg), "exc_text": None})
        if isinstance(record.args, tuple):
            safe.args = tuple(map(_unworded, record.args))
        text = re.sub(rf"{re.escape(os.path.expanduser('~'))}(?=[/\\])", "~", safe.getMessage())  # noqa: PTH111
        names = (rf"\b{re.escape(name)}\b" for name in sorted(_names, key=len, reverse=True))
        text = re.sub("|".join([*names, _POSSESSIVE]), "*", text, flags=re.IGNORECASE)
        safe.msg, safe.args = "".join(c if c.isprintable() else " " for c in text), None
        return super().format(safe)

    def formatException(self, ei: Any) -> str:
        lines, error, seen = [], ei[1], set()
        while error and id(error) not in seen:
            seen.add(id(error))
            lines.append(f"  {_unworded(error)}")
            for frame in traceback.extract_tb(error.__traceback__):
                lines.append(f"    {'/'.join(Path(frame.filename).parts[-2:])}:{frame.lineno} in {frame.name}")
            error = error.__cause__ or error.__context__
        return "\n".join(lines)


class _File(RotatingFileHandler):
    def _open(self) -> Any:
        Path(self.baseFilename).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        return super()._open()

    def handleError(self, record: logging.LogRecord) -> None:
        """A full disk must not end the game, and the default would print the record's raw arguments."""


def _unworded(value: object) -> object:
    if isinstance(value, OSError) and value.errno:
        return f"{type(value).__name__} ({os.strerror(value.errno)})"
    return type(value).__name__ if isinstance(value, BaseException) else value
