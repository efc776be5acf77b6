"""The host is switched off and on again, with nothing kept but the journal and the settings."""

import json
from functools import reduce

from tests.support.family import Family
from voice_host.games import wire
from voice_host.games.history import Game, opens_game


def replayed(journal):
    """The last game in a family's journal, after a trip through JSON."""
    entries = [wire.decode(json.loads(json.dumps(wire.encode(entry)))) for entry in journal]
    first, *rest = entries[max(index for index, entry in enumerate(entries) if opens_game(entry)) :]
    return reduce(Game.after, rest, Game.begin(first))


def restarted(family):
    """The same family, having said yes to going on with its game."""
    state = family.state
    room = {name: getattr(state.equipment, name) for name in ("no_wait", "speaker", "private_screen")}
    saved = replayed(family.journal)
    again = Family(
        players=(), seed=state.seed + 1, saved=saved, settings=state.settings, lang=state.settings.language, **room
    )
    again.journal = list(family.journal)
    again.taps("yes")
    return again
