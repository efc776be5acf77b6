"""A game as the entries of its journal. Undo is one more entry, so nothing is ever rewritten."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import reduce
from typing import Any

from voice_host.games.table import Fact, Facts, GameState, Opening, Renamed


@dataclass(frozen=True)
class Undo:
    entries: int  # how many of those still standing are taken back


Entry = Facts | Undo


def opens_game(entry: Entry) -> bool:
    return isinstance(entry, tuple) and bool(entry) and isinstance(entry[0], Opening)


@dataclass(frozen=True)
class Game:
    entries: tuple[Facts, ...]  # those that stand
    states: tuple[GameState, ...]  # after each of them
    renames: tuple[tuple[str, str], ...] = ()  # (old, new), in order; undo keeps them

    @classmethod
    def begin(cls, entry: Entry) -> Game:
        if isinstance(entry, Undo) or not entry or not isinstance(entry[0], Opening):
            raise ValueError("a game must begin with the deal")
        return cls((entry,), (_applied(entry[0].first_state(), entry[1:]),))

    @property
    def state(self) -> GameState:
        return self.states[-1]

    @property
    def over(self) -> bool:
        return self.state.over

    def after(self, entry: Entry) -> Game:
        match entry:
            case Undo(entries):
                return self._undone(entries)
            case (Renamed(old, new),):
                return self._renamed(old, new)
        return Game((*self.entries, entry), (*self.states, _applied(self.state, entry)), self.renames)

    def _undone(self, entries: int) -> Game:
        kept = len(self.entries) - entries
        if not 0 < kept < len(self.entries):
            raise ValueError(f"cannot undo {entries} of {len(self.entries)} entries")
        states = (*self.states[: kept - 1], self.state.rewound_to(self.states[kept - 1]))
        return Game(self.entries[:kept], states, self.renames)

    def _renamed(self, old: str, new: str) -> Game:
        if old not in self.state.table.players or new in set(self.state.table.players) - {old}:
            raise ValueError("'renamed' needs a player, and a name that nobody else has")
        first, *rest = (tuple(_with_name(fact, old, new) for fact in entry) for entry in self.entries)
        game = reduce(Game.after, rest, Game.begin(first))
        return Game(game.entries, (*game.states[:-1], self.state.rewound_to(game.state)), (*self.renames, (old, new)))

    def last_move(self) -> tuple[Facts, Undo] | None:
        """What "undo" would take back, and the entry that does it."""
        for index in range(len(self.entries) - 1, 0, -1):
            if self.state.undo_stops_at(self.entries[index], self.states[index - 1]):
                return self.entries[index], Undo(len(self.entries) - index)
        return None


def _with_name(fact: Fact, old: str, new: str) -> Fact:
    changes: dict[str, Any] = {field: new for field in ("player", "name") if getattr(fact, field, None) == old}
    for field in ("players", "cubs"):
        if old in (names := getattr(fact, field, ())):
            changes[field] = tuple(new if name == old else name for name in names)
    return replace(fact, **changes)


def _applied(state: GameState, facts: Facts) -> GameState:
    for fact in facts:
        if getattr(fact, "player", None) not in (None, *state.table.players):
            raise ValueError(f"'{fact.kind}' names someone who is not playing")
        try:
            state = state.after(fact)
        except LookupError as error:
            raise ValueError(f"'{fact.kind}' does not fit the game") from error
    return state
