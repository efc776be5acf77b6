"""Everything that the dialogue knows."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from voice_host.dialogue.events import Say
from voice_host.games.history import Game
from voice_host.games.table import GameState
from voice_host.messages.events import Device
from voice_host.settings import Settings

if TYPE_CHECKING:
    from voice_host.dialogue.phase import Phase
    from voice_host.dialogue.script import Script


@dataclass(frozen=True)
class Room:
    """What the host has to work with."""

    hard_names: Callable[[tuple[str, ...]], frozenset[str]]  # those that are easily misheard
    colour_names: Callable[[], tuple[str, ...]]  # to call players by when no name can be heard
    languages: tuple[str, ...]
    speaker: bool = False
    microphone: bool = False
    private_screen: bool = False  # one that can show the secret and wipe it
    shows_cards: bool = False
    keys: bool = False  # or taps
    driven: bool = False  # a program reads the events, and passes on the secret in any mode
    no_wait: bool = False


@dataclass(frozen=True)
class Wishes:
    """What the family has asked for, by flag or by voice."""

    game: str | None = None
    players: tuple[str, ...] = ()
    options: frozenset[str] = frozenset()


@dataclass(frozen=True)
class State:
    scripts: Mapping[str, Script]
    room: Room
    settings: Settings  # its language is the one in use
    wishes: Wishes
    seed: int
    phases: tuple[Phase, ...] = ()  # the main one, then the follow-ups that cover it
    game: Game | None = None  # kept after its end, for undo
    saved: Game | None = None  # from an earlier day, until the family takes it up or turns it down
    number: int = 0  # of the open question
    deals: int = 0
    failures: int = 0
    nudges: int = 0
    more_time: bool = False
    dozing: bool = False
    microphone_closed: bool = False
    lost: frozenset[Device] = frozenset()
    handles: tuple[tuple[str, str], ...] = ()
    taught: frozenset[str] = frozenset()
    last_said: tuple[Say, ...] = ()

    @property
    def phase(self) -> Phase:
        return self.phases[-1]

    @property
    def play(self) -> GameState:
        assert self.game is not None
        return self.game.state

    @property
    def script(self) -> Script:
        return self.scripts[self.play.name]

    @property
    def playing(self) -> bool:
        return self.game is not None and not self.game.over

    @property
    def players(self) -> tuple[str, ...]:
        return self.play.table.players if self.game else self.wishes.players

    @property
    def seconds(self) -> float | None:
        """How long after the host stops speaking the open question times out."""
        patient = self.room.no_wait or self.microphone_closed
        return None if patient and not self.phase.beat else self.phase.seconds(self)
