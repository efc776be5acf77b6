"""The host's side of one exchange: collects what it says and how the state changes."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any

from voice_host.dialogue.events import Output, Remember, Save, Say, Source
from voice_host.dialogue.phase import Phase
from voice_host.dialogue.state import State
from voice_host.games.history import Entry, Game, opens_game
from voice_host.games.names import fold
from voice_host.messages.heard import Heard
from voice_host.messages.lines import Line, line
from voice_host.messages.questions import COLOURS
from voice_host.messages.sounds import Cue

Handler = Callable[["Turn", Heard], None]

_WORDINGS = 60  # divides evenly by up to six alternatives


class Turn:
    def __init__(self, state: State, source: Source | None = None) -> None:
        self.state = state
        self.source = source
        self.outputs: list[Output] = []
        self.said: list[Say] = []  # what "say again" would repeat
        self.asked = False  # the exchange already ends on a question

    def change(self, **fields: Any) -> None:
        self.state = replace(self.state, **fields)

    def wish(self, **fields: Any) -> None:
        self.change(wishes=replace(self.state.wishes, **fields))

    def remember(self, **settings: Any) -> None:
        changed = replace(self.state.settings, **settings)
        if changed != self.state.settings:
            self.change(settings=changed)
            self.outputs.append(Remember(settings))

    def record(self, entry: Entry) -> None:
        game = self.state.game
        self.change(game=game.after(entry) if game and not opens_game(entry) else Game.begin(entry))
        self.outputs.append(Save(entry))

    def rng(self) -> Random:
        return Random(f"{self.state.seed}:{self.state.number}")

    def first_time(self, topic: str) -> bool:
        new = topic not in self.state.taught
        self.change(taught=self.state.taught | {topic})
        return new

    def say(self, words: Line, seconds: float = 0) -> None:
        worded = replace(words, wording=self.rng().randrange(_WORDINGS))
        self.said.append(Say(worded, seconds=0 if self.state.room.no_wait else seconds))
        self.outputs.append(self.said[-1])

    def whisper(self, words: Line) -> None:
        self.outputs.append(Say(words, soft=True))
        self.said.clear()  # "lean in" makes no sense without the whisper

    def cue(self, cue: Cue) -> None:
        self.outputs.append(cue)

    def prompt(self, words: Line) -> None:
        """Say this in place of the open question."""
        self.say(words)
        self.asked = True

    def enter(self, phase: Phase) -> None:
        self._open((phase,))

    def ask(self, follow_up: Phase) -> None:
        self._open((*self.state.phases, follow_up))

    def stay(self, phase: Phase) -> None:
        """Swap the open phase for a variation of itself, in silence."""
        self.change(phases=(*self.state.phases[:-1], phase), failures=0, nudges=0)
        self.asked = True

    def close_follow_up(self) -> None:
        self.change(phases=self.state.phases[:-1], number=self.state.number + 1, nudges=0)

    def go(self) -> None:
        """Enter whichever phase the game is in."""
        self.enter(self.state.script.phase(self.state))

    def _open(self, phases: tuple[Phase, ...]) -> None:
        failures = self.state.failures if len(phases) > 1 else 0
        self.change(phases=phases, number=self.state.number + 1, failures=failures, nudges=0, more_time=False)
        self.hand_out_colours()
        phases[-1].enter(self)
        self.asked = True

    def hand_out_colours(self) -> None:
        """Give a colour to each player whose name is hard to hear. A player keeps it."""
        players = self.state.players
        handles = {name: colour for name, colour in self.state.handles if name in players}
        taken = {fold(name) for name in players}
        words = dict(zip(COLOURS, self.state.room.colour_names(), strict=True))
        # A player who goes by a colour already needs no other.
        colours = set(map(fold, words.values()))
        hard = {name for name in self.state.room.hard_names(players) if fold(name) not in colours}
        for name in players:
            free = [colour for colour in COLOURS if colour not in handles.values() and fold(words[colour]) not in taken]
            if name in hard and name not in handles and free:
                handles[name] = free[0]
                self.say(line("handle", player=name, colour=line(f"colour-{free[0]}")))
        self.change(handles=tuple(handles.items()))
