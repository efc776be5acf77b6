"""The ways of playing that a family can choose among."""

from voice_host.dialogue.core import State
from voice_host.games.team import TEAM

LENGTHS = ("long", "short")
GUIDES = ("players-guide", "host-guide")


def chosen(state: State, group: tuple[str, ...]) -> str | None:
    """One player has nobody but the bear to play against."""
    if TEAM in group and len(state.selection.players) == 1:
        return TEAM
    return next((option for option in group if option in state.selection.options), None)
