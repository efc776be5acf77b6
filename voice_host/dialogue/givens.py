"""What a session starts from: the equipment in the room, and what the family has asked for."""

from collections.abc import Callable
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Equipment:
    """What the host has to work with."""

    hard_names: Callable[[tuple[str, ...]], frozenset[str]]  # those that sound like each other or like a word
    colour_names: Callable[[], tuple[str, ...]]  # to call players by when no name can be heard
    languages: tuple[str, ...]
    speaker: bool = False
    microphone: bool = False
    private_screen: bool = False  # one that can show the secret and wipe it
    shows_cards: bool = False
    keys: bool = False  # or taps
    driven: bool = False  # a program reads the events, and passes on the secret in any mode
    no_wait: bool = False
    shows_tokens: bool = False
    alike: Callable[[str], frozenset[str]] = lambda animal: frozenset()  # the animals whose names sound like its own


@dataclass(frozen=True)
class Selection:
    """What the family has asked for, by flag or by voice."""

    game: str | None = None
    players: tuple[str, ...] = ()
    options: frozenset[str] = frozenset()
    carried: frozenset[str] = frozenset()  # the options that were not chosen since the last deal
    away: frozenset[str] = frozenset()  # who was sitting out when the last game ended
    starters: tuple[tuple[str, str], ...] = ()  # ("oldest", name) and the like, where it is known
    renames: tuple[tuple[str, str], ...] = ()  # (old, new) since the last game, for the next one's journal

    def noting_rename(self, old: str, new: str) -> "Selection":
        first = next((was for was, now in self.renames if now == old), old)
        return replace(self, renames=(*(pair for pair in self.renames if pair[0] != first), (first, new)))
