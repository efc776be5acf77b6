"""One step of the conversation."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from voice_host.dialogue.conversation.answering import answer
from voice_host.dialogue.core import State, Turn
from voice_host.dialogue.core.events import HouseholdChanged, Input, InputMethod, NotSaved, Output, PlayerInput, TimeUp
from voice_host.dialogue.household import following
from voice_host.dialogue.refereeing import pausing, time_limit
from voice_host.dialogue.setup import dealing, greeting
from voice_host.games.history import Game
from voice_host.messages.events import AlbumsRead, DeviceChanged, NamesChecked
from voice_host.messages.heard import Certainty, Heard
from voice_host.messages.lines import line


@dataclass(frozen=True)
class Step:
    state: State
    outputs: tuple[Output, ...]
    unheeded: bool = False  # the host took no notice, so its speech and timers run on


def open_session(state: State, saved: Game | None = None, *, resume: bool = False) -> Step:
    turn = Turn(state)
    if state.selection.minutes is not None:
        time_limit.set_limit_from_the_first_game(turn, state.selection.minutes)
    if saved and resume:
        dealing.resume_saved(turn, saved)
        return _finish(turn)
    if resume:
        turn.say(line("nothing-to-resume"))
    if not state.selection.game:
        greeting.greet(turn, saved)
    elif saved:
        dealing.offer_saved(turn, saved)
    else:
        dealing.set_up(turn)
    return _finish(turn)


def step(state: State, event: Input) -> Step:
    turn = Turn(state, event.input_method if isinstance(event, PlayerInput) else None)
    match event:
        case PlayerInput():
            if state.microphone_closed and event.input_method is not InputMethod.VOICE:
                turn.change(microphone_closed=False)
            woken = turn.state
            if not answer(turn, event):
                return Step(_letting_pass(woken, event), (), unheeded=woken is state)
            if turn.state.let_pass is state.let_pass:
                turn.change(let_pass=None)
        case TimeUp():
            turn.change(let_pass=None)
            if not state.phase.time_up(turn):
                pausing.silence(turn)
        case DeviceChanged():
            pausing.device_changed(turn, event)
        case NamesChecked(unhearable):  # it interrupts nobody: colours are handed out before the next question
            return Step(replace(state, unhearable=unhearable), (), unheeded=True)
        case AlbumsRead(albums):
            return Step(replace(state, albums=albums.plus(state.albums)), (), unheeded=True)
        case HouseholdChanged(household):
            if not following.follow(turn, household):
                return Step(turn.state, (), unheeded=True)
            following.ask_again(turn, quietly=True)
        case NotSaved():
            turn.change(phases=state.phases[:-1] or state.phases, number=state.number + 1)
            turn.say(line("not-saved"))
    turn.announce_badges()
    if not turn.asked:
        _return_to_the_question(turn, state)
    return _finish(turn)


def likely_steps(state: State) -> Iterator[Step]:
    """The steps that the likely next inputs would give, so that their speech can be rendered ahead."""
    if state.phase.beat:
        yield step(state, TimeUp())
    for choice in state.phase.choices(state):
        yield step(state, PlayerInput(choice.heard, InputMethod.VOICE))
    if state.playing:
        yield step(state, PlayerInput(Heard(Certainty.SURE, "score"), InputMethod.VOICE))


def _letting_pass(state: State, given: PlayerInput) -> State:
    counts = given.input_method is not InputMethod.TAP and (given.heard.transcript or given.heard.intent)
    return replace(state, let_pass=given.heard) if counts and not (state.dozing or state.phase.beat) else state


def _return_to_the_question(turn: Turn, before: State) -> None:
    state = turn.state
    if state.game is not before.game:
        main, due = before.phases[0], state.script.phase(state)
        if not state.playing or (type(due), due.player(state)) != (type(main), main.player(before)):
            turn.enter(due)
            return
        turn.change(phases=(due,), number=state.number + 1)
    turn.say(turn.state.phase.ask(turn.state))


def _finish(turn: Turn) -> Step:
    while turn.state.equipment.no_wait and turn.state.phase.beat:
        turn.said.clear()
        turn.state.phase.time_up(turn)
    state = replace(turn.state, last_said=tuple(turn.said) or turn.state.last_said)
    return Step(state, tuple(turn.outputs))
