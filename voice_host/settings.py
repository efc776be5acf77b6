"""Everything that a family can set, with its default."""

from collections.abc import Mapping
from dataclasses import dataclass, field

RANGES = {"speed": (60, 160), "volume": (10, 100), "secret_volume": (1, 100), "sounds_volume": (0, 100)}


@dataclass(frozen=True)
class Settings:
    language: str = ""  # empty: the system's
    microphone: str = ""  # part of a device's name; empty: the system's default
    speaker: str = ""
    engine: str = "auto"
    model: str = ""
    voice: str = "auto"  # auto, piper or system
    voice_name: str = ""  # empty: the language's default
    speed: int = 100  # percent
    volume: int = 80  # this and the next two: percent of full scale
    secret_volume: int = 15
    sounds_volume: int = 60
    echo_seconds: float = 0.2
    look_seconds: float = 8
    first_look_seconds: float = 12
    eyes_shut_seconds: float = 8
    answer_seconds: float = 15
    no_match_seconds: float = 20
    players: tuple[str, ...] = ()  # last time's
    cubs: tuple[str, ...] = ()
    secret_tested: bool = False
    words: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # animal id to the family's own names for it
