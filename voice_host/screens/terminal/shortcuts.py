"""What Enter and Esc stand for in a view."""

from enum import Enum, auto

from voice_host.views import Choice, View


class Command(Enum):
    GO = auto()
    PAUSE = auto()
    QUIT = auto()


def _offered(view: View, *intents: str) -> Choice | None:
    """The first of these intents that is on offer."""
    return next((c for intent in intents for c in (*view.choices, *view.commands) if c.intent == intent), None)


def enter_choice(view: View) -> Choice | None:
    return _offered(view, "listen") or next((choice for choice in view.choices if choice.primary), None)


def escape_choice(view: View) -> Choice | None:
    return _offered(view, "resume", "pause")
