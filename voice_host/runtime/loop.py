"""Feeds events to the dialogue one at a time, and carries out what it decides."""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Protocol

from voice_host import dialogue
from voice_host.dialogue import Ended, Output, Remember, Resumed, Save, Say, SecretGiven, Source, State, Step
from voice_host.dialogue.events import Input
from voice_host.games.history import Game
from voice_host.language.interpreter import Interpreter
from voice_host.messages.events import Answered, DeviceChanged, Event, NamesChecked, Quit, Talking, Typed
from voice_host.messages.heard import Heard
from voice_host.messages.questions import Question
from voice_host.messages.sounds import Cue
from voice_host.runtime.inbox import Inbox, Scripted
from voice_host.runtime.narrator import Narrator, Voice
from voice_host.runtime.timer import Timer
from voice_host.runtime.understanding import understand
from voice_host.screens.json_events import JsonEvents
from voice_host.storage.journal import Store
from voice_host.storage.settings import SettingsFile
from voice_host.views import Frame, Scene, Screen


class Hearing(Protocol):
    def listen(self, question: Question, number: int) -> None: ...

    def deafen(self) -> None: ...

    def set_language(self, lang: str) -> None: ...

    def check_names(self, names: Iterable[str]) -> None: ...


@dataclass(frozen=True)
class Parts:
    inbox: Inbox
    interpreter: Interpreter
    store: Store
    settings_file: SettingsFile
    voice: Voice
    screens: Sequence[Screen] = ()
    ears: Hearing | None = None
    json: JsonEvents | None = None
    clock: Callable[[], float] = time.monotonic


