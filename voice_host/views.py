"""What screens are given. A view is public: two games that differ only in the secret have the same one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Protocol

from voice_host.messages.heard import Certainty, Heard
from voice_host.messages.lines import Line


class Scene(StrEnum):
    """What the table is doing, for a screen to picture."""

    WELCOME = "welcome"
    NAMES = "names"  # the only scene that needs a text box
    QUESTION = "question"
    LAY_OUT = "lay-out"
    BEAR = "bear"
    LOOK = "look"
    EYES_SHUT = "eyes-shut"
    POINT = "point"
    NAME_IT = "name-it"
    RACE = "race"
    CLAIM = "claim"
    STUDY = "study"
    LAY_DOWN = "lay-down"
    CHECK = "check"
    PAUSED = "paused"
    OVER = "over"


@dataclass(frozen=True)
class Choice:
    """A button: one thing that could be said now."""

    label: Line
    intent: str
    slots: Mapping[str, Any] = field(default_factory=dict)
    primary: bool = False  # what Enter does

    @property
    def heard(self) -> Heard:
        return Heard(Certainty.SURE, self.intent, self.slots)


@dataclass(frozen=True)
class Seat:
    name: str
    score: int  # photos won, or cards left
    album: tuple[str | None, ...] = ()  # None is a photo whose animal nobody reported
    hand: tuple[str, ...] | None = None  # only when the host deals
    away: bool = False
    cub: bool = False
    colour: str | None = None  # the spoken handle, if the name needs one


@dataclass(frozen=True)
class View:
    scene: Scene
    headline: Line
    game: str | None = None
    seats: tuple[Seat, ...] = ()
    player: str | None = None  # who should speak
    guide: str | None = None
    action: str | None = None
    card: tuple[str, ...] = ()  # the confusion card, while it is face up
    left: Line | None = None  # how much of the game remains
    winners: tuple[str, ...] = ()
    choices: tuple[Choice, ...] = ()  # answers to the open question
    commands: tuple[Choice, ...] = ()  # the any-time commands that apply now


@dataclass(frozen=True)
class Frame:
    """A view, and what the loop is doing about it."""

    view: View
    number: int  # of the open question; a tap carries it back
    lang: str
    speaking: bool = False
    listening: bool = False  # for an answer, now
    microphone_closed: bool = False  # the family said to stop listening
    seconds_left: float | None = None  # of a countdown worth showing, when the frame was made
    seconds_total: float | None = None


class Screen(Protocol):
    """The loop calls these from its own thread, so none may block."""

    def show(self, frame: Frame) -> None: ...

    def said(self, text: str) -> None:
        """A caption: the host has begun to say this to the table."""

    def heard(self, heard: Heard) -> None: ...

    def secret(self, animal: str | None) -> None:
        """The guide's animal while the other eyes are shut; None wipes it before this returns."""
