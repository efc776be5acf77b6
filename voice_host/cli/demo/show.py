"""Connects the demo's players and stage to the real loop."""

import tempfile
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from pathlib import Path

import click

from voice_host.audio.pcm import write_wav
from voice_host.cli.demo.players import Players
from voice_host.cli.demo.plot import PLAYERS, Plot
from voice_host.cli.demo.stage import Stage, StageDevices
from voice_host.cli.ears import listener_opener
from voice_host.cli.session import quit_on_signals
from voice_host.dialogue import SCRIPTS, Room, State, Wishes
from voice_host.errors import HostError
from voice_host.hearing.live import Ears
from voice_host.language.interpreter import Interpreter
from voice_host.messages.lines import line
from voice_host.messages.questions import Expect, question_for
from voice_host.runtime import Inbox, Loop, Parts
from voice_host.screens.terminal import PlainText, Terminal
from voice_host.settings import Settings
from voice_host.speaking import SOUND_RATE, piper
from voice_host.speaking.playback import Announcer
from voice_host.speaking.voices import Voice, piper_voice, system_voice, wanted_piper_voice
from voice_host.storage.journal import Store
from voice_host.storage.settings import SettingsFile

_LOOK_SECONDS = 2.5
_PATIENT_SECONDS = 300  # the players never dawdle, but a slow machine may
_VOICE_SECONDS = 15


def perform(game: str, settings: Settings, lang: str, seed: int, out: Path | None) -> None:
    settings = _for_a_show(settings, lang)
    inbox = Inbox()
    interpreter = Interpreter(lang, {})
    watched = Terminal.available()
    stage = Stage(settings.speaker, watched=watched)
    with ExitStack() as stack:
        listener = stack.enter_context(closing(listener_opener(settings, lang)(lang)))
        devices = stack.enter_context(closing(StageDevices(stage)))
        announcer = stack.enter_context(closing(Announcer(devices, settings, lang, inbox.post)))
        devices.start()
        voice = stack.enter_context(closing(_players_voice(settings, lang)))
        listener.ask(question_for(Expect.IDLE))  # a broken model is reported now, and not as a player's bad luck
        announcer.wait_for_best_voice(_VOICE_SECONDS)

        ears = stack.enter_context(closing(Ears(lambda _: listener, lang, inbox.post)))
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        store = stack.enter_context(closing(Store(home, inbox.post)))
        quit_on_signals(inbox.post)
        translate = interpreter.translate
        screen = Terminal(translate, inbox.post) if watched else PlainText(translate)
        stack.enter_context(screen)
        players = Players(
            Plot(game), lang, voice, stage, ears, inbox.post, (lambda _: None) if watched else screen.said
        )
        room = Room(
            hard_names=lambda _: frozenset(),
            colour_names=interpreter.colour_names,
            languages=(lang,),
            speaker=True,
            microphone=True,
            private_screen=True,
            shows_cards=True,
        )
        wishes = Wishes(players=PLAYERS, options=frozenset({"screen", "host"}))
        parts = Parts(inbox, interpreter, store, SettingsFile(home, inbox.post), announcer, [screen, players], players)
        Loop(State(SCRIPTS, room, settings, wishes, seed), parts).run()
    if players.failure:
        raise players.failure
    click.echo(translate(line("sound-demo-end", understood=players.understood, spoken=players.spoken)))
    if out:
        write_wav(out, stage.tape(), SOUND_RATE)
        click.echo(translate(line("sound-demo-file", file=str(out))))


def _for_a_show(settings: Settings, lang: str) -> Settings:
    return replace(
        settings,
        language=lang,
        look_seconds=_LOOK_SECONDS,
        first_look_seconds=_LOOK_SECONDS,
        eyes_shut_seconds=_PATIENT_SECONDS,
        answer_seconds=_PATIENT_SECONDS,
        no_match_seconds=_PATIENT_SECONDS,
        cubs=(),
        words={},
    )


def _players_voice(settings: Settings, lang: str) -> Voice:
    """Raises HostError if no voice speaks."""
    name = wanted_piper_voice(settings, lang)
    if voice := piper_voice(name) if name and piper.installed() else None:
        with suppress(HostError):
            voice.render("1")
            return voice
        voice.close()
    voice = system_voice(lang)
    voice.render("1")
    return voice
