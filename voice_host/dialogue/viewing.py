"""What to listen for and what to show, as functions of the state."""

from dataclasses import replace

from voice_host.dialogue.core import State
from voice_host.dialogue.follow_ups import FollowUp
from voice_host.dialogue.labels import choice
from voice_host.messages.questions import Expect, Question, question_for
from voice_host.views import Choice, Scene, Seat, View

_FACE_DOWN = (Scene.LAY_DOWN, Scene.PAUSED)


def question(state: State) -> Question:
    return question_for(state.phase.expect, state.players, state.play.name if state.game else None, state.handles)


def question_beneath(state: State) -> Question | None:
    """The question that a follow-up covers, if one does. Names are free text, so they are never guessed at."""
    if not isinstance(state.phase, FollowUp) or state.phases[-2].expect is Expect.PLAYERS:
        return None
    return question(replace(state, phases=state.phases[:-1]))


def view(state: State) -> View:
    phase, main = state.phase, state.phases[0]
    face_down = phase.scene in _FACE_DOWN or main.scene in _FACE_DOWN
    shown = View(
        phase.scene,
        phase.ask(state),
        player=phase.player(state),
        card=() if face_down else main.card(state),
        choices=phase.choices(state),
        commands=_commands(state),
    )
    if state.game is None:
        return shown
    play, table, handles = state.play, state.play.table, dict(state.handles)
    seats = tuple(
        Seat(name, play.scores[name], away=name in table.away, cub=name in table.cubs, colour=handles.get(name))
        for name in table.players
    )
    shown = replace(shown, game=play.name, seats=seats)
    if state.playing:
        shown = replace(shown, left=state.script.left(state))
    elif play.begun:
        shown = replace(shown, winners=play.leaders)
    return state.script.illustrate(state, shown)


def _commands(state: State) -> tuple[Choice, ...]:
    intents = ["listen"] if state.microphone_closed else []
    if state.phase.expect not in (Expect.IDLE, Expect.PAUSED):
        intents.append("pause")
    if state.game and state.game.last_move():
        intents.append("undo")
    intents += ["repeat", "help", "rule", "fact"]
    if state.playing:
        table = state.play.table
        intents += ["score", "more_time", "set_count", "cub", *["not_cub"] * bool(table.cubs), "add_player"]
        intents += ["skip_player", *["player_back"] * bool(table.away), "last_round", "start_again", "end_game"]
        intents += ["new_players"] * (not state.play.begun)
    if state.equipment.speaker:
        intents += ["louder", "quieter", "slower", "faster"]
    if state.equipment.microphone and not state.microphone_closed:
        intents.append("stop_listening")
    own = state.script.buttons(state) if state.playing and state.phase.expect is not Expect.PLAYERS else ()
    return (*map(choice, intents), *own, *_settings(state))


def _settings(state: State) -> tuple[Choice, ...]:
    """The options and languages that could be switched to now."""
    begun = state.playing and state.play.begun
    options: tuple[str, ...] = ()
    if state.playing:
        options = state.script.live_options if begun else sum(state.script.options, ())
    in_force = state.selection.options | (state.script.options_dealt(state.game.entries[0]) if state.game else set())
    languages = () if begun else state.equipment.languages
    return (
        *(choice("option", option=option) for option in options if option not in in_force),
        *(choice("language", lang=lang) for lang in languages if lang != state.settings.language),
    )
