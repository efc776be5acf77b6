"""Chooses the real parts for a session of play, and connects them to the loop."""

import os
import secrets
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from voice_host import resources
from voice_host.cli import options
from voice_host.cli.ears import listener_opener
from voice_host.cli.play import Flags
from voice_host.dialogue import SCRIPTS, Room, State
from voice_host.errors import HostError
from voice_host.folders import home_folder
from voice_host.language.interpreter import Interpreter
from voice_host.language.lines import lines_for
from voice_host.messages.events import Notice, Post, Quit
from voice_host.messages.heard import Heard
from voice_host.messages.lines import Translate, line
from voice_host.messages.sounds import Speech
from voice_host.runtime import Inbox, Loop, Parts, SilentVoice
from voice_host.screens.json_events import JsonEvents
from voice_host.screens.terminal import PlainText, Terminal, read_lines
from voice_host.settings import Settings
from voice_host.storage.journal import Store
from voice_host.storage.settings import SettingsFile
from voice_host.views import Frame, Screen

if TYPE_CHECKING:
    from voice_host.audio.devices import Devices, Microphone
    from voice_host.hearing.live import Ears
    from voice_host.speaking.playback import Announcer

_SECONDS_TO_SAY_AN_ERROR = 60


def host(flags: Flags) -> None:
    flags.wishes()  # a wrong call is refused before anything is opened, even the speaker
    try:
        _host(flags)
    except HostError as error:
        if _no_input() and not (flags.typed or flags.json or sys.stderr.isatty()):
            _say_aloud(error)
        raise


def _host(flags: Flags) -> None:
    inbox = Inbox()
    home = home_folder(flags.home)
    settings_file = SettingsFile(home, inbox.post)
    settings = flags.laid_over(settings_file.load())
    interpreter = Interpreter(settings.language, settings.words)
    keys = flags.page or not _no_input()
    terminal = Terminal.available() and not flags.json

    with ExitStack() as stack:
        screens = _screens(stack, flags, home, interpreter.translate, inbox.post, terminal=terminal)
        ears, devices, voice = (None, None, None) if flags.typed else _audio(stack, settings, inbox.post, keys=keys)
        room = Room(
            hard_names=interpreter.hard_names,
            colour_names=interpreter.colour_names,
            languages=resources.languages(),
            speaker=bool(devices and devices.has_speaker),
            microphone=bool(ears and devices and devices.has_microphone),
            private_screen=terminal or flags.page,
            shows_cards=terminal or flags.page or flags.json or flags.typed,
            keys=keys,
            driven=flags.json,
            no_wait=flags.no_wait,
        )
        quit_on_signals(inbox.post)
        settings_file.create_if_missing()
        store = stack.enter_context(closing(Store(home, inbox.post)))
        saved = store.last_unfinished() if flags.resume or not flags.game else None
        parts = Parts(
            inbox,
            interpreter,
            store,
            settings_file,
            voice or SilentVoice(),
            [*screens(), _MicrophoneSwitch(devices.microphone)] if ears and devices else screens(),
            ears,
            JsonEvents(sys.stdout) if flags.json else None,
        )
        if not (terminal and sys.stdin and sys.stdin.isatty()):
            only_input = flags.typed or not (room.microphone or flags.page or _no_input())
            read_lines(sys.stdin, inbox.post_from_pipe, quit_at_end=only_input)
        seed = secrets.randbits(64) if flags.seed is None else flags.seed
        Loop(State(SCRIPTS, room, settings, flags.wishes(), seed), parts).run(saved, resume=flags.resume)


def _screens(
    stack: ExitStack, flags: Flags, home: Path, translate: Translate, post: Post, *, terminal: bool
) -> Callable[[], list[Screen]]:
    """Claim the page's port now. The terminal is taken over later, so that a download's progress can be seen."""
    screens: list[Screen] = []
    url = invitation = None
    if flags.page:
        from voice_host.screens.page import Page

        page = Page(translate, post, network=flags.screen_network, port=flags.screen_port, key_file=home / "screen-key")
        screens.append(stack.enter_context(page))
        url, invitation = page.url, page.invitation

    def opened() -> list[Screen]:
        if terminal:
            return [*screens, stack.enter_context(Terminal(translate, post, invitation=invitation, url=url))]
        if url:
            click.echo(invitation or url, err=True)
        return screens if flags.json else [*screens, stack.enter_context(PlainText(translate))]

    return opened


def _audio(
    stack: ExitStack, settings: Settings, post: Post, *, keys: bool
) -> tuple["Ears | None", "Devices", "Announcer"]:
    from voice_host.audio.devices import Devices
    from voice_host.hearing.live import Ears
    from voice_host.speaking.playback import Announcer

    ears = None
    try:
        open_listener = listener_opener(settings, settings.language, post)
        ears = stack.enter_context(closing(Ears(open_listener, settings.language, post)))
    except HostError as error:
        if not keys:
            raise
        click.echo(f"voice-host: {error}", err=True)
        post(Notice(line("no-recogniser")))
    on_samples = ears.feed if ears else lambda samples: None
    devices = stack.enter_context(closing(Devices(settings.microphone, settings.speaker, on_samples, post)))
    announcer = stack.enter_context(closing(Announcer(devices, settings, settings.language, post)))
    devices.start()
    if not devices.has_speaker:
        post(Notice(line("no-speaker")))
    if not devices.has_microphone:
        post(Notice(line("no-microphone")))
    devices.microphone.switch(on=ears is not None)
    return ears, devices, announcer


class _MicrophoneSwitch:
    """The system's microphone light is one more screen: it goes out when the host stops listening."""

    def __init__(self, microphone: "Microphone") -> None:
        self._microphone = microphone

    def show(self, frame: Frame) -> None:
        self._microphone.switch(on=not frame.microphone_closed)

    def said(self, text: str) -> None:
        """A light shows no words."""

    def heard(self, heard: Heard) -> None:
        """Nor these."""

    def secret(self, animal: str | None) -> None:
        """Nor this."""


def quit_on_signals(post: Post) -> None:
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, frame: post(Quit()))


def _no_input() -> bool:
    """As under a service manager: nobody can type."""
    return sys.stdin is None or os.path.samestat(os.fstat(sys.stdin.fileno()), Path(os.devnull).stat())


def _say_aloud(error: HostError) -> None:
    """With no terminal, nobody would ever read it."""
    from voice_host.audio.devices import Devices
    from voice_host.speaking.playback import Announcer

    lang = options.chosen_language(None, Settings())
    said = threading.Event()
    with (
        closing(Devices(None, "", lambda samples: None, lambda event: None)) as devices,
        closing(Announcer(devices, Settings(), lang, lambda event: None)) as announcer,
    ):
        devices.start()
        announcer.play([Speech(lines_for(lang)(line("trouble", reason=str(error))))], lambda index: None, said.set)
        said.wait(_SECONDS_TO_SAY_AN_ERROR)
