"""Turns keystrokes into a line of text and a few commands."""

import re
import unicodedata
from enum import Enum, auto

from voice_host.messages.heard import LONGEST_TYPED_LINE

ESCAPE = "\x1b"

# An arrow or function key, Alt with a letter, a line end, or one character.
_KEYSTROKE = re.compile(r"\x1b\[\[?[0-?]*[ -/]*[@-~]?|\x1bO.|\x1b[ -~]|\r\n|.", re.DOTALL)
_QUIT = ("\x03", "\x04")
_ENTER = ("\r", "\n", "\r\n")
_BACKSPACE = ("\x7f", "\x08")
_ERASE_LINE = "\x15"
_ERASE_WORD = "\x17"


class Key(Enum):
    GO = auto()
    PAUSE = auto()
    QUIT = auto()


class LineEditor:
    def __init__(self) -> None:
        self.text = ""

    def feed(self, keys: str) -> list[Key | str]:
        """The commands and finished lines that these keystrokes make."""
        results = (self._press(key) for key in _KEYSTROKE.findall(keys))
        return [result for result in results if result]

    def _press(self, key: str) -> Key | str | None:
        if key in _QUIT:
            return Key.QUIT
        if key == ESCAPE:
            return Key.PAUSE
        if key in _ENTER or (key == " " and not self.text):
            finished, self.text = self.text, ""
            return finished or Key.GO
        if key in _BACKSPACE:
            self._erase_letter()
        elif key == _ERASE_LINE:
            self.text = ""
        elif key == _ERASE_WORD:
            self.text = re.sub(r"\S*\s*$", "", self.text, count=1)
        elif key == "\t" and self.text:
            self._add(" ")
        elif len(key) == 1 and unicodedata.category(key) != "Cc":
            self._add(key)
        return None

    def _add(self, character: str) -> None:
        # One character past the limit is kept, so that the loop refuses the line and does not act on its start.
        if len(self.text) <= LONGEST_TYPED_LINE:
            self.text += character

    def _erase_letter(self) -> None:
        while self.text and unicodedata.combining(self.text[-1]):
            self.text = self.text[:-1]
        self.text = self.text[:-1]
