"""What is wrong with a settings file, before the file's name is put to it."""

import difflib
from collections.abc import Iterable


class MistakeError(Exception):
    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


def shown(value: object) -> str:
    """The user's text, short and with no control characters, for a message."""
    text = str(value)
    return repr(text if len(text) <= 50 else text[:47] + "...")


def nearest(word: str, valid: Iterable[str]) -> str:
    return difflib.get_close_matches(word, list(valid), n=1, cutoff=0)[0]
