"""The second half of a round: pointing, naming or racing, and the photo."""

from dataclasses import dataclass

from voice_host.dialogue.core import Phase, State, Turn
from voice_host.dialogue.follow_ups import WhichPlayer, YesNo
from voice_host.dialogue.labels import animals_meant, choice
from voice_host.dialogue.phases import HANDS_BUSY
from voice_host.dialogue.photosaphari.secret import safari
from voice_host.games.animals import PHOTO_ANIMALS
from voice_host.games.photosaphari import moves
from voice_host.games.photosaphari.deck import DISAPPEAR
from voice_host.games.table import Facts, RefusalError
from voice_host.messages.heard import Heard
from voice_host.messages.lines import Animal, Line, line
from voice_host.messages.questions import Expect
from voice_host.messages.sounds import Cue
from voice_host.views import Choice, Scene

SECONDS_TO_SHOW = 5
SECONDS_OF_SHOUTING = 3


def named_animal(heard: Heard) -> str:
    meant = animals_meant(heard.slots["animal"])
    return next((animal for animal in meant if animal in PHOTO_ANIMALS), meant[0])


def close_round(turn: Turn, facts: Facts, *, guessed: bool = False) -> None:
    before = safari(turn.state)
    turn.record(facts)
    game = safari(turn.state)
    last = game.rounds[-1]
    turn.cue(Cue.CAMERA)
    if last.animal:
        turn.say(line("guess-right" if guessed else "reveal", animal=Animal(last.animal)))
    photos = len(last.prize)
    if last.winner != last.guide:
        turn.say(line("photo-won", player=str(last.winner), count=photos))
    else:
        turn.say(line("photo-kept", guide=last.guide, count=photos))
        if before.action != DISAPPEAR and not before.reopened:
            turn.say(line("show-us", guide=last.guide), SECONDS_TO_SHOW)
    if not game.over and turn.first_time("box-moves"):
        turn.say(line("box-moves", guide=game.guide))
    turn.go()


@dataclass(frozen=True)
class Point(Phase):
    expect = Expect.VERDICT
    scene = Scene.POINT
    timeout_factor = HANDS_BUSY

    def ask(self, state: State) -> Line:
        return line("verdict-ask", guide=safari(state).guide)

    def enter(self, turn: Turn) -> None:
        game = safari(turn.state)
        if turn.first_time("point"):
            turn.say(line("point-help", guide=game.guide))
        turn.say(line("point", player=game.guessers[0]))

    def help(self, state: State) -> Line:
        return line("point-help", guide=safari(state).guide)

    def whose_turn(self, state: State) -> Line | None:
        game = safari(state)
        return line("rule-race") if game.racing else line("pointing-order", players=game.guessers)

    def player(self, state: State) -> str:
        return safari(state).guide

    def choices(self, state: State) -> tuple[Choice, ...]:
        return (*(choice("got_it", player=name) for name in safari(state).table.others), choice("nobody"))

    def hear(self, turn: Turn, heard: Heard) -> bool:
        player = heard.slots.get("player")
        match heard.intent:
            case "got_it" | "nobody":
                self.award(turn, player)
            case "someone_got_it":
                game = safari(turn.state)
                turn.ask(WhichPlayer(self.ask(turn.state), self.award, game.table.others))
            case "player" | "missed" if player in safari(turn.state).table.others:
                self.named(turn, heard)
            case _:
                return False
        return True

    def named(self, turn: Turn, heard: Heard) -> None:
        """A bare name may be "no, NAME", so it never scores by itself."""
        player, guide = heard.slots["player"], safari(turn.state).guide
        if heard.intent == "missed":
            turn.stay(self)
        else:
            question = line("did-they-get-it", player=player)
            turn.ask(YesNo(question, lambda turn: self.award(turn, player), asked_of=guide))

    def award(self, turn: Turn, player: str | None) -> None:
        close_round(turn, moves.award(safari(turn.state), player))


