"""How one game is hosted. The rest of the dialogue knows a game only through this."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from random import Random
from typing import ClassVar

from voice_host.dialogue.phase import Phase
from voice_host.dialogue.resting import Over
from voice_host.dialogue.state import State
from voice_host.dialogue.turn import Handler, Turn
from voice_host.games.table import CubSet, Facts, GameState, Stopped
from voice_host.messages.lines import Line
from voice_host.views import Choice, View

LENGTHS = ("long", "short")


class Script(ABC):
    rules: ClassVar[type[GameState]]
    options: ClassVar[tuple[tuple[str, ...], ...]]  # each is a group, of which one applies
    live_options: ClassVar[tuple[str, ...]] = ()  # those that may change in mid-game
    commands: ClassVar[Mapping[str, Handler]]  # its own any-time commands, tried before the shared ones
    topics: ClassVar[tuple[str, ...]]  # that "what's ..." explains

    @property
    def name(self) -> str:
        return self.rules.name

    def offers(self, option: str) -> bool:
        return any(option in group for group in self.options)

    def phase(self, state: State) -> Phase:
        """Derived from the game alone, so that undo and resuming need nothing else."""
        return self.phase_in_play(state) if state.playing else Over()

    @abstractmethod
    def phase_in_play(self, state: State) -> Phase: ...

    def question_before_dealing(self, state: State) -> Phase | None:
        return None

    @abstractmethod
    def deal(self, state: State, cubs: tuple[str, ...], rng: Random) -> Facts: ...

    @abstractmethod
    def options_dealt(self, opening: Facts) -> frozenset[str]: ...

    @abstractmethod
    def left(self, state: State) -> Line | None:
        """How much of the game remains, if that is known."""

    @abstractmethod
    def illustrate(self, state: State, view: View) -> View:
        """Add the game's own public parts to a view."""

    @abstractmethod
    def buttons(self, state: State) -> tuple[Choice, ...]:
        """Its own commands that apply now."""

    @abstractmethod
    def set_count(self, turn: Turn, player: str, count: int) -> None: ...

    @abstractmethod
    def sit_out(self, turn: Turn, player: str) -> None: ...

    def join(self, turn: Turn, name: str) -> None:
        turn.record(turn.state.play.join(name))

    def set_cub(self, turn: Turn, player: str, *, cub: bool) -> None:
        turn.record((CubSet(player, cub),))

    def stop(self, turn: Turn) -> None:
        turn.record((Stopped(),))

    def recap(self, turn: Turn) -> None:  # noqa: B027
        """Say what the phase's own prompt would not, to a table that has been away."""


def chosen(state: State, group: tuple[str, ...]) -> str | None:
    return next((option for option in group if option in state.wishes.options), None)
