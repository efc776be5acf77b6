"""What each setting may hold. A refusal completes a sentence that begins with the setting's name."""

import re
import unicodedata
from collections.abc import Callable
from functools import partial

from voice_host import resources
from voice_host.games import names
from voice_host.settings import RANGES
from voice_host.storage.settings.mistake import MistakeError, shown

_LONGEST_TIMER = 300
_LONGEST_TEXT = 500
_MOST_PLAYERS = 8
_MOST_NAMES = 50

Rule = Callable[[object], object]


def _number(low: float, high: float, value: object) -> float:
    if isinstance(value, str) and re.fullmatch(r"\d+([.,]\d\d?)?", value.strip()):
        value = float(value.replace(",", "."))
    if isinstance(value, bool) or not isinstance(value, int | float) or not low <= value <= high:
        raise MistakeError(f"must be a number from {low} to {high}, not {shown(value)}.")
    return value


def _percent(low: int, high: int, value: object) -> int:
    number = _number(low, high, value)
    if number != int(number):
        raise MistakeError(f"must be a whole number from {low} to {high}, not {shown(value)}.")
    return int(number)


def _truth(value: object) -> bool:
    if not isinstance(value, bool):
        raise MistakeError(f"must be true or false, with no quotes, not {shown(value)}.")
    return value


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise MistakeError(f"must be text in quotes, not {shown(value)}.")
    if len(value) > _LONGEST_TEXT:
        raise MistakeError(f"is longer than {_LONGEST_TEXT} characters. Shorten it.")
    if any(unicodedata.category(character) == "Cc" for character in value):
        raise MistakeError("holds a tab, a line break or a \\ that stands for one. In a path, write / for each \\.")
    return re.sub(r"\s", " ", unicodedata.normalize("NFC", value)).strip()


def _choice(choices: tuple[str, ...], value: object) -> str:
    choice = _text(value).lower() or choices[0]
    if choice not in choices:
        raise MistakeError(f"must be one of {', '.join(choices)}, not {shown(value)}.")
    return choice


def _language(value: object) -> str:
    wanted = names.fold(re.split(r"[-_.]", _text(value))[0])
    for code in resources.languages():
        if wanted in (code, names.fold(resources.pack(code)["name"])):
            return code
    if _text(value):
        raise MistakeError(f"must be empty or one of {', '.join(resources.languages())}, not {shown(value)}.")
    return ""


def name_list(value: object, most: int = _MOST_NAMES) -> tuple[str, ...]:
    """A list of names. "Emma, Oliver" is two, also inside one pair of quotes."""
    texts = value if isinstance(value, list) else [value]
    found = tuple(name for text in texts for name in names.split(_text(text)))
    if len(found) > most:
        raise MistakeError(f"has {len(found)} names. Keep at most {most}.")
    for name in found:
        if len(name) > names.LONGEST_NAME:
            raise MistakeError(f"has {shown(name)}, which is longer than {names.LONGEST_NAME} characters. Shorten it.")
        if not names.fold(name):
            raise MistakeError(f"has {shown(name)}, which cannot be said. Write it with letters.")
    return found


def _players(value: object) -> tuple[str, ...]:
    players = name_list(value, _MOST_PLAYERS)
    folded = [names.fold(name) for name in players]
    for name in players:
        if folded.count(names.fold(name)) > 1:
            raise MistakeError(f"has {shown(name)} twice. Give each player a name of their own.")
    return players


_seconds = partial(_number, 1, _LONGEST_TIMER)

RULES: dict[str, Rule] = {
    "language": _language,
    "microphone": _text,
    "speaker": _text,
    "engine": partial(_choice, ("auto", "vosk", "whisper")),
    "model": _text,
    "voice": partial(_choice, ("auto", "piper", "system")),
    "voice_name": _text,
    **{key: partial(_percent, low, high) for key, (low, high) in RANGES.items()},
    "echo_seconds": partial(_number, 0.1, 3),
    "look_seconds": _seconds,
    "first_look_seconds": _seconds,
    "eyes_shut_seconds": _seconds,
    "answer_seconds": _seconds,
    "no_match_seconds": _seconds,
    "players": _players,
    "cubs": name_list,
    "secret_tested": _truth,
}
