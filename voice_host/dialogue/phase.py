"""One thing that the host is waiting for."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from voice_host.dialogue.labels import choice
from voice_host.games.table import Fact
from voice_host.messages.heard import Heard
from voice_host.messages.lines import Line, line
from voice_host.messages.questions import Expect
from voice_host.views import Choice, Scene

if TYPE_CHECKING:
    from voice_host.dialogue.state import State
    from voice_host.dialogue.turn import Turn

# Laying out tokens or pointing in turn takes longer than saying a word.
HANDS_BUSY = 3
SECONDS_BEFORE_DOZING = 120


@dataclass(frozen=True)
class Phase(ABC):
    expect: ClassVar[Expect]
    scene: ClassVar[Scene] = Scene.QUESTION
    direct: ClassVar[bool] = False  # someone has just been asked, so words that make no sense get a reply
    patience: ClassVar[float] = 1
    counts_down: ClassVar[bool] = False  # screens show its timer

    @property
    def beat(self) -> bool:
        """A beat needs no answer: it ends by itself."""
        return False

    @abstractmethod
    def ask(self, state: State) -> Line:
        """The question in few words: the headline, and the reminder after an interruption."""

    def enter(self, turn: Turn) -> None:
        turn.say(self.ask(turn.state))

    def hear(self, turn: Turn, heard: Heard) -> bool:
        """Act on an answer. False leaves it to the any-time commands."""
        return False

    def help(self, state: State) -> Line | None:
        return None

    def whose_turn(self, state: State) -> Line | None:
        player = self.player(state) or (state.play.table.turn if state.playing else None)
        return line("whose-turn", player=player) if player else None

    def offer(self, state: State) -> Line | None:
        """A way out, for when a nudge has not helped."""
        return self.help(state)

    def give_up(self, turn: Turn) -> None:
        """Two tries have brought nothing usable."""
        turn.prompt(self.offer(turn.state) or self.ask(turn.state))

    def seconds(self, state: State) -> float | None:
        return state.settings.answer_seconds * self.patience * (2 if state.more_time else 1)

    def time_up(self, turn: Turn) -> bool:
        """False leaves the silence to the usual nudges."""
        return False

    def player(self, state: State) -> str | None:
        return None

    def choices(self, state: State) -> tuple[Choice, ...]:
        return ()

    def secret(self, state: State) -> str | None:
        """The animal that a screen may show the guide now."""
        return None

    def card(self, state: State) -> tuple[str, ...]:
        """The animals on the card in play."""
        return ()


@dataclass(frozen=True)
class Beat(Phase):
    expect = Expect.READY

    @property
    def beat(self) -> bool:
        return True

    def seconds(self, state: State) -> float:
        return 0

    @abstractmethod
    def time_up(self, turn: Turn) -> bool: ...


@dataclass(frozen=True)
class Preparing(Phase):
    """The table lays out its tokens or cards, and says when it is ready."""

    expect = Expect.READY
    scene = Scene.LAY_OUT
    patience = HANDS_BUSY
    when_ready: ClassVar[Fact]

    def choices(self, state: State) -> tuple[Choice, ...]:
        return (choice("ready", primary=True),)

    def hear(self, turn: Turn, heard: Heard) -> bool:
        if heard.intent != "ready":
            return False
        turn.record((self.when_ready,))
        turn.go()
        return True


@dataclass(frozen=True)
class Rest(Phase):
    """Nobody owes an answer. After a while the host dozes, so that talk at dinner does not set it off."""

    def seconds(self, state: State) -> float | None:
        return None if state.dozing else SECONDS_BEFORE_DOZING

    def time_up(self, turn: Turn) -> bool:
        turn.change(dozing=True)
        turn.stay(self)
        return True
