"""The order in which the loop saves, speaks, listens and shows."""

import signal
import threading
from contextlib import closing
from dataclasses import replace

import pytest

from tests.support.host import host_for
from voice_host.dialogue import SCRIPTS, Selection, State
from voice_host.games.history import Undo
from voice_host.games.photosaphari.animals import PHOTO_ANIMALS
from voice_host.language.interpreter import Interpreter
from voice_host.messages.events import (
    Answered,
    FillingIn,
    HasRead,
    LanguageTried,
    NamesChecked,
    Notice,
    Quit,
    Talking,
    TalkOver,
    Typed,
)
from voice_host.messages.heard import Certainty, Heard
from voice_host.messages.lines import line
from voice_host.messages.questions import Expect
from voice_host.messages.sounds import Speech
from voice_host.runtime import Inbox, Loop
from voice_host.runtime.inbox import SECONDS_BEFORE_REPEATING, Scripted
from voice_host.runtime.loop import SECONDS_TO_CORRECT
from voice_host.runtime.timer import LONGEST_HOLD_OF_A_BEAT
from voice_host.settings import Settings
from voice_host.speaking.silent import SilentPlayback
from voice_host.storage.settings import SettingsFile
from voice_host.storage.store import Store
from voice_host.views import Scene

PHOTOSAPHARI = Selection("photosaphari", ("Emma", "Ben"))


class Stage(SilentPlayback):
    """The playback, the ears, the screen and the clock. Speech lasts until the test lets it end."""

    def __init__(self, home, *, no_wait, selection=PHOTOSAPHARI, speaker=True, **room):
        self.home, self.inbox, self.now = home, Inbox(lambda: self.now), 0.0
        self.playing, self.captions, self.transcripts, self.prepared, self.saved_when_said = [], [], [], [], {}
        self.frame = self.shown_secret = self.listening = self.trying = None
        self.names, self.lang = [], "en"
        host = host_for()
        has = host.equipment(speaker=speaker, microphone=True, private_screen=True, no_wait=no_wait, **room)
        self.store = Store(home, self.inbox.post)
        files = self.store, SettingsFile(home, self.inbox.post)
        words = Interpreter("en", {}, host.interpreter.classifier)  # the loop changes its language
        ports = replace(host.ports(self.inbox, *files, [self], None), interpreter=words, playback=self, ears=self)
        self.loop = Loop(State(SCRIPTS, has, Settings(language="en"), selection, seed=1), ports)
        self.loop.start()
        self.settle()

    def settle(self):
        while self.loop.work():
            pass

    def post(self, *events):
        for event in events:
            self.inbox.post(event)
        self.settle()

    def answer(self, intent, **slots):
        return Answered(Heard(Certainty.SURE, intent, slots, intent), self.frame.number, by_voice=True)

    def finish_speaking(self):
        while self.playing:
            self.playing.pop(0)()
            self.settle()

    def converse(self, *intents):
        for intent in intents:
            self.finish_speaking()
            self.post(self.answer(intent))
        self.finish_speaking()

    def pass_time(self, seconds):
        self.now += seconds
        self.settle()

    def close(self):
        self.store.close()

    def play(self, items, started, finished):
        saved = "".join(path.read_text() for path in self.home.glob("games/*.jsonl"))
        self.saved_when_said |= {item.text: saved for item in items if isinstance(item, Speech)}
        started(0, None)
        self.playing.append(finished)

    def hush(self):
        self.playing.clear()

    def prefetch(self, items):
        self.prepared = [item.text for item in items]

    def listen(self, question, number):
        self.listening = question.expect

    def check_names(self, names):
        self.names.append(names)

    def try_language(self, lang):
        self.trying = lang

    def set_language(self, lang):
        self.lang = lang

    def host_has_finished(self):
        pass

    def deafen(self):
        self.listening = None

    def show(self, frame):
        self.frame = frame

    def said(self, text):
        self.captions.append(text)

    def heard(self, heard):
        self.transcripts.append(heard.transcript)

    def secret(self, animal):
        self.shown_secret = animal


@pytest.fixture
def stage(tmp_path):
    with closing(Stage(tmp_path, no_wait=True)) as stage:
        yield stage


@pytest.fixture
def timed(tmp_path):
    with closing(Stage(tmp_path, no_wait=False)) as stage:
        yield stage


def test_the_ears_are_told_the_question_as_the_host_begins_to_put_it(stage):
    assert (stage.listening, stage.frame.speaking, stage.frame.listening) == ("ready", True, False)
    stage.finish_speaking()
    assert stage.frame.listening
    stage.post(stage.answer("ready"))
    assert (stage.listening, stage.frame.listening) == ("done", False)


