"""Every thread posts these to the loop, and does nothing else to it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from voice_host.messages.heard import Heard
from voice_host.messages.lines import Line


@dataclass(frozen=True)
class Answered:
    """Speech or a tap, with the number of the question that was open when it began."""

    heard: Heard
    number: int
    by_voice: bool = False


@dataclass(frozen=True)
class Typed:
    """It answers whichever question is open when its turn comes."""

    text: str


@dataclass(frozen=True)
class Talking:
    """Someone began to speak, or their words have been judged. Timers wait for them."""

    active: bool


@dataclass(frozen=True)
class Notice:
    """Something that the family should know, such as a full disk or a loud room."""

    line: Line


@dataclass(frozen=True)
class NamesChecked:
    """The players' names that the recogniser in use cannot hear."""

    unhearable: frozenset[str]


class Device(StrEnum):
    MICROPHONE = "microphone"
    SPEAKER = "speaker"


@dataclass(frozen=True)
class DeviceChanged:
    device: Device
    working: bool


@dataclass(frozen=True)
class Quit:
    at_once: bool = True  # False at the end of input: the lines before it are played first


Event = Answered | Typed | Talking | Notice | NamesChecked | DeviceChanged | Quit
Post = Callable[[Event], None]
