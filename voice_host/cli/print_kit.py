"""`voice-host print`: writes the kit to print."""

import os
from collections.abc import Callable
from pathlib import Path

import click

from voice_host.cli import options
from voice_host.cli.ears import read_settings
from voice_host.errors import HostError, UsageError
from voice_host.messages.questions import GAMES

_PDF_SIGNATURE = b"%PDF-"


@click.command("print")
@click.option("--out", required=True, type=click.Path(readable=False), metavar="FILE.pdf", help="The PDF to write.")
@click.option("--game", type=click.Choice(GAMES, case_sensitive=False), help="One game only. Default: both.")
@click.option("--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), default="a4", help="Default: a4.")
@click.option("--easy", is_flag=True, help="Ten animals on each confusion card, not twenty.")
@options.lang
@options.home
def command(out: str, game: str | None, paper: str, easy: bool, lang: str | None, home: Path | None) -> None:
    """Make a PDF of the tokens, cards and rules, to print and cut out."""
    from voice_host.kit import kit_pdf
    from voice_host.language.lines import lines_for

    code = options.chosen_language(lang, read_settings(home))
    games = (game,) if game else tuple(GAMES)
    _save(out, lambda: kit_pdf(lines_for(code), code, games=games, paper=paper, easy=easy))
    click.echo(f"Wrote {click.format_filename(out)}. Print it on one side only, at actual size.")


def _save(out: str, draw: Callable[[], bytes]) -> None:
    """Check the place before the slow drawing, and replace an old kit only with a whole new one."""
    shown = repr(click.format_filename(out))
    try:
        path = Path(out).expanduser().resolve()
        if path.is_dir() or out.endswith(("/", os.sep)):
            raise UsageError(f"{shown} is a folder. Give --out a file name, such as kit.pdf.")
        if not path.parent.is_dir():
            raise UsageError(f"The folder for {shown} does not exist. Create it, or choose another --out.")
        if path.exists() and not _replaceable(path):
            raise UsageError(f"{shown} exists and is not a PDF, so it was left alone. Choose another --out.")
        draft = path.with_name(f".kit-{os.getpid()}.part")
        draft.touch()
    except (OSError, RuntimeError) as error:  # RuntimeError: an unknown ~user, or a loop of links
        cause = error.strerror if isinstance(error, OSError) else str(error).rstrip(".")
        raise UsageError(f"Cannot write {shown}: {cause}. Choose another --out.") from error
    try:
        click.echo("Drawing the kit...", err=True)
        pdf = draw()
        try:
            draft.write_bytes(pdf)
            draft.replace(path)
        except OSError as error:
            remedy = "Free some space, close the file if it is open, or choose another --out."
            raise HostError(f"Cannot write {shown}: {error.strerror}. {remedy}") from error
    finally:
        draft.unlink(missing_ok=True)


def _replaceable(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("r+b") as file:  # opened for writing too, so that a read-only file is refused
        return file.read(len(_PDF_SIGNATURE)) in (_PDF_SIGNATURE, b"")