def test_names_are_checked_once_and_the_answer_interrupts_nothing(stage):
    stage.post(NamesChecked(frozenset({"Ben"})))
    assert stage.frame.speaking and stage.loop.state.unhearable == {"Ben"}
    stage.converse("ready")
    assert stage.names == [("Emma", "Ben")]


@pytest.mark.parametrize(("opened", "lang"), [(True, "fr"), (False, "en")])
def test_the_language_changes_and_is_saved_only_when_its_model_has_opened(tmp_path, opened, lang):
    with closing(Stage(tmp_path, no_wait=True, selection=Selection())) as stage:
        for _ in range(1 if opened else 2):
            stage.finish_speaking()
            stage.post(stage.answer("language", lang="fr"))
            assert (stage.trying, stage.lang, stage.frame.lang) == ("fr", "en", "en")
            assert not (tmp_path / "settings.toml").exists()
            stage.captions.clear()
            stage.post(LanguageTried("fr", opened))
            stage.finish_speaking()
            assert opened != any("that language" in caption for caption in stage.captions)
    assert (stage.lang, stage.frame.lang, SettingsFile(tmp_path, print).load().language or "en") == (lang,) * 3


def test_with_no_sound_a_screen_is_given_the_whole_reply(tmp_path):
    with closing(Stage(tmp_path, no_wait=True, speaker=False)) as stage:
        stage.finish_speaking()
        stage.captions.clear()
        stage.converse("help")
    assert not stage.frame.aloud and len(stage.frame.reply) > 1 and list(stage.frame.reply) == stage.captions


def test_the_secret_waits_for_eyes_shut_to_be_said_and_goes_before_eyes_open(stage):
    stage.finish_speaking()
    stage.post(stage.answer("ready"))
    assert stage.shown_secret is None
    stage.finish_speaking()
    assert stage.shown_secret == "owl"
    stage.post(stage.answer("done"))
    assert stage.shown_secret is None
    assert "Eyes open!" not in stage.captions


def test_a_muttered_secret_is_not_left_on_the_screen(stage):
    stage.converse("ready")
    stage.post(Answered(Heard(Certainty.NONE, transcript="the owl"), stage.frame.number, by_voice=True))
    assert stage.transcripts == ["ready", ""]


def test_a_photo_is_on_disk_before_it_is_announced(stage):
    stage.converse("ready", "done", "nobody")
    assert "photo-won" in stage.saved_when_said["It was the owl!"]


def test_a_doubled_answer_counts_once_but_a_late_pause_is_obeyed(stage):
    stage.converse("ready", "done")
    undo, pause = stage.answer("undo"), stage.answer("pause")
    stage.post(stage.answer("nobody"), undo)
    assert [seat.score for seat in stage.frame.view.seats] == [1, 0]
    stage.post(pause)
    assert stage.frame.view.scene is Scene.PAUSED


def test_speech_that_a_tap_cuts_short_is_still_captioned(stage):
    stage.post(Answered(Heard(Certainty.SURE, "ready"), stage.frame.number))
    assert any("say ready" in caption for caption in stage.captions)


def test_likely_replies_are_rendered_ahead(stage):
    stage.converse("ready", "done")
    assert "Emma keeps the photo." in stage.prepared
    prepared, said = stage.prepared, len(stage.captions)
    stage.post(stage.answer("score"))
    assert stage.captions[said] in prepared


def test_a_notice_is_given_once_and_not_over_someone_talking(stage):
    stage.finish_speaking()
    stage.post(Talking(True), Notice(line("no-speaker")), Notice(line("no-speaker")))
    assert not stage.playing
    stage.post(Talking(False))
    stage.finish_speaking()
    assert sum("find a speaker" in caption for caption in stage.captions) == 1


def test_a_notice_is_given_again_after_a_while_or_at_once_if_it_answers_someone(stage):
    for seconds in (0, 5, SECONDS_BEFORE_REPEATING):
        stage.pass_time(seconds)
        stage.post(Notice(line("no-speaker")), Notice(line("hearing-restarted"), every_time=True))
        stage.finish_speaking()
    assert [sum(words in caption for caption in stage.captions) for words in ("find a speaker", "funny")] == [2, 3]


def test_the_look_is_timed_from_the_end_of_the_speech(timed):
    timed.finish_speaking()
    timed.post(timed.answer("ready"))
    timed.pass_time(60)
    timed.finish_speaking()
    assert (timed.frame.view.scene, timed.frame.seconds_left) == (Scene.LOOK, 12)
    timed.pass_time(12)
    assert timed.frame.view.scene is Scene.EYES_SHUT


