"""What the demo's players mean to say. They know only what a family would: the screen, and the guide's secret."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from voice_host.messages.heard import Heard
from voice_host.messages.questions import Expect
from voice_host.views import Scene, View

PLAYERS = ("Emma", "Oliver", "Sofia")

_ROUNDS = 3
_ROUNDS_BEFORE_ASKING_THE_SCORE = 2


@dataclass(frozen=True)
class Move:
    player: str
    intent: str
    slots: Mapping[str, Any] = field(default_factory=dict)


class Plot:
    def __init__(self, game: str) -> None:
        self.secret: str | None = None
        self._game = game
        self._scores: list[int] = []
        self._rounds = 0
        self._understood: set[str] = set()
        self._last_was_understood = True
        self._has_guessed = False

    def next_move(self, expect: Expect, view: View) -> Move | None:
        """None while the players have nothing to say."""
        scores = [seat.score for seat in view.seats]
        self._rounds += bool(self._scores) and scores != self._scores
        self._scores = scores
        asked = view.player or PLAYERS[0]
        if expect is Expect.IDLE:
            return Move(asked, "start", {"game": self._game})
        if expect is Expect.YES_NO:
            return Move(asked, "yes" if self._last_was_understood else "no")
        if expect is not Expect.PAUSED and self._rounds >= _ROUNDS:
            return Move(PLAYERS[0], "end_game")
        if self._rounds == _ROUNDS_BEFORE_ASKING_THE_SCORE and "score" not in self._understood:
            return Move(PLAYERS[-1], "score")
        return self._answer(expect, view, asked)

    def was_heard(self, move: Move, heard: Heard) -> bool:
        """Whether the host took the move as it was meant."""
        right = (heard.intent, dict(heard.slots)) == (move.intent, dict(move.slots))
        if move.intent not in ("yes", "no"):
            self._last_was_understood = right
        if right:
            self._understood.add(move.intent)
            self._has_guessed |= move.intent == "animal"
        return right

    def _answer(self, expect: Expect, view: View, asked: str) -> Move | None:
        if expect is Expect.VERDICT:
            others = [name for name in PLAYERS if name != view.guide]
            return Move(asked, "got_it", {"player": others[-1 if self._rounds else 0]})
        if expect is Expect.SAFARI_ANIMAL:
            wrong = next(
                choice.slots for choice in view.choices if choice.slots.get("animal", self.secret) != self.secret
            )
            return Move(asked, "animal", {"animal": self.secret} if self._has_guessed else wrong)
        if expect is Expect.ZANIMATCH_CLAIM:
            quickest = PLAYERS[self._rounds % 2]
            seats = sorted(view.seats, key=lambda seat: seat.name != quickest)
            claims = ((seat.name, animal) for seat in seats for animal in seat.hand or () if animal in view.card)
            player, animal = next(claims, (asked, None))
            return Move(player, "animal", {"animal": animal}) if animal else Move(player, "nobody")
        if view.scene is Scene.LOOK:
            return None
        usual = (choice for choice in view.choices if choice.intent in ("ready", "done", "resume", "player", "number"))
        return next((Move(asked, choice.intent, choice.slots) for choice in usual), None)
