"""What is played."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum


class Cue(StrEnum):
    """The sounds that mark the phases."""

    START = "start"
    LOOK = "look"
    EYES_SHUT = "eyes-shut"
    EYES_OPEN = "eyes-open"
    CHIME = "chime"  # loud enough to hear with hands on ears
    CAMERA = "camera"
    GROWL = "growl"
    CARD = "card"
    MATCH = "match"
    MISS = "miss"
    FANFARE = "fanfare"
    RUSTLE = "rustle"
    DRUM_ROLL = "drum-roll"  # while a guess may still be corrected


@dataclass(frozen=True)
class Speech:
    """Words ready for the voice."""

    text: str
    soft: bool = False  # for the guide's ear alone: never captioned, logged or kept on disk
    seconds: float = 0.0  # padded with silence to last at least this long
