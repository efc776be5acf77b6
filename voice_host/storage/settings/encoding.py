"""Reads bytes as text editors save them, and writes them back the same way."""

import codecs
import contextlib
import re
from dataclasses import dataclass

from voice_host.storage.settings.mistake import MistakeError

_MARKS = {  # UTF-32's marks begin like UTF-16's, so they come first
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_LINE_END = re.compile("\r*\n|[\r\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f]")
# Any bytes decode as Windows-1252. These are the traces of another code page, or of UTF-8 mixed in.
_NOT_WESTERN = re.compile(r"[a-z][À-ÞŠŽŸŒ]|[À-ÿ]{3}|[ÂÃâ][^\x00-\x7fÀ-ÿ]|[†‡ˆ‰˜ƒ¹³¥£¯]|[a-z][‘•—›¿]\B|[a-z]¿")
_SAVE_AS_UTF8 = "Save it again as plain text, with the encoding UTF-8."


@dataclass(frozen=True)
class Style:
    """How a file was saved."""

    encoding: str = "utf-8"
    mark: bytes = b""
    line_end: str = "\n"

    def encode(self, text: str) -> bytes:
        """The bytes in this style, or in UTF-8 if Windows-1252 cannot hold a new name."""
        saved = text.replace("\n", self.line_end)
        with contextlib.suppress(UnicodeEncodeError, MistakeError):
            data = self.mark + saved.encode(self.encoding)
            if decode(data)[0] == text:
                return data
        return saved.encode("utf-8-sig")


def decode(data: bytes) -> tuple[str, Style]:
    """The text, with plain line ends."""
    if data.startswith(b"{\\rtf"):
        raise MistakeError("It was saved as rich text (RTF). In TextEdit, choose Format > Make Plain Text, and save.")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise MistakeError(f"It was saved as a word processor's document. {_SAVE_AS_UTF8}")
    mark = next((mark for mark in _MARKS if data.startswith(mark)), b"")
    encoding = _MARKS.get(mark) or _guess_encoding(data)
    try:
        saved = data.removeprefix(mark).decode(encoding)
    except UnicodeDecodeError:
        raise MistakeError(f"Its encoding is damaged or unknown. {_SAVE_AS_UTF8}") from None
    text = _LINE_END.sub("\n", saved)
    if odd := _CONTROL.search(text) or (_NOT_WESTERN.search(text) if encoding == "cp1252" else None):
        raise MistakeError(f"Its encoding is damaged or unknown. {_SAVE_AS_UTF8}", text.count("\n", 0, odd.start()) + 1)
    line_end = next((end for end in ("\r\n", "\n", "\r") if end in saved), "\n")
    return text, Style(encoding, mark, line_end)


def _guess_encoding(data: bytes) -> str:
    if 0 in data[:2]:
        return "utf-16-le" if data[0] else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"
