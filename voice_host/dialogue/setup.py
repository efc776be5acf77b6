"""Starting, resuming and ending a game."""

from collections.abc import Callable
from random import Random

from voice_host.dialogue.core import Handler, Turn
from voice_host.dialogue.events import Resumed
from voice_host.dialogue.follow_ups import YesNo
from voice_host.dialogue.labels import label
from voice_host.dialogue.names import Names
from voice_host.dialogue.pausing import Paused, carry_on, pick_up
from voice_host.dialogue.resting import Idle
from voice_host.games.history import Game
from voice_host.games.names import fold
from voice_host.games.table import RefusalError, Stopped
from voice_host.messages.heard import Heard
from voice_host.messages.lines import line
from voice_host.messages.sounds import Cue


def set_up(turn: Turn) -> None:
    """Ask for whatever is still missing, or deal."""
    turn.put_away()
    selection = turn.state.selection
    if selection.game is None:
        turn.enter(Idle())
        return
    script = turn.state.scripts[selection.game]
    seats = script.seats
    if len(selection.players) not in seats:
        if selection.players:
            turn.say(line("refused-too-many-players", most=seats[-1]))
            turn.select(players=())
        last_time = turn.state.settings.players
        turn.enter(Names(script.name, set_up, last_time if len(last_time) in seats else ()))
    elif question := script.dealing(turn.state).question_before_dealing(turn.state):
        turn.enter(question)
    else:
        turn.cue(Cue.START)
        turn.say(line("starting", game=line(f"game-{script.name}"), players=selection.players))
        _deal(turn)


def _deal(turn: Turn) -> None:
    state = turn.state
    known_cubs = {fold(name) for name in state.settings.cubs}
    cubs = tuple(name for name in state.selection.players if fold(name) in known_cubs)
    script = state.scripts[str(state.selection.game)].dealing(state)
    turn.turn_down_saved()
    turn.record(script.deal(state, cubs, Random(f"{state.seed}:deal:{state.deals}")))
    turn.change(deals=state.deals + 1)
    turn.remember(players=state.selection.players)
    turn.go()


def offer_saved(turn: Turn, game: Game) -> None:
    def decline(turn: Turn) -> None:
        turn.turn_down_saved()
        set_up(turn)

    question = line("ask-resume", game=line(f"game-{game.state.name}"), players=game.state.table.players)
    turn.change(phases=(Idle(),), saved=game)
    turn.ask(YesNo(question, yes=lambda turn: resume_saved(turn, game), no=decline))


def resume_saved(turn: Turn, game: Game) -> None:
    script = turn.state.scripts[game.state.name].hosting(game.state)
    flagged = [option for option in turn.state.selection.options if option in script.live_options]
    turn.change(game=game, saved=None)
    turn.outputs.append(Resumed())
    turn.select(game=script.name, players=game.state.table.players, options=script.options_dealt(game.entries[0]))
    for option in flagged:
        _choose(turn, option)
    pick_up(turn)


def _resume(turn: Turn, heard: Heard) -> None:
    if turn.state.saved:
        resume_saved(turn, turn.state.saved)
    elif isinstance(turn.state.phase, Paused):
        carry_on(turn)


def _choose(turn: Turn, option: str) -> None:
    groups = (group for script in turn.state.scripts.values() for group in script.groups if option in group)
    turn.select(options=turn.state.selection.options.difference(*groups) | {option})


def _abandon(turn: Turn) -> None:
    if turn.state.playing:
        turn.select(players=turn.state.play.table.present)
        turn.record((Stopped(),))


def _instead_of_this_game(turn: Turn, then: Callable[[Turn], None]) -> None:
    def replace_game(turn: Turn) -> None:
        _abandon(turn)
        then(turn)

    if turn.state.playing and turn.state.play.begun:
        turn.ask(YesNo(line("confirm-new-game"), replace_game))
    else:
        replace_game(turn)


def _start(turn: Turn, heard: Heard) -> None:
    def start(turn: Turn) -> None:
        option = heard.slots.get("option")
        owners = [name for name, script in turn.state.scripts.items() if option and script.offers(option)]
        if option:
            _choose(turn, option)
        turn.select(game=heard.slots.get("game") or (owners[0] if len(owners) == 1 else turn.state.selection.game))
        saved = turn.state.saved
        # A speaker that has just booted makes its offer to an empty room.
        if saved and saved.state.name == turn.state.selection.game and len(turn.state.phases) == 1:
            offer_saved(turn, saved)
        else:
            turn.turn_down_saved()
            set_up(turn)

    if heard.slots or not turn.state.playing:
        _instead_of_this_game(turn, start)


def _play_again(turn: Turn, heard: Heard) -> None:
    _instead_of_this_game(turn, set_up)


def _new_players(turn: Turn, heard: Heard) -> None:
    def ask_names(turn: Turn) -> None:
        turn.put_away()
        turn.select(players=())
        game = turn.state.selection.game
        turn.enter(Names(game, set_up) if game else Idle())

    _instead_of_this_game(turn, ask_names)


def _end_game(turn: Turn, heard: Heard) -> None:
    def end(turn: Turn) -> None:
        turn.state.script.stop(turn)
        turn.go()

    if turn.state.playing:
        turn.ask(YesNo(line("confirm-end"), end))
    else:
        turn.select(game=None)
        set_up(turn)


def _option(turn: Turn, heard: Heard) -> None:
    option, state = heard.slots["option"], turn.state
    if state.playing and not state.scripts[state.play.name].offers(option):
        raise RefusalError("option-of-other-game")
    _choose(turn, option)
    too_late = state.playing and state.play.begun and option not in state.script.live_options
    turn.say(line("option-next-game" if too_late else "option-chosen", option=label("option", heard.slots)))
    if too_late or turn.state.selection == state.selection:
        return
    if state.playing and option in state.script.live_options:
        state.script.switch(turn, option)
    elif state.playing:
        _abandon(turn)
        _deal(turn)


def _language(turn: Turn, heard: Heard) -> None:
    if turn.state.playing and turn.state.play.begun:
        raise RefusalError("language-in-game")
    if heard.slots["lang"] not in turn.state.equipment.languages:
        known = tuple(label("language", {"lang": lang}) for lang in turn.state.equipment.languages)
        turn.say(line("languages-known", languages=known))
        return
    turn.remember(language=heard.slots["lang"])
    turn.say(line("language-chosen"))


COMMANDS: dict[str, Handler] = {
    "start": _start,
    "resume": _resume,
    "play_again": _play_again,
    "start_again": _play_again,
    "new_players": _new_players,
    "end_game": _end_game,
    "option": _option,
    "language": _language,
}
