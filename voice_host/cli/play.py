"""`voice-host play`."""

from typing import Any

import click

from voice_host.cli import options
from voice_host.cli.play_flags import Flags
from voice_host.dialogue import SCRIPTS
from voice_host.games.photosaphari.state import SECRET_MODES
from voice_host.games.zanimatch.state import CARD_SOURCES

_VARIANTS = dict.fromkeys(variant for script in SCRIPTS.values() for variant in script.rules.variants)


def _choice(values: Any) -> click.Choice[str]:
    return click.Choice(list(values), case_sensitive=False)


@click.command("play")
@click.option("--game", type=_choice(SCRIPTS), help="Start this game at once.")
@options.players
@click.option(
    "--variant", type=_choice(_VARIANTS), help="Photosaphari: standard, bear-race. Zanimatch: fast, calm. Both: team."
)
@click.option("--secret", type=_choice(SECRET_MODES), help="Photosaphari: how the guide learns the animal.")
@click.option("--guide", type=_choice(("players", "host")), help="Photosaphari: who guides. For one player, the host.")
@click.option("--cards", type=_choice(CARD_SOURCES), help="Zanimatch: your own cards, or the host's on a screen.")
@click.option("--short", is_flag=True, help="A short game.")
@click.option("--easy", is_flag=True, help="Zanimatch: 10 animals on the host's big cards, not 20.")
@options.lang
@options.engine
@options.model
@click.option("--screen", is_flag=True, help="Serve the table screen to this computer.")
@click.option("--screen-network", is_flag=True, help="Serve it to phones and tablets too, behind a QR code.")
@click.option("--screen-port", type=click.IntRange(0, 65535), metavar="N", help="Serve it on this port.")
@click.option("--typed", is_flag=True, help="No audio: each line of input is something said.")
@click.option("--json", is_flag=True, help="Print events as JSON, one a line.")
@click.option("--no-wait", is_flag=True, help="Looking and counting take no time, and nobody is nudged.")
@click.option("--seed", type=int, metavar="N", help="The same shuffle again.")
@options.home
@click.option("--resume", is_flag=True, help="Go on with the last unfinished game.")
def command(**flags: Any) -> None:
    """Host a game. Anything that the flags leave open is asked aloud."""
    from voice_host.cli.session import host

    host(Flags(**flags))
