"""Photosaphari as the rest of the dialogue sees it."""

from dataclasses import replace
from random import Random

from voice_host.dialogue.core import Phase, Script, State, Turn
from voice_host.dialogue.labels import choice
from voice_host.dialogue.options import LENGTHS, chosen
from voice_host.dialogue.photosaphari import corrections
from voice_host.dialogue.photosaphari.guessing import GuideTells, NameIt, Point, Race, WhoWon
from voice_host.dialogue.photosaphari.hiding import Bear, EyesShut, LayOut, Look, action_name
from voice_host.dialogue.photosaphari.secret import Practice, needs_practice, safari
from voice_host.dialogue.resting import Over
from voice_host.games.photosaphari import Dealt, Safari, Stage, moves
from voice_host.games.photosaphari.deck import ACTIONS, DISAPPEAR
from voice_host.games.photosaphari.state import SECRET_MODES, VARIANTS
from voice_host.games.table import Facts
from voice_host.messages.lines import Line, line
from voice_host.views import Choice, Scene, View


class Photosaphari(Script):
    rules = Safari
    options = (VARIANTS, LENGTHS, SECRET_MODES)
    live_options = SECRET_MODES
    commands = corrections.COMMANDS
    topics = (*ACTIONS, "bear", "race")

    def phase(self, state: State) -> Phase:
        game = safari(state)
        if game.over:
            return Over()
        if game.reopened:
            return WhoWon()
        match game.stage:
            case Stage.LAY_OUT:
                return Bear() if game.after_bear else LayOut()
            case Stage.LOOK:
                return Practice() if needs_practice(state) else Look()
            case Stage.EYES_SHUT:
                return EyesShut()
        if game.racing:
            return Race()
        if game.action != DISAPPEAR:
            return Point()
        if game.guessers:
            return NameIt()
        return GuideTells() if game.guide_picks else WhoWon()

    def deal(self, state: State, cubs: tuple[str, ...], rng: Random) -> Facts:
        variant, short = chosen(state, VARIANTS) or VARIANTS[0], "short" in state.selection.options
        return moves.deal(
            state.selection.players, cubs, rng, variant=variant, short=short, secret=chosen(state, SECRET_MODES)
        )

    def options_dealt(self, opening: Facts) -> frozenset[str]:
        dealt = opening[0]
        assert isinstance(dealt, Dealt)
        return frozenset(filter(None, (dealt.variant, LENGTHS[dealt.short], dealt.secret)))

    def left(self, state: State) -> Line:
        return line("photos-left", count=safari(state).photos_left)

    def recap(self, turn: Turn) -> None:
        game = safari(turn.state)
        if game.over:
            return
        scenes = [phase.scene for phase in (*turn.state.phases[:1], self.phase(turn.state))]
        if scenes[0] is Scene.EYES_SHUT and scenes[-1] is not Scene.EYES_SHUT:
            turn.say(line("eyes-open"))
        if moves.secret_given(game):
            turn.say(line("recap", guide=game.guide, action=action_name(turn.state)))

    def illustrate(self, state: State, view: View) -> View:
        game = safari(state)
        view = replace(view, seats=tuple(replace(seat, album=game.albums[seat.name]) for seat in view.seats))
        if game.over:
            return view
        announced = game.stage is not Stage.LAY_OUT and not game.reopened
        return replace(view, guide=game.guide, action=game.action if announced else None)

    def buttons(self, state: State) -> tuple[Choice, ...]:
        game = safari(state)
        offered = {"do_over": moves.secret_given(game), "not_me": game.guesses, "it_was": game.rounds}
        return tuple(choice(intent) for intent, applies in offered.items() if applies)

    def set_count(self, turn: Turn, player: str, count: int) -> None:
        corrections.set_score(turn, player, count)

    def sit_out(self, turn: Turn, player: str) -> None:
        was_guide = player == safari(turn.state).guide
        turn.record(moves.sit_out(safari(turn.state), player, turn.rng()))
        if was_guide:
            turn.go()

    def set_cub(self, turn: Turn, player: str, *, cub: bool) -> None:
        super().set_cub(turn, player, cub=cub)
        if cub:
            turn.say(line("photosaphari-cub"))
