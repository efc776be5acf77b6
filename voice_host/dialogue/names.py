"""Asking who is playing."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from voice_host.dialogue.core import Phase, State, Turn
from voice_host.dialogue.events import Source
from voice_host.dialogue.follow_ups import FollowUp, WhichNumber, YesNo
from voice_host.dialogue.labels import choice
from voice_host.games.names import fold, tidy
from voice_host.games.table import FEWEST_PLAYERS, RefusalError, check_name
from voice_host.messages.heard import Heard
from voice_host.messages.lines import Line, line
from voice_host.messages.questions import Expect
from voice_host.views import Choice, Scene

TRIES_AT_NAMES = 2


def check_roster(names: tuple[str, ...], seats: range) -> None:
    if len(names) > seats[-1]:
        raise RefusalError("too-many-players", most=seats[-1])
    for seat, name in enumerate(names):
        check_name(name, names[:seat])
    if len(names) < seats[0]:
        raise RefusalError("too-few-players", fewest=seats[0])


def _names(heard: Heard) -> tuple[str, ...]:
    return tuple(filter(None, map(tidy, heard.slots["names"])))


@dataclass(frozen=True)
class Names(Phase):
    expect = Expect.PLAYERS
    scene = Scene.NAMES
    direct = True
    timeout_factor = 2

    game: str
    then: Callable[[Turn], None]
    last_time: tuple[str, ...] = ()
    so_far: tuple[str, ...] = ()  # names that were given one at a time
    tries: int = 0

    def ask(self, state: State) -> Line:
        if self.so_far:
            return line("ask-more-names" if len(self.so_far) < FEWEST_PLAYERS else "ask-last-names")
        return line("ask-same-names", players=self.last_time) if self.last_time else line(f"{self.game}-ask-names")

    def help(self, state: State) -> Line:
        return line("help-names")

    def choices(self, state: State) -> tuple[Choice, ...]:
        if len(self.so_far) >= FEWEST_PLAYERS:
            return (Choice(line("choice-same-players", players=self.so_far), "done", primary=True),)
        return (Choice(line("choice-same-players", players=self.last_time), "yes"),) if self.last_time else ()

    def hear(self, turn: Turn, heard: Heard) -> bool:
        if heard.intent == "players":
            self._named(turn, _names(heard))
        elif heard.intent == "yes" and self.last_time:
            self._accept(turn, self.last_time)
        elif heard.intent == "no" and len(self.so_far) >= FEWEST_PLAYERS:
            self._read_back(turn, self.so_far)  # it may mean "nobody else", or "that's not my name"
        elif heard.intent == "no":
            turn.enter(replace(self, last_time=(), so_far=()))
        elif heard.intent == "done":
            self._complete(turn, self.so_far)
        else:
            return False
        return True

    def give_up(self, turn: Turn) -> None:
        """Some recognisers cannot hear some names at all, and there may be no keyboard."""
        turn.ask(WhichNumber(line("ask-how-many-players"), self._use_colours))

    def _named(self, turn: Turn, names: tuple[str, ...]) -> None:
        if len(names) != 1:
            earlier = (name for name in self.so_far if fold(name) not in map(fold, names))
            self._complete(turn, (*earlier, *names))
            return
        check_name(names[0], ())
        so_far = self.so_far if fold(names[0]) in map(fold, self.so_far) else (*self.so_far, *names)
        # The page's form is sent with "That's everyone".
        if len(so_far) >= (FEWEST_PLAYERS if turn.source is Source.TAP else self._most(turn.state)):
            self._complete(turn, so_far)
        else:
            turn.say(line("hello-player", player=names[0]))
            turn.enter(replace(self, so_far=so_far, last_time=()))

    def _complete(self, turn: Turn, names: tuple[str, ...]) -> None:
        check_roster(names, turn.state.scripts[self.game].seats)
        (self._read_back if turn.source is Source.VOICE else self._accept)(turn, names)

    def _read_back(self, turn: Turn, names: tuple[str, ...]) -> None:
        turn.ask(YesNo(line("confirm-names", players=names), lambda turn: self._accept(turn, names), self._retry))

    def _retry(self, turn: Turn) -> None:
        if self.tries + 1 < TRIES_AT_NAMES:
            turn.enter(Names(self.game, self.then, tries=self.tries + 1))
        else:
            self.give_up(turn)

    def _use_colours(self, turn: Turn, count: int) -> None:
        if count > self._most(turn.state):
            raise RefusalError("too-many-players", most=self._most(turn.state))
        self._accept(turn, turn.state.equipment.colour_names()[:count])

    def _accept(self, turn: Turn, names: tuple[str, ...]) -> None:
        check_roster(names, turn.state.scripts[self.game].seats)
        turn.select(players=names)
        self.then(turn)

    def _most(self, state: State) -> int:
        return state.scripts[self.game].rules.most_players


@dataclass(frozen=True)
class NewName(FollowUp):
    expect = Expect.PLAYERS
    scene = Scene.NAMES

    then: Callable[[Turn, str], None]

    def hear(self, turn: Turn, heard: Heard) -> bool:
        if heard.intent == "no":
            self.give_up(turn)
        elif heard.intent == "players" and _names(heard):
            turn.close_follow_up()
            self.then(turn, " ".join(_names(heard)))
        else:
            return super().hear(turn, heard)
        return True

    def choices(self, state: State) -> tuple[Choice, ...]:
        return (choice("no"),)
