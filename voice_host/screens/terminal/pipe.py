"""Typed lines from a pipe or a file."""

import codecs
import io
import os
import re
import threading
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from typing import IO, Any

from voice_host.messages.events import Post, Quit, Typed
from voice_host.messages.heard import LONGEST_TYPED_LINE

_CHUNK = 65536
_KEPT_CHARACTERS = LONGEST_TYPED_LINE + 1  # enough for the loop to see that the line is too long
_KEPT_BYTES = 4 * _KEPT_CHARACTERS + len(codecs.BOM_UTF8)
_LINE_END = re.compile(rb"\r\n|\r|\n")


def read_lines(stream: IO[Any], post: Post, *, quit_at_end: bool = False) -> threading.Thread:
    """Post each line of the stream as Typed, from a thread that never holds up the exit."""

    def read() -> None:
        with suppress(OSError, ValueError):  # a broken or closed stream has ended
            for raw in _lines(_as_utf8(_chunks(stream))):
                post(Typed(_decode(raw)))
        if quit_at_end:
            post(Quit(at_once=False))

    thread = threading.Thread(target=read, name="typed-lines", daemon=True)
    thread.start()
    return thread


def _chunks(stream: IO[Any]) -> Iterator[bytes]:
    try:
        descriptor = stream.fileno()
    except io.UnsupportedOperation:
        while chunk := stream.read(_CHUNK):
            yield chunk.encode(errors="replace") if isinstance(chunk, str) else chunk
    else:
        # A thread that waits inside a buffered reader holds its lock, and Python then aborts at exit.
        yield from iter(lambda: os.read(descriptor, _CHUNK), b"")


def _as_utf8(chunks: Iterator[bytes]) -> Iterable[bytes]:
    """Notepad and PowerShell may write UTF-16."""
    first = next(chunks, b"")
    whole = chain([first], chunks)
    if first.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return (text.encode() for text in codecs.iterdecode(whole, "utf-16", "replace"))
    return whole


def _lines(chunks: Iterable[bytes]) -> Iterator[bytes]:
    begun = b""
    after_return = False
    for chunk in chunks:
        *ended, rest = _LINE_END.split(chunk.removeprefix(b"\n") if after_return else chunk)
        after_return = chunk.endswith(b"\r")
        for piece in ended:
            yield (begun + piece)[:_KEPT_BYTES]
            begun = b""
        begun = (begun + rest)[:_KEPT_BYTES]
    if begun:
        yield begun


def _decode(raw: bytes) -> str:
    try:
        text = raw.decode("utf-8-sig", "replace" if len(raw) == _KEPT_BYTES else "strict")
    except UnicodeDecodeError:
        text = raw.decode("cp1252", "replace")
    return text[:_KEPT_CHARACTERS]
