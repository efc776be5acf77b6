"""A public view as the JSON that the page draws. Every word in it is already translated."""

import json
from dataclasses import asdict
from typing import Any

from voice_host.games.names import LONGEST_NAME
from voice_host.messages.lines import Translate, line
from voice_host.messages.questions import COLOURS
from voice_host.screens import labels
from voice_host.screens.art.scatter import scatter
from voice_host.views import Choice, Scene, Seat, View

Json = dict[str, Any]

MOST_NAMES = len(COLOURS)

_CARD_SHAPES = {"wide": 1.5, "square": 1.0}  # table.css has the same two
_WORDS = {
    "more": line("screens-more"),
    "close": line("screens-close"),
    "players": line("screens-players"),
    "answers": line("screens-answers"),
    "captions": line("screens-captions"),
    "card": line("screens-card"),
    "timer": line("screens-timer"),
    "guide": line("screens-guide"),
    "turn": line("screens-turn"),
    "hold": line("screens-hold"),
    "guideOnly": line("screens-guide-only"),
    "privateCard": line("screens-private-card"),
    "wholeTable": line("screens-whole-table"),
    "namesDone": line("screens-names-done"),
    "photo": line("screens-unknown-photo"),
    "offline": line("screens-offline"),
    "tooLate": line("screens-too-late"),
    "notHeld": line("screens-not-held"),
}


def choice_key(choice: Choice) -> str:
    """What a tap sends back. It is only ever compared with the keys of the choices on offer."""
    return json.dumps([choice.intent, dict(choice.slots)], sort_keys=True)


def describe(view: View, translate: Translate) -> Json:
    colours = labels.colours(view.seats)
    won = view.scene is Scene.OVER and view.winners
    return {
        "scene": view.scene,
        "game": view.game,
        "title": translate(labels.title(view.game)),
        "headline": translate(line("screens-well-done", players=view.winners) if won else view.headline),
        "left": view.left and translate(view.left),
        "action": view.action and {"id": view.action, "name": translate(labels.action(view.action))},
        "player": labels.turn(view),
        "guide": view.guide,
        "winners": view.winners,
        "seats": [_seat(view, seat, translate) | {"colour": colours[seat.name]} for seat in view.seats],
        "card": _card(view.card, translate),
        "choices": [_choice(choice, translate) for choice in view.choices],
        "commands": [_choice(command, translate) for command in view.commands],
        "nameFields": [translate(line("screens-player-number", number=n + 1)) for n in range(MOST_NAMES)],
        "longestName": LONGEST_NAME,
        "words": {name: translate(words) for name, words in _WORDS.items()},
    }


def _animal(animal: str, translate: Translate) -> Json:
    return {"id": animal, "name": translate(labels.animal(animal))}


def _seat(view: View, seat: Seat, translate: Translate) -> Json:
    return {
        "name": seat.name,
        "score": seat.score,
        "scoreWords": translate(labels.score(view, seat)),
        "roles": [translate(role) for role in labels.roles(view, seat)],
        "album": [animal and _animal(animal, translate) for animal in seat.album],
        "hand": None if seat.hand is None else [_animal(animal, translate) for animal in seat.hand],
        "away": seat.away,
    }


def _card(animals: tuple[str, ...], translate: Translate) -> list[Json]:
    places = {
        shape: {it.animal: asdict(it) for it in scatter(animals, aspect)} for shape, aspect in _CARD_SHAPES.items()
    }
    return [_animal(animal, translate) | {shape: places[shape][animal] for shape in places} for animal in animals]


def _choice(choice: Choice, translate: Translate) -> Json:
    return {
        "key": choice_key(choice),
        "label": translate(choice.label),
        "intent": choice.intent,
        "slots": dict(choice.slots),
        "animal": labels.pictured(choice),
        "primary": choice.primary,
    }
