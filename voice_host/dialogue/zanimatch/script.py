"""Zanimatch as the rest of the dialogue sees it."""

from dataclasses import replace
from random import Random

from voice_host.dialogue.core import Phase, Script, State, Turn
from voice_host.dialogue.labels import choice
from voice_host.dialogue.options import LENGTHS, chosen
from voice_host.dialogue.resting import Over
from voice_host.dialogue.zanimatch import corrections
from voice_host.dialogue.zanimatch.calm import LayDown, TableChecks, TurnCard
from voice_host.dialogue.zanimatch.counting import AgreeWinner, HowMany
from voice_host.dialogue.zanimatch.dealing import BOX, HOST, Deal, GotTheBox, say_drawn, zanimatch
from voice_host.dialogue.zanimatch.fast import CardComing, Claim
from voice_host.games.confusion import ANIMALS_ON_AN_EASY_CARD
from voice_host.games.table import Facts
from voice_host.games.zanimatch import Dealt, Zanimatch, moves
from voice_host.games.zanimatch import facts as f
from voice_host.games.zanimatch.state import CARD_SOURCES, VARIANTS
from voice_host.messages.lines import Line, line
from voice_host.views import Choice, View

LEVELS = ("hard", "easy")


class ZanimatchScript(Script):
    rules = Zanimatch
    options = (VARIANTS, LENGTHS, LEVELS, CARD_SOURCES)
    commands = corrections.COMMANDS
    topics = ("penalty",)

    def phase(self, state: State) -> Phase:
        game = zanimatch(state)
        if game.over:
            return Over()
        if game.to_count:
            return HowMany()
        if game.ending:
            return AgreeWinner()
        if not game.started:
            return Deal()
        if not game.calm:
            return Claim() if game.box else CardComing()
        if not game.hidden:
            return TurnCard()
        return TableChecks() if game.box else LayDown()

    def question_before_dealing(self, state: State) -> Phase | None:
        return None if chosen(state, CARD_SOURCES) else GotTheBox()

    def deal(self, state: State, cubs: tuple[str, ...], rng: Random) -> Facts:
        options = state.selection.options
        return moves.deal(
            state.selection.players,
            cubs,
            rng,
            variant=chosen(state, VARIANTS) or VARIANTS[0],
            box=BOX in options,
            short="short" in options,
            easy="easy" in options,
        )

    def options_dealt(self, opening: Facts) -> frozenset[str]:
        dealt = opening[0]
        assert isinstance(dealt, Dealt)
        easy = any(len(card) == ANIMALS_ON_AN_EASY_CARD for card in dealt.pile)
        short = dealt.hand_size == moves.SHORT_HAND
        return frozenset((dealt.variant, LENGTHS[short], LEVELS[easy], HOST if dealt.pile else BOX))

    def left(self, state: State) -> Line | None:
        cards = zanimatch(state).cards_left
        return None if cards is None else line("big-cards-left", count=cards)

    def illustrate(self, state: State, view: View) -> View:
        game = zanimatch(state)
        if game.box:
            return view
        seats = (replace(seat, hand=tuple(filter(None, game.hands[seat.name]))) for seat in view.seats)
        return replace(view, seats=tuple(seats))

    def buttons(self, state: State) -> tuple[Choice, ...]:
        game = zanimatch(state)
        return tuple(map(choice, ("not_there", "it_was", "out"))) if game.box and not game.calm and game.rounds else ()

    def set_count(self, turn: Turn, player: str, count: int) -> None:
        corrections.set_count(turn, player, count)

    def sit_out(self, turn: Turn, player: str) -> None:
        turn.record(moves.sit_out(zanimatch(turn.state), player))

    def join(self, turn: Turn, name: str) -> None:
        facts = moves.join(zanimatch(turn.state), name, turn.rng())
        turn.record(facts)
        say_drawn(turn, name, facts)

    def set_cub(self, turn: Turn, player: str, *, cub: bool) -> None:
        turn.record(moves.set_cub(zanimatch(turn.state), player, cub=cub, rng=turn.rng()))
        turn.say(line("deal-cub", player=player, count=turn.state.play.scores[player]))

    def stop(self, turn: Turn) -> None:
        game = zanimatch(turn.state)
        if game.calm and game.box and game.started and not game.end_called:
            turn.record((f.EndCalled(), f.CountsAsked()))
        else:
            super().stop(turn)
