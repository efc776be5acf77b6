"""The demo's players. They watch as a screen does, and their voices go in where the microphone's sound would."""

import threading
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from voice_host.audio.pcm import RATE, Samples, resample
from voice_host.cli.demo.plot import PLAYERS, Move, Plot
from voice_host.cli.demo.stage import Stage
from voice_host.errors import HostError
from voice_host.hearing.live import Ears
from voice_host.language.matcher import Matcher
from voice_host.messages.events import Answered, Post, Quit
from voice_host.messages.heard import Certainty, Heard
from voice_host.messages.questions import Question
from voice_host.speaking import SOUND_RATE, text
from voice_host.speaking.voices import Voice
from voice_host.views import Frame, Scene

_PITCHES = dict(zip(PLAYERS, (1.14, 0.9, 1.07), strict=True))  # beside the host's own
_SPEED = 95
_THINKING_SECONDS = 0.4
_TRIES = 4  # and then the player presses the button
_HEARING_SECONDS = 20.0
_BLOCK = RATE // 20
_BEFORE, _AFTER = RATE // 4, 2 * RATE
_ROOM_TONE = 1e-4


@dataclass(frozen=True, eq=False)
class _Opening:
    question: Question
    number: int


class Players:
    def __init__(
        self, plot: Plot, lang: str, voice: Voice, stage: Stage, ears: Ears, post: Post, tell: Callable[[str], None]
    ) -> None:
        self.spoken = self.understood = 0
        self.failure: HostError | None = None
        self._plot, self._lang, self._voice, self._stage = plot, lang, voice, stage
        self._ears, self._post, self._tell = ears, post, tell
        self._matcher = Matcher(lang)
        self._changed = threading.Condition()
        self._opening: _Opening | None = None
        self._frame: Frame | None = None  # one shown since the ear opened
        self._move: Move | None = None  # said, and not yet judged
        self._misses = 0
        threading.Thread(target=self._run, name="players", daemon=True).start()

    # As the loop's ears.

    def listen(self, question: Question, number: int) -> None:
        self._ears.listen(question, number)
        self._open(_Opening(question, number))

    def deafen(self) -> None:
        self._ears.deafen()
        self._open(None)

    def set_language(self, lang: str) -> None:
        self._ears.set_language(lang)

    def check_names(self, names: Iterable[str]) -> None:
        """The cast's are easy to hear."""

    # As one of its screens.

    def show(self, frame: Frame) -> None:
        with self._changed:
            self._frame = frame
            self._changed.notify_all()

    def said(self, text: str) -> None:
        """The screen tells them all that they need."""

    def heard(self, heard: Heard) -> None:
        with self._changed:
            move, self._move = self._move, None
            if move:
                right = self._plot.was_heard(move, heard)
                self._misses = 0 if right else self._misses + 1
                self.understood += right
                meaning = " ".join(map(str, (heard.intent or "", *heard.slots.values())))
                self._tell(f"> [{heard.certainty}] {meaning}")
            self._changed.notify_all()

    def secret(self, animal: str | None) -> None:
        self._plot.secret = animal or self._plot.secret

    def _open(self, opening: _Opening | None) -> None:
        with self._changed:
            self._opening, self._frame = opening, None
            self._changed.notify_all()

    def _run(self) -> None:
        try:
            while self._take_a_turn():
                pass
        except HostError as error:
            self.failure = error
        finally:
            self._post(Quit())

    def _take_a_turn(self) -> bool:
        with self._changed:
            self._changed.wait_for(lambda: self._opening and self._frame)
            opening, frame = self._opening, self._frame
            assert opening and frame
            if frame.view.scene is Scene.OVER:
                return False
            move = self._plot.next_move(opening.question.expect, frame.view)
            interrupted = self._changed.wait_for(lambda: self._opening is not opening, _THINKING_SECONDS)
            if interrupted or not move:
                return True
        if self._misses >= _TRIES:
            self._press(move, opening)
        else:
            self._say(move, opening)
        return True

    def _press(self, move: Move, opening: _Opening) -> None:
        pressed = Heard(Certainty.SURE, move.intent, move.slots)
        self._plot.was_heard(move, pressed)
        self._misses = 0
        self._post(Answered(pressed, opening.number))

    def _say(self, move: Move, opening: _Opening) -> None:
        words = self._wording(move, opening.question)
        sound = self._mouth(words, _PITCHES[move.player])
        self._tell(f"> {move.player}: {words}")
        self.spoken += 1
        self._move = move
        self._stage.play(sound, SOUND_RATE)
        heard = np.pad(resample(sound, SOUND_RATE, RATE), (_BEFORE, _AFTER))
        heard += np.random.default_rng(0).normal(0, _ROOM_TONE, len(heard))
        for start in range(0, len(heard), _BLOCK):
            if not self._move or self._opening is not opening:
                break
            self._ears.feed(heard[start : start + _BLOCK])
            if self._stage.in_real_time and start >= _BEFORE:
                time.sleep(_BLOCK / RATE)
        with self._changed:
            if not self._changed.wait_for(lambda: not self._move or self._opening is not opening, _HEARING_SECONDS):
                self._misses += 1

    def _wording(self, move: Move, question: Question) -> str:
        """The usual words for it, and others after a miss."""
        meaning = (move.intent, dict(move.slots))
        wordings = [one.text for one in self._matcher.phrases(question) if (one.intent, dict(one.slots)) == meaning]
        # A synthetic voice says "the wolf" more clearly than "wolf".
        usual = wordings[0]
        wordings.sort(key=lambda words: not words.endswith(f" {usual}"))
        return wordings[self._misses % len(wordings)]

    def _mouth(self, words: str, pitch: float) -> Samples:
        """Spoken slower by as much as the higher pitch then speeds it up."""
        spoken = self._voice.render(" ".join(text.pieces(f"{words}.", self._lang)), round(_SPEED / pitch))
        return resample(spoken, SOUND_RATE * pitch, SOUND_RATE) * np.float32(0.6)