@dataclass(frozen=True)
class Race(Point):
    """Who was first is never decided from audio: the shouting ends, then the guide says."""

    scene = Scene.RACE

    shouting: bool = True

    def ask(self, state: State) -> Line:
        return line("race-ask", guide=safari(state).guide)

    def enter(self, turn: Turn) -> None:
        turn.say(line("race-name" if safari(turn.state).action == DISAPPEAR else "race-point"))
        if turn.state.equipment.no_wait:
            self.time_up(turn)

    def help(self, state: State) -> Line:
        return line("rule-race")

    def seconds(self, state: State) -> float | None:
        return SECONDS_OF_SHOUTING if self.shouting else super().seconds(state)

    def time_up(self, turn: Turn) -> bool:
        if self.shouting:
            turn.stay(Race(shouting=False))
            turn.say(self.ask(turn.state))
        return self.shouting


@dataclass(frozen=True)
class WhoWon(Point):
    """The secret is out, so nobody guesses again."""

    def enter(self, turn: Turn) -> None:
        game = safari(turn.state)
        if animal := game.revealed.get(len(game.rounds)):
            turn.say(line("reopened", animal=Animal(animal)))
        turn.say(self.ask(turn.state))

    def help(self, state: State) -> Line:
        return line("verdict-help")

    def whose_turn(self, state: State) -> None:
        return None


@dataclass(frozen=True)
class NameIt(Phase):
    expect = Expect.SAFARI_ANIMAL
    scene = Scene.NAME_IT
    direct = True

    def ask(self, state: State) -> Line:
        return line("which-is-gone", player=self.player(state))

    def enter(self, turn: Turn) -> None:
        later = bool(safari(turn.state).guesses)
        turn.say(line("next-guess", player=self.player(turn.state)) if later else self.ask(turn.state))

    def help(self, state: State) -> Line:
        return line("name-it-help", animals=tuple(map(Animal, PHOTO_ANIMALS)))

    def offer(self, state: State) -> Line:
        return line("offer-pass", player=self.player(state))

    def player(self, state: State) -> str:
        return safari(state).guessers[0]

    def choices(self, state: State) -> tuple[Choice, ...]:
        open_animals = (animal for animal in PHOTO_ANIMALS if animal not in safari(state).ruled_out)
        return (*(choice("animal", animal=animal) for animal in open_animals), choice("pass"))

    def hear(self, turn: Turn, heard: Heard) -> bool:
        player = self.player(turn.state)
        retrying = heard.intent == "i_said" and (turn.state.failures or not safari(turn.state).guesses)
        if heard.intent == "pass":
            guess(turn, None)
        elif heard.intent == "animal" or retrying:
            if heard.slots.get("player", player) != player:
                raise RefusalError("out-of-turn", player=player)
            guess(turn, named_animal(heard))
        else:
            return False
        return True

    def give_up(self, turn: Turn) -> None:
        game, player = safari(turn.state), self.player(turn.state)

        def right(turn: Turn) -> None:
            close_round(turn, moves.award(game, player))

        question = line("guide-decides", guide=game.guide, player=player)
        turn.ask(YesNo(question, right, lambda turn: guess(turn, None), asked_of=game.guide))


def guess(turn: Turn, animal: str | None) -> None:
    game = safari(turn.state)
    facts = moves.guess(game, animal)
    right = animal == game.secret and not game.guide_picks
    if animal is None:
        turn.say(line("passed"))
    elif not right:
        turn.say(line("guess-noted" if game.guide_picks else "guess-wrong", animal=Animal(animal)))
    if len(facts) > 1:
        close_round(turn, facts, guessed=right)
    else:
        turn.record(facts)
        turn.go()


@dataclass(frozen=True)
class GuideTells(Phase):
    """The guide chose the animal, so the host learns it last."""

    expect = Expect.SAFARI_ANIMAL
    scene = Scene.NAME_IT
    direct = True

    def ask(self, state: State) -> Line:
        return line("guide-tells", guide=self.player(state))

    def player(self, state: State) -> str:
        return safari(state).guide

    def choices(self, state: State) -> tuple[Choice, ...]:
        return tuple(choice("animal", animal=animal) for animal in PHOTO_ANIMALS)

    def hear(self, turn: Turn, heard: Heard) -> bool:
        if heard.intent not in ("animal", "took"):
            return False
        close_round(turn, moves.reveal(safari(turn.state), named_animal(heard)))
        return True

    def give_up(self, turn: Turn) -> None:
        turn.enter(WhoWon())
