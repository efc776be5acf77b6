"""A journal's bytes: a line with the format's version, then a line for each entry.

Each entry carries a checksum of itself and its position, so a changed, lost or doubled line is noticed.
"""

import json
import zlib
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from voice_host.games import wire
from voice_host.games.history import Entry, Game

FORMAT = 1
LARGEST_JOURNAL = 2_000_000  # bytes

HEADER = b'{"format":%d}\n' % FORMAT
_NAME_FIELDS = ("player", "players", "cubs", "name")


class NewerFormatError(Exception):
    """A later release wrote this journal."""


@dataclass(frozen=True)
class Replay:
    game: Game | None  # None if not even the first entry is sound
    sound: tuple[bytes, ...]  # the header and the sound entries, as we would write them
    damaged: bool  # something other than a torn last line was wrong


def entry_line(entry: Entry, position: int) -> bytes:
    return _line(wire.encode(entry), position)


def read(data: bytes) -> Replay:
    """Everything up to the first entry that is not sound."""
    whole = data[:LARGEST_JOURNAL].splitlines(keepends=True)
    header, *lines = [line for line in whole if line.strip()] or [b""]
    version = _object(header).get("format")
    if isinstance(version, int) and version > FORMAT:
        raise NewerFormatError
    damaged = len(data) > LARGEST_JOURNAL or (version != FORMAT and not HEADER.startswith(header.rstrip(b"\0")))
    game: Game | None = None
    sound = [HEADER]
    for line in lines:
        try:
            record = _checked(line, len(sound))
            entry = _entry(record)
            game = Game.begin(entry) if game is None else game.after(entry)
        except ValueError:
            # A write that was cut short never reached its line end, and was never announced.
            damaged = damaged or line.endswith((b"\n", b"\r"))
            break
        sound.append(_line(record, len(sound)))
    return Replay(game, tuple(sound), damaged)


def with_name(data: bytes, old: Collection[str], new: str) -> bytes:
    """The journal's sound lines, with `new` for each of a player's names."""

    def renamed(value: Any) -> Any:
        return list(map(renamed, value)) if isinstance(value, list) else new if value in old else value

    lines = [HEADER]
    for position, line in enumerate(read(data).sound[1:], 1):
        record = _checked(line, position)
        for fact in record.get("facts", ()):
            fact.update({field: renamed(fact[field]) for field in _NAME_FIELDS if field in fact})
        lines.append(_line(record, position))
    return b"".join(lines)


def _entry(record: dict[str, Any]) -> Entry:
    try:
        return wire.decode(record)
    except ValueError:  # its checksum fits, so it is no damage but a kind of fact that we do not know yet
        raise NewerFormatError from None


def _line(record: dict[str, Any], position: int) -> bytes:
    return json.dumps({**record, "check": _checksum(record, position)}, separators=(",", ":")).encode() + b"\n"


def _checksum(record: dict[str, Any], position: int) -> str:
    return f"{zlib.crc32(json.dumps([position, record], sort_keys=True).encode()):08x}"


def _checked(line: bytes, position: int) -> dict[str, Any]:
    record = _object(line)
    if record.pop("check", None) != _checksum(record, position):
        raise ValueError("the checksum does not fit")
    return record


def _object(line: bytes) -> dict[str, Any]:
    try:
        value = json.loads(line)
    except (ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}
