"""`voice-host album`: what the host remembers of each child, for a parent to see, mend or erase."""

from pathlib import Path

import click

from voice_host.cli import options
from voice_host.errors import HostError, UsageError
from voice_host.folders import home_folder
from voice_host.games.animals import ALL_ANIMALS
from voice_host.games.names import LONGEST_NAME, fold, split, tidy
from voice_host.messages.events import Event
from voice_host.settings import NAME_LISTS
from voice_host.storage.journal import album
from voice_host.storage.journal.folder import Folder
from voice_host.storage.settings import SettingsFile


@click.group("album", invoke_without_command=True)
@options.home
@click.pass_context
def command(context: click.Context, home: Path | None) -> None:
    """List the children whom the host remembers, or rename or forget one."""
    context.obj = home
    if context.invoked_subcommand is None:
        children = sorted(album.read_album(Folder(home_folder(home))).children.items())
        for _, child in children:
            animals = f"{len(child.animals)} of {len(ALL_ANIMALS)} animals"
            click.echo(f"{tidy(child.name)}: {animals}; played {child.played}, won {child.won}")
        if not children:
            click.echo("Nobody has played yet.")


@command.command()
@click.argument("old")
@click.argument("new")
@options.home
def rename(old: str, new: str, home: Path | None) -> None:
    """Give a child's album another name. If NEW has one too, they are joined."""
    if len(split(new)) != 1 or not fold(new := tidy(new)) or len(new) > LONGEST_NAME:
        raise UsageError(f"The new name needs letters, no comma, and at most {LONGEST_NAME} characters.")
    games = _change(home, old, new)
    click.echo(f"{tidy(old)} is now {new}. Saved games changed: {games}.")


@command.command()
@click.argument("name")
@options.home
def forget(name: str, home: Path | None) -> None:
    """Erase a child's name and album for good. The others keep theirs."""
    games = _change(home, name, None)
    click.echo(f"{tidy(name)} is forgotten. Saved games changed: {games}.")


def _change(flag: Path | None, old: str, new: str | None) -> int:
    home = home_folder(flag or click.get_current_context().obj)

    def not_saved(notice: Event) -> None:
        raise HostError(f"Cannot write {file.path}. Check the free space and the permissions, and try again.")

    file = SettingsFile(home, not_saved)
    settings = file.load()
    games = album.rename(Folder(home), tidy(old), new) if new else album.forget(Folder(home), old)
    lists = {key: getattr(settings, key) for key in NAME_LISTS if fold(old) in map(fold, getattr(settings, key))}
    if not (games or lists):
        raise UsageError(f"Nobody called {old[:LONGEST_NAME]!r} is remembered. `voice-host album` lists who is.")
    for key, names in lists.items():
        changed = filter(None, (new if fold(name) == fold(old) else name for name in names))
        file.remember(**{key: tuple({fold(name): name for name in changed}.values())})
    return games
