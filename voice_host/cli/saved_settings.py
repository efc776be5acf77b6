"""The settings, and their notices, for the commands that host no game."""

from pathlib import Path

import click

from voice_host.messages.events import Event, Notice
from voice_host.settings import Settings


def read_settings(home: Path | None) -> Settings:
    """The family's settings, for a command that only reads them."""
    from voice_host.folders import home_folder
    from voice_host.storage.settings import SettingsFile

    return SettingsFile(home_folder(home), print_notice).load()


def print_notice(event: Event) -> None:
    """Stands in for the loop where there is no game to speak a notice."""
    if isinstance(event, Notice):
        from voice_host.language.lines import lines_for
        from voice_host.resources import DEFAULT_LANGUAGE

        click.echo(lines_for(DEFAULT_LANGUAGE)(event.line), err=True)