class Loop:
    def __init__(self, state: State, parts: Parts) -> None:
        self._state = state
        self._parts = parts
        self._inbox = parts.inbox
        self._narrator = Narrator(parts.voice, parts.interpreter.translate, self._caption, parts.inbox.post)
        self._timer = Timer(parts.clock)
        # A line that must wait is looked at on every wake.
        self._match = lru_cache(1)(lambda text, question, lang: parts.interpreter.match(text, question))
        self._listening_for: tuple[Question, int] | None = None
        self._names_checked: tuple[tuple[str, ...], str] | None = None
        self._secret_shown: str | None = None
        self._owes_waiting = False
        self._quit: Quit | None = None

    def run(self, saved: Game | None = None, *, resume: bool = False) -> None:
        """Host until told to quit. Every fact is on disk by then, so there is nothing more to save."""
        try:
            self._carry_out(dialogue.open_session(self._state, saved, resume=resume))
            while not (self._quit and self._quit.at_once) and self._do_next():
                pass
        finally:
            self._show_secret(None)

    def _do_next(self) -> bool:
        inbox = self._inbox
        inbox.collect()
        if inbox.events:
            event = inbox.events.popleft()
            event() if callable(event) else self._handle(event)
        elif inbox.notices and not (self._narrator.speaking or self._timer.talking):
            self._carry_out(Step(self._state, ()), owed=self._state.room.speaker)
        elif inbox.typed and (heard := self._due(inbox.typed[0])):
            inbox.take_line()
            self._answer(heard, Source.TYPED)
        elif self._narrator.speaking:
            inbox.collect(timeout=None)
        elif self._quit and not inbox.typed:
            return False
        elif self._timer.until_due() == 0:
            self._timer.stop()
            self._carry_out(dialogue.step(self._state, dialogue.TimeUp()))
        else:
            inbox.collect(self._timer.until_due())
        return True

    def _handle(self, event: Event) -> None:
        match event:
            case Answered(heard, number, by_voice) if number == self._state.number or heard.intent == "pause":
                self._answer(heard, Source.VOICE if by_voice else Source.TAP)
            case Talking(active):
                self._timer.talking = active and self._listening_for is not None
            case DeviceChanged():
                self._narrator.hush()
                self._carry_out(dialogue.step(self._state, event))
            case NamesChecked() if isinstance(event, Input):
                step = dialogue.step(self._state, event)
                if step.outputs:
                    self._carry_out(step)
                else:
                    self._state = step.state
            case Quit():
                self._quit = event

    def _due(self, typed: Typed) -> Heard | None:
        """None while the line must wait: during speech or a beat it is likely meant for the question to come."""
        state, scripted = self._state, isinstance(typed, Scripted)
        if self._narrator.speaking and scripted:
            return None
        heard = self._match(typed.text, dialogue.question(state), state.settings.language)
        if self._narrator.speaking:
            return heard if heard.intent == "pause" else None
        meant_now = dialogue.is_command(state, heard) if scripted else heard.intent
        return heard if not state.phase.beat or (meant_now and state.seconds) else None

    def _answer(self, heard: Heard, source: Source) -> None:
        state = self._state
        utterance = understand(heard, source, state, self._parts.interpreter)
        if source is not Source.TAP:
            self._report(utterance.beneath or heard)
        step = dialogue.step(state, utterance)
        if step.state is not state:
            if step.outputs:
                self._narrator.hush()
            self._carry_out(step)
        elif source is Source.TYPED:
            self._report_waiting()

    def _report(self, heard: Heard) -> None:
        if self._parts.json:
            self._parts.json.heard(heard)
        # A guide may mutter the secret, and what was heard stays on the screens after eyes open.
        if self._state.phases[0].scene is Scene.EYES_SHUT:
            heard = replace(heard, transcript="")
        for screen in self._parts.screens:
            screen.heard(heard)

    def _carry_out(self, step: Step, *, owed: bool = True) -> None:
        self._state = step.state
        self._owes_waiting |= owed
        if step.state.phase.secret(step.state) != self._secret_shown:
            self._show_secret(None)
        if step.state.phase.scene is not Scene.EYES_SHUT:
            self._parts.voice.forest(False)
        self._store(step.outputs)
        self._check_names()
        outputs = (*map(Say, self._inbox.take_notices()), *step.outputs)
        self._timer.stop()
        if any(isinstance(output, Say | Cue) for output in outputs):
            self._listen(None)
            self._narrator.narrate(outputs, begun=self._look_ahead, finished=partial(self._spoken, outputs))
            self._show()
        else:
            self._spoken(outputs)
            self._look_ahead()

    def _store(self, outputs: Sequence[Output]) -> None:
        if Resumed() in outputs:
            self._parts.store.resume()
        if entries := [output.entry for output in outputs if isinstance(output, Save)]:
            self._parts.store.append(*entries)
        for output in outputs:
            if isinstance(output, Remember):
                self._remember(output)

    def _remember(self, change: Remember) -> None:
        parts, settings = self._parts, self._state.settings
        parts.settings_file.remember(**change.settings)
        parts.voice.configure(settings, settings.language)
        if "language" in change.settings:
            parts.interpreter.lang = settings.language
            if parts.ears:
                parts.ears.set_language(settings.language)

    def _check_names(self) -> None:
        names = (self._state.players, self._state.settings.language)
        if self._parts.ears and self._state.players and names != self._names_checked:
            self._names_checked = names
            self._parts.ears.check_names(self._state.players)

    def _look_ahead(self) -> None:
        if self._state.room.speaker:
            self._narrator.prepare(step.outputs for step in dialogue.likely_steps(self._state))

    def _spoken(self, outputs: Sequence[Output]) -> None:
        """Timers, the microphone and the secret all start when the speech ends."""
        state, json = self._state, self._parts.json
        for output in outputs:
            if json and isinstance(output, SecretGiven):
                json.secret_given(output.animal)
            elif json and isinstance(output, Ended):
                json.over(output.winners, output.scores)
        if self._narrator.speaking:
            return
        self._show_secret(state.phase.secret(state))
        self._parts.voice.forest(state.phase.scene is Scene.EYES_SHUT)
        self._timer.start(state.seconds, beat=state.phase.beat)
        closed = state.microphone_closed or state.seconds == 0
        self._listen(None if closed else (dialogue.question(state), state.number))
        self._show()
        if self._owes_waiting:
            self._report_waiting()

    def _report_waiting(self) -> None:
        state = self._state
        if self._parts.json and not state.phase.beat:
            self._owes_waiting = False
            self._parts.json.waiting(state.phase.expect, dialogue.view(state), state.phases[0].card(state))

    def _listen(self, listening_for: tuple[Question, int] | None) -> None:
        ears = self._parts.ears
        if ears is None or listening_for == self._listening_for:
            return
        self._listening_for = listening_for
        self._timer.talking = False
        ears.listen(*listening_for) if listening_for else ears.deafen()

    def _show(self) -> None:
        state = self._state
        if not self._parts.screens:
            return
        timed = state.phase.counts_down and not state.nudges
        frame = Frame(
            dialogue.view(state),
            state.number,
            state.settings.language,
            speaking=self._narrator.speaking,
            listening=state.room.microphone and self._listening_for is not None,
            microphone_closed=state.microphone_closed,
            seconds_left=self._timer.left() if timed else None,
            seconds_total=self._timer.seconds if timed else None,
        )
        for screen in self._parts.screens:
            screen.show(frame)

    def _show_secret(self, animal: str | None) -> None:
        if animal != self._secret_shown:
            self._secret_shown = animal
            for screen in self._parts.screens:
                screen.secret(animal)

    def _caption(self, text: str) -> None:
        if self._parts.json:
            self._parts.json.said(text)
        for screen in self._parts.screens:
            screen.said(text)
