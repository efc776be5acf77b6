"""What to do with something said, typed or tapped: act when sure, ask when unsure, and let chatter pass."""

from dataclasses import dataclass, field, replace

from voice_host.dialogue import asking, pausing, seats, setup
from voice_host.dialogue.core import Handler, State, Turn
from voice_host.dialogue.events import PlayerInput, Source
from voice_host.dialogue.follow_ups import FollowUp, YesNo, never_mind
from voice_host.dialogue.labels import label
from voice_host.dialogue.phases import Rest
from voice_host.games.table import RefusalError
from voice_host.messages.heard import Certainty, Heard, same_meaning
from voice_host.messages.intents import intent_named
from voice_host.messages.lines import Animal, Argument, line
from voice_host.messages.questions import Expect

COMMANDS = asking.COMMANDS | pausing.COMMANDS | seats.COMMANDS | setup.COMMANDS

TRIES = 2
LONGEST_ATTEMPT = 4  # words: more than that is someone talking, not someone answering


@dataclass(frozen=True)
class WasThat(YesNo):
    guess: Heard = field(kw_only=True)

    def give_up(self, turn: Turn) -> None:
        turn.close_follow_up()
        if turn.state.phase.direct:
            turn.state.phase.give_up(turn)


@dataclass(frozen=True)
class WasThatForMe(WasThat):
    """Asked of a room that may not be listening, so it is dropped without a word."""

    direct = False

    def time_up(self, turn: Turn) -> bool:
        turn.close_follow_up()
        turn.stay(turn.state.phase)
        return True


def answer(turn: Turn, given: PlayerInput) -> bool:
    """False if the host stays silent."""
    heard, resting = given.heard, isinstance(turn.state.phase, Rest)
    needs_waking = heard.certainty is Certainty.UNSURE or (turn.state.dozing and turn.source is Source.VOICE)
    if resting and needs_waking and not intent_named(heard.intent).wakes:
        return False
    if given.beneath:
        heard = _past_the_follow_up(turn, given.beneath)
    elif heard.intent == "i_said" and heard.certainty is Certainty.SURE and _asking_about_an_animal(turn.state):
        turn.close_follow_up()
        heard = replace(heard, intent="animal")
    if heard.certainty is Certainty.SURE or intent_named(heard.intent).self_checking:
        return _act(turn, heard) or _not_understood(turn, heard)
    if heard.certainty is Certainty.UNSURE and _worth_asking(turn, heard):
        question = line("was-that", words=label(str(heard.intent), heard.slots))
        follow_up = WasThatForMe if resting else WasThat
        turn.ask(follow_up(question, lambda turn: _confirmed(turn, heard), _misheard, guess=heard))
        return True
    return _not_understood(turn, heard)


def _asking_about_an_animal(state: State) -> bool:
    animal_questions = (Expect.SAFARI_ANIMAL, Expect.ZANIMATCH_CLAIM)
    return isinstance(state.phase, FollowUp) and state.phases[-2].expect in animal_questions


def _past_the_follow_up(turn: Turn, heard: Heard) -> Heard:
    """People answer "Was that owl?" with "owl!" or "no, wolf" as often as with yes or no."""
    follow_up = turn.state.phase
    assert isinstance(follow_up, FollowUp)
    turn.close_follow_up()
    if isinstance(follow_up, WasThat) and same_meaning(follow_up.guess, heard):
        return replace(heard, certainty=Certainty.SURE)
    # The recogniser was listening for something else, so its words alone are not enough to act on.
    return replace(heard, certainty=Certainty.UNSURE) if turn.source is Source.VOICE else heard


def _act(turn: Turn, heard: Heard) -> bool:
    before = turn.state, list(turn.outputs), list(turn.said)
    try:
        turn.change(dozing=False)
        return _dispatch(turn, heard)
    except RefusalError as refusal:
        turn.state, turn.outputs, turn.said = before
        turn.asked = False
        details: dict[str, Argument] = dict(refusal.details)
        if "animal" in details:
            details["animal"] = Animal(str(details["animal"]))
        turn.say(line(f"refused-{refusal.reason}", **details))
        return True


def _dispatch(turn: Turn, heard: Heard) -> bool:
    if turn.state.phase.hear(turn, heard):
        return True
    if handler := _command(turn.state, heard):
        handler(turn, heard)
    return handler is not None


def _command(state: State, heard: Heard) -> Handler | None:
    return (state.script.commands if state.game else {}).get(str(heard.intent)) or COMMANDS.get(str(heard.intent))


def is_command(state: State, heard: Heard) -> bool:
    return _command(state, heard) is not None


def _worth_asking(turn: Turn, heard: Heard) -> bool:
    """Only about something that would be acted on, and never "Was that no?"."""
    state = turn.state
    if isinstance(state.phase, WasThat) or heard.intent in ("yes", "no", "unknown_player"):
        return False
    try:
        return _dispatch(Turn(state, turn.source), heard)
    except RefusalError:
        return False


def _confirmed(turn: Turn, guess: Heard) -> None:
    _act(turn, replace(guess, certainty=Certainty.SURE))


def _misheard(turn: Turn) -> None:
    if turn.state.phase.direct:
        _try_again(turn)
    else:
        never_mind(turn)


def _not_understood(turn: Turn, heard: Heard) -> bool:
    state = turn.state
    attempt = heard.intent is not None or 0 < len(heard.transcript.split()) <= LONGEST_ATTEMPT
    if not (state.phase.direct and attempt and turn.source is not Source.TAP):
        return False
    _try_again(turn)
    return True


def _try_again(turn: Turn) -> None:
    phase, failures = turn.state.phase, turn.state.failures + 1
    turn.change(failures=failures % TRIES)
    if failures < TRIES:
        player = phase.player(turn.state)
        again = line("say-it-again-named", player=player) if player else line("say-it-again")
        turn.prompt({Expect.YES_NO: line("yes-or-no"), Expect.PLAYER: line("which-name")}.get(phase.expect, again))
        turn.said.clear()  # "what?" should bring back the question itself
    else:
        phase.give_up(turn)
