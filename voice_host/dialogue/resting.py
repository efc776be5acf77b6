"""The phases between games, and the scores as they are read out."""

from dataclasses import dataclass

from voice_host.dialogue.core import State, Turn
from voice_host.dialogue.ending import offer_head_start, say_something_for_everyone
from voice_host.dialogue.events import Ended
from voice_host.dialogue.labels import choice
from voice_host.dialogue.phases import Rest
from voice_host.messages.heard import Heard
from voice_host.messages.lines import Line, line
from voice_host.messages.questions import Expect
from voice_host.messages.sounds import Cue
from voice_host.views import Choice, Scene


def amount(state: State, count: int) -> Line:
    """So many photos, or so many cards."""
    return line(f"{state.play.name}-amount", count=count)


def say_score_of(turn: Turn, players: tuple[str, ...]) -> None:
    count = turn.state.play.scores[players[0]]
    turn.say(line("score-of", players=players, amount=amount(turn.state, count), count=count))


def say_standings(turn: Turn) -> None:
    play = turn.state.play
    if chase := play.chase:
        to_go = line("team-score", team=chase.team_goal - chase.team, bear=chase.bear_goal - chase.bear)
        turn.say(line("team-won" if chase.team_leads else "bear-won") if play.over else to_go)
        return
    (best, leaders), *others = play.ranking
    if play.over and not play.winners:
        turn.say(line("no-winner"))
        return
    if play.over:
        turn.say(line(f"{play.name}-winners", players=leaders, amount=amount(turn.state, best), count=best))
    elif others:
        turn.say(line("score-lead", players=leaders, amount=amount(turn.state, best), count=best))
    else:
        turn.say(line("score-level", amount=amount(turn.state, best), count=best))
    for count, players in others:
        if count or not play.over:  # no child should end the game on "and you have none"
            say_score_of(turn, players)


@dataclass(frozen=True)
class Idle(Rest):
    expect = Expect.IDLE
    scene = Scene.WELCOME

    def ask(self, state: State) -> Line:
        return line("ask-game")

    def names(self, state: State) -> tuple[str, ...]:
        return state.players or state.settings.players

    def hear(self, turn: Turn, heard: Heard) -> bool:
        if heard.intent == "help" and turn.state.game is None:  # as which a greeting arrives
            turn.say(line("hello-again"))
        return False

    def help(self, state: State) -> Line:
        return line("help-games")

    def choices(self, state: State) -> tuple[Choice, ...]:
        return tuple(choice("start", game=name) for name in state.scripts)


@dataclass(frozen=True)
class Over(Idle):
    scene = Scene.OVER

    def ask(self, state: State) -> Line:
        return line("ask-again")

    def enter(self, turn: Turn) -> None:
        play = turn.state.play
        turn.select(players=play.table.players, away=play.table.away)
        turn.change(lesson_wanted=False)
        if play.begun:
            turn.cue(Cue.FANFARE)
            say_standings(turn)
            say_something_for_everyone(turn)
        turn.outputs.append(Ended(play.winners, play.scores, play.chase.bear if play.chase else None))
        if not offer_head_start(turn):
            super().enter(turn)

    def choices(self, state: State) -> tuple[Choice, ...]:
        others = (other for other in super().choices(state) if other.slots["game"] != state.play.name)
        return (choice("play_again"), *others, choice("new_players"))
