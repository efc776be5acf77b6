"""What the host remembers of a family: each child's animals and games. It is worked out from the games alone."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache

from voice_host.games.history import Game
from voice_host.games.names import fold


@dataclass(frozen=True, slots=True)
class Outcome:
    """What one game adds to the album."""

    game: str
    animals: Mapping[str, frozenset[str]]  # for every player, in seating order
    finished: bool
    winners: tuple[str, ...]  # none if it is unfinished, or the bear won

    @classmethod
    def of(cls, game: Game) -> Outcome | None:
        """None for a game that never got under way."""
        state = game.state
        if not state.begun:
            return None
        collected = getattr(state, "collected", {})
        animals = {name: frozenset(collected.get(name, ())) for name in state.table.players}
        winners = getattr(state, "winners", state.leaders) if state.over else ()
        return cls(state.name, animals, state.over, winners)


@dataclass(frozen=True)
class Child:
    name: str  # as it was last spelt
    animals: frozenset[str] = frozenset()
    played: int = 0  # games played to an end
    won: int = 0  # shared wins too
    games: frozenset[str] = frozenset()  # the kinds that they have begun, and so been taught


@dataclass(frozen=True)
class Album:
    children: Mapping[str, Child] = field(default_factory=dict)  # by folded name
    latest: Mapping[str, Outcome] = field(default_factory=dict)  # the last finished game of each kind, oldest first

    def child(self, name: str) -> Child:
        """In any case or spelling of accents. A new child has an empty page."""
        return self.children.get(fold(name)) or Child(name)

    @property
    def last(self) -> Outcome | None:
        return next(reversed(list(self.latest.values())), None)

    def with_game(self, game: Game | None) -> Album:
        outcome = Outcome.of(game) if game else None
        return self.with_outcomes([outcome]) if outcome else self

    def with_outcomes(self, outcomes: Iterable[Outcome]) -> Album:
        """Oldest first."""
        children, latest, key = dict(self.children), dict(self.latest), cache(fold)
        for outcome in outcomes:
            for name, animals in outcome.animals.items():
                if folded := key(name):  # a forgotten child's seat has no letters
                    child = children.get(folded) or Child(name)
                    played, won = child.played + outcome.finished, child.won + (name in outcome.winners)
                    children[folded] = Child(name, child.animals | animals, played, won, child.games | {outcome.game})
            if outcome.finished:
                latest.pop(outcome.game, None)
                latest[outcome.game] = outcome
        return Album(children, latest)
