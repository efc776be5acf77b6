"""A session of `play`: the real devices and screens, round the host and its loop."""

import gc
import logging
import os
import secrets
import signal
import stat
import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from voice_host import log
from voice_host.audio.ports import NoMicrophone, NoSpeaker
from voice_host.cli import options
from voice_host.cli.play_flags import Flags
from voice_host.cli.print_kit import draw_colouring
from voice_host.dialogue import SCRIPTS, State
from voice_host.errors import HostError
from voice_host.folders import home_folder
from voice_host.host import Host, open_host
from voice_host.language.lines import lines_for
from voice_host.messages.events import Notice, Post, Quit
from voice_host.messages.lines import Translate, line
from voice_host.messages.sounds import Speech
from voice_host.runtime import Inbox, Loop
from voice_host.screens.json_events import JsonEvents
from voice_host.screens.terminal import PlainText, Terminal, read_lines
from voice_host.settings import Settings
from voice_host.storage.settings import SettingsFile
from voice_host.storage.store import Store
from voice_host.views import Screen
from voice_host.worker import give_back_memory

if TYPE_CHECKING:
    from voice_host.audio.devices import Devices

_log = logging.getLogger(__name__)

_SECONDS_TO_SAY_AN_ERROR = 60


def play(flags: Flags) -> None:
    flags.selection()  # a wrong call is refused before anything is opened, even the speaker
    try:
        with log.kept_in(home_folder(flags.home)):
            _play(flags)
    except HostError as error:
        if no_input() and not (flags.typed or flags.json or sys.stderr.isatty()):
            _say_aloud(error)
        raise


def _play(flags: Flags) -> None:
    inbox = Inbox()
    home = home_folder(flags.home)
    settings_file = SettingsFile(home, inbox.post)
    settings = flags.laid_over(settings_file.load())
    keys = flags.page or not no_input()
    terminal = Terminal.available() and not flags.json

    with ExitStack() as stack:
        devices = None if flags.typed else stack.enter_context(closing(_devices(settings, inbox.post)))
        source, sink = (devices.microphone, devices.speaker) if devices else (NoMicrophone(), NoSpeaker())
        # The port is claimed first: a wrong call must not cost a download.
        translate: Translate = lines_for(settings.language)
        screens = _screens(stack, flags, home, lambda words: translate(words), inbox.post, terminal=terminal)
        if devices:
            from voice_host.cli import parakeet_offer

            settings = parakeet_offer.with_the_answer(settings, settings_file)
        host = stack.enter_context(open_host(settings, source, sink, inbox.post))
        translate = host.interpreter.translate  # which follows a change of language
        if devices:
            parakeet_offer.fetch_if_wanted(settings, stack)
            _start_devices(devices, host, inbox.post, keys=keys)
        equipment = host.equipment(
            private_screen=terminal or flags.page,
            shows_cards=terminal or flags.page or flags.json or flags.typed,
            shows_tokens=flags.page,
            keys=keys,
            driven=flags.json,
            no_wait=flags.no_wait,
        )
        quit_on_signals(inbox.post)
        settings_file.create_if_missing()
        store = stack.enter_context(closing(Store(home, inbox.post)))
        saved = store.last_unfinished() if flags.resume or not flags.game else None
        ports = host.ports(inbox, store, settings_file, screens(), JsonEvents(sys.stdout) if flags.json else None)
        if not (terminal and sys.stdin and sys.stdin.isatty()):
            only_input = flags.typed or not (equipment.microphone or flags.page or no_input())
            read_lines(sys.stdin, inbox.post_from_pipe, quit_at_end=only_input)
        seed = secrets.randbits(64) if flags.seed is None else flags.seed
        state = State(SCRIPTS, equipment, settings, flags.selection(), seed)
        Loop(state, ports).run(saved, resume=flags.resume)


def _screens(
    stack: ExitStack, flags: Flags, home: Path, translate: Translate, post: Post, *, terminal: bool
) -> Callable[[], list[Screen]]:
    """Claim the page's port now. The terminal is taken over later, so that a download's progress can be seen."""
    screens: list[Screen] = []
    url = invitation = None
    if flags.page:
        from voice_host.screens.page import Page

        page = Page(
            translate,
            post,
            draw_colouring,
            network=flags.screen_network,
            port=flags.screen_port,
            key_file=home / "screen-key",
            card_file=home / "guide-card",
        )
        screens.append(stack.enter_context(page))
        url, invitation = page.url, page.invitation

    def opened() -> list[Screen]:
        if terminal:
            shown = stack.enter_context(Terminal(translate, post, invitation=invitation, url=url))
            return [*screens, page.beside(shown) if flags.page else shown]
        if url:
            click.echo(invitation or url, err=True)
        return screens if flags.json else [*screens, stack.enter_context(PlainText(translate))]

    return opened


def _devices(settings: Settings, post: Post) -> "Devices":
    from voice_host.audio.devices import Devices

    _log.info("Starting with engine %s, voice %s, talk_over %s", settings.engine, settings.voice, settings.talk_over)
    return Devices(settings.microphone, settings.speaker, post)


def _start_devices(devices: "Devices", host: Host, post: Post, *, keys: bool) -> None:
    if host.deaf_because:
        if not keys:
            raise host.deaf_because
        click.echo(f"voice-host: {host.deaf_because}", err=True)
        post(Notice(line("no-recogniser")))
    devices.start()
    if not devices.speaker.working:
        post(Notice(line("no-speaker")))
    if not devices.microphone.working:
        post(Notice(line("no-microphone")))
    devices.microphone.switch(on=host.ears is not None)
    threading.Thread(target=_settle_memory, args=(host,), name="settling", daemon=True).start()


def _settle_memory(host: Host) -> None:
    """Once all is loaded. Searching it for garbage would otherwise hold up a reply now and then, for 0.1 s."""
    with suppress(Exception):  # the ears report their own faults
        host.working_ears()
    gc.freeze()
    give_back_memory()


def quit_on_signals(post: Post) -> None:
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, frame: post(Quit()))


def no_input() -> bool:
    """As under a service manager: nobody can type."""
    if sys.stdin is None:
        return True
    # Windows calls its null device a terminal too, and gives every console and pipe the same inode.
    raw = getattr(sys.stdin.buffer, "raw", None)
    console = type(raw).__name__ == "_WindowsConsoleIO" if sys.platform == "win32" else sys.stdin.isatty()
    return stat.S_ISCHR(os.fstat(sys.stdin.fileno()).st_mode) and not console


def _say_aloud(error: HostError) -> None:
    """With no terminal, nobody would ever read it."""
    from voice_host.audio.devices import Devices
    from voice_host.host.duplex import Duplex

    settings = Settings(language=options.chosen_language(None, Settings()))
    words, said = Speech(lines_for(settings.language)(line("trouble", reason=str(error)))), threading.Event()
    with (
        closing(Devices(None, "", lambda event: None)) as devices,
        closing(Duplex(devices.microphone, devices.speaker, None, settings, lambda event: None)) as duplex,
    ):
        devices.start()
        duplex.playback.play([words], lambda index, position: None, said.set)
        said.wait(_SECONDS_TO_SAY_AN_ERROR)