def test_with_no_speaker_the_page_is_given_time_to_be_read(tmp_path):
    alone = Selection("photosaphari", ("Mia",))
    with closing(Stage(tmp_path, no_wait=False, selection=alone, speaker=False, shows_tokens=True)) as stage:
        stage.finish_speaking()
        lesson, words = stage.frame.reply, len(" ".join(stage.frame.reply).split())
        assert words > 30
        stage.pass_time(words / 3)  # 180 words a minute
        assert stage.frame.reply == lesson and stage.frame.waits_for_reader
        stage.post(HasRead(stage.frame.number))
        stage.pass_time(stage.loop.state.seconds)
        assert stage.frame.reply != lesson


def test_a_form_stays_open_while_someone_types_in_it(timed):
    timed.converse("add_player")
    assert timed.frame.view.form
    timed.post(FillingIn())
    for _ in range(5):
        timed.pass_time(60)
        timed.finish_speaking()
    assert timed.frame.view.form


def test_a_timer_waits_for_someone_talking_but_not_for_a_television(timed):
    timed.converse("ready")
    timed.post(Talking(True))
    timed.pass_time(12.5)
    assert timed.frame.view.scene is Scene.LOOK
    timed.pass_time(LONGEST_HOLD_OF_A_BEAT)
    assert timed.frame.view.scene is Scene.EYES_SHUT


def test_a_piped_answer_waits_out_a_beat_and_a_piped_command_does_not(timed):
    timed.converse("ready")
    timed.post(Scripted("more time"))
    timed.finish_speaking()
    timed.post(Scripted("done"))
    assert (timed.captions[-1], timed.frame.view.scene) == ("No hurry.", Scene.LOOK)
    timed.pass_time(18)
    timed.finish_speaking()
    assert timed.captions[-1] == "Three, two, one."


def test_someone_at_the_keyboard_can_cut_the_look_short(timed):
    timed.converse("ready")
    timed.post(Typed("ready"))
    assert timed.frame.view.scene is Scene.EYES_SHUT


def test_a_waiting_line_is_matched_once_for_each_question(timed, monkeypatch):
    asked, match = [], Interpreter.match
    monkeypatch.setattr(Interpreter, "match", lambda *args: asked.append(args[2].expect) or match(*args))
    timed.converse("ready")
    timed.post(Typed("open your eyes"))
    for _ in range(3):
        timed.pass_time(4)
    timed.finish_speaking()
    assert (asked, timed.captions[-1]) == (["ready", "done"], "Three, two, one.")


def test_a_correction_reaches_the_store_in_one_piece(tmp_path, monkeypatch):
    selection = Selection("photosaphari", ("Emma", "Ben", "Zoe"))
    with closing(Stage(tmp_path, no_wait=True, selection=selection)) as stage:
        for intent in ("ready", "done", "nobody") * 20:
            stage.converse(intent)
            if stage.listening is Expect.SAFARI_ANIMAL:
                break
        first, second, *_ = sorted(set(PHOTO_ANIMALS) - {stage.loop.state.game.state.secret})
        stage.post(stage.answer("animal", animal=first))
        appended = []
        monkeypatch.setattr(stage.store, "append", lambda *entries: appended.append(entries))
        stage.post(stage.answer("i_said", animal=second))
    ((undo, (guessed,)),) = appended
    assert (undo, guessed.animal) == (Undo(1), second)


def test_a_signal_that_lands_on_another_thread_is_not_slept_through():
    inbox = Inbox()
    before = signal.signal(signal.SIGUSR1, lambda number, frame: inbox.post(Quit()))
    threading.Timer(0.2, lambda: signal.pthread_kill(threading.get_ident(), signal.SIGUSR1)).start()
    rescue = threading.Timer(30, inbox.post, [Talking(False)])
    rescue.start()
    while not inbox.events:
        inbox.collect(timeout=None)
    rescue.cancel()
    signal.signal(signal.SIGUSR1, before)
    assert list(inbox.events) == [Quit()]


@pytest.mark.parametrize("amends", [True, False])
def test_a_guess_is_held_for_a_breath_and_only_its_speaker_can_change_it(stage, amends):
    stage.post(TalkOver(True))
    while True:
        stage.finish_speaking()
        if stage.frame.view.scene is Scene.NAME_IT:
            break
        choice = stage.frame.view.choices[0]
        stage.post(Answered(choice.heard, stage.frame.number))
    secret, before, guesser = stage.loop.state.play.secret, stage.loop.state, stage.frame.view.player
    for animal in ("turtle" if secret == "wolf" else "wolf", secret):
        heard = Heard(Certainty.SURE, "animal", {"animal": animal}, amends=amends and animal == secret)
        stage.post(Answered(heard, before.number, by_voice=True))
        stage.pass_time(SECONDS_TO_CORRECT / 3)
        assert stage.loop.state is before
    stage.pass_time(SECONDS_TO_CORRECT)
    assert stage.loop.state.game is not before.game
    assert stage.loop.state.play.scores[guesser] - before.play.scores[guesser] == amends
