"""What the host listens for. Hearing and language read a question's fields, and know no game."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum

from voice_host.games.animals import ALL_ANIMALS, SAFARI_ANIMALS, ZANIMATCH_ANIMALS
from voice_host.messages.intents import INTENTS, OPTIONS, TOPICS, When

COLOURS = ("red", "blue", "green", "yellow", "purple", "orange", "pink", "silver")


class Expect(StrEnum):
    """The kinds of answer that the host waits for."""

    IDLE = "idle"
    PLAYERS = "players"
    READY = "ready"
    DONE = "done"
    VERDICT = "verdict"
    SAFARI_ANIMAL = "safari-animal"
    ANY_ANIMAL = "any-animal"
    ZANIMATCH_CLAIM = "zanimatch-claim"
    YES_NO = "yes-no"
    PLAYER = "player"
    NUMBER = "number"
    PAUSED = "paused"


@dataclass(frozen=True)
class Question:
    """It never depends on the secret. `question_for` builds one."""

    expect: Expect  # its public name, by which a grammar may limit a wording
    players: tuple[str, ...]
    game: str | None
    handles: tuple[tuple[str, str], ...]  # (name, colour) for the names that are hard to hear
    answers: tuple[str, ...]  # the intents that were asked for
    intents: frozenset[str]  # all that may be said
    animals: tuple[str, ...]  # those in play
    one_guess: bool  # a wrong animal costs a turn
    unasked: bool  # the family is getting on with something else, so most of what is said is not for the host
    longest_seconds: float  # speech that runs on past this is no answer

    @property
    def wants_names(self) -> bool:
        """Whether the answer is new names, which no grammar knows."""
        return "players" in self.answers


@dataclass(frozen=True)
class _Game:
    animals: tuple[str, ...]
    commands: tuple[str, ...]


@dataclass(frozen=True)
class _Kind:
    answers: tuple[str, ...]
    game: str | None = None  # the one that asks it, unless another is named
    animals: tuple[str, ...] = ()  # if not the game's own
    one_guess: bool = False
    unasked: bool = False
    longest_seconds: float = 8.0


_LIST_SECONDS = 20.0  # of names, or of a hand's animals

GAMES = {
    "photosaphari": _Game(SAFARI_ANIMALS, ("took", "not_me", "cant", "bear")),
    "zanimatch": _Game(ZANIMATCH_ANIMALS, ("not_there", "not_me", "out")),
}
KNOWN_VALUES: dict[str, Collection[str]] = {
    "game": GAMES, "option": OPTIONS, "topic": TOPICS, "colour": COLOURS, "animal": ALL_ANIMALS,
}  # fmt: skip
_KINDS = {
    Expect.IDLE: _Kind(("start", "play_again"), unasked=True),
    Expect.PLAYERS: _Kind(("players", "yes", "no", "done"), longest_seconds=_LIST_SECONDS),
    Expect.READY: _Kind(("ready",), "photosaphari"),
    Expect.DONE: _Kind(("done",), "photosaphari"),
    Expect.VERDICT: _Kind(("got_it", "nobody", "missed", "player", "someone_got_it", "no"), "photosaphari"),
    Expect.SAFARI_ANIMAL: _Kind(("animal", "pass"), "photosaphari", one_guess=True),
    Expect.ANY_ANIMAL: _Kind(("animal", "pass"), "photosaphari", ALL_ANIMALS, one_guess=True),
    Expect.ZANIMATCH_CLAIM: _Kind(
        (
            "animal", "animals", "two_claims", "odd_claim", "got_it", "missed", "player", "nobody", "done", "pass",
            "someone_got_it",
        ),
        "zanimatch",
        longest_seconds=_LIST_SECONDS,
    ),
    Expect.YES_NO: _Kind(("yes", "no")),
    Expect.PLAYER: _Kind(("player", "nobody")),
    Expect.NUMBER: _Kind(("number", "no")),
    Expect.PAUSED: _Kind(("resume",), unasked=True),
}  # fmt: skip


def question_for(
    expect: Expect, players: tuple[str, ...] = (), game: str | None = None, handles: tuple[tuple[str, str], ...] = ()
) -> Question:
    kind = _KINDS[expect]
    game = game or kind.game
    widest = When.IN_PLAY if expect is not Expect.IDLE else When.AFTER_A_GAME if players else When.ALWAYS
    intents = {*kind.answers, *(name for name, intent in INTENTS.items() if intent.when >= widest)}
    if game and expect not in (Expect.IDLE, Expect.PLAYERS):  # among names, "Bear" is a child
        intents.update(GAMES[game].commands)
    if kind.one_guess:
        intents.discard("bear")  # here it is an animal like any other
    animals = kind.animals or GAMES[game or next(iter(GAMES))].animals  # before any game, those of the first on offer
    return Question(
        expect, players, game, handles, kind.answers, frozenset(intents), animals,
        kind.one_guess, kind.unasked, kind.longest_seconds,
    )  # fmt: skip


def every_question(players: tuple[str, ...]) -> list[Question]:
    """One of each kind for each game that may ask it."""
    return [
        question_for(expect, players, game)
        for expect, kind in _KINDS.items()
        for game in GAMES
        if "animal" not in kind.answers or kind.game in (game, None)
    ]
