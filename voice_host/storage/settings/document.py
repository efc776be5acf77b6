"""Reads the text of a settings file, and changes values in it."""

import re
import tomllib
from collections.abc import Mapping
from typing import Any

from voice_host.games.animals import ALL_ANIMALS
from voice_host.games.names import fold
from voice_host.settings import Settings
from voice_host.storage.settings.mistake import MistakeError, nearest, shown
from voice_host.storage.settings.repair import Place, quoted, repair
from voice_host.storage.settings.rules import RULES, Rule, name_list

FORMAT = 1
LONGEST_LINE = 2000

_WORDS = "words"
_KEYS = (*RULES, _WORDS, "format")
_EXAMPLES = 'Write lines such as volume = 80, speaker = "USB" or players = ["Emma", "Oliver"]; a comment starts with #.'


def read(text: str) -> Settings:
    table, lines = _parse(text)
    _check_format(table.pop("format", FORMAT), lines.get(("format",)))
    values: dict[str, Any] = {}
    for key, value in table.items():
        line = lines.get((key,))
        if key == _WORDS:
            values[key] = _words(value, lines)
        elif key in RULES:
            values[key] = _checked(RULES[key], key, value, line)
        elif (animal := key.replace("_", "-")) in ALL_ANIMALS:
            raise MistakeError(f"{animal} is an animal. Move this line below the heading [words].", line)
        elif isinstance(value, dict):
            raise MistakeError(f"{shown(key)} is not a heading here. Remove it: the only heading is [words].", line)
        else:
            raise MistakeError(f"There is no setting {shown(key)}. Did you mean {nearest(key, _KEYS)}?", line)
    return Settings(**values)


def change(text: str, changes: Mapping[str, object]) -> str:
    """The text with new values, and its comments as they were."""
    import tomlkit  # slow to load, and most runs change nothing

    try:
        document = tomlkit.parse(repair(text)[0])
    except tomlkit.exceptions.TOMLKitError as error:  # its parser is not the one that read the file
        raise MistakeError(str(error)) from None
    for key, value in changes.items():
        if isinstance(value, str):
            document[key] = tomlkit.value(quoted(value))
        elif isinstance(value, tuple | list):
            document[key] = tomlkit.value(f"[{', '.join(map(quoted, value))}]")
        else:
            document[key] = value
    return tomlkit.dumps(document)


def _parse(text: str) -> tuple[dict[str, Any], dict[Place, int]]:
    typed = text.split("\n")
    for number, line in enumerate(typed, 1):
        if len(line) > LONGEST_LINE:
            raise MistakeError(f"The line is longer than {LONGEST_LINE} characters. Shorten it.", number)
    proper, places = repair(text)
    lines: dict[Place, int] = {}
    for place, number in places:
        if lines.setdefault(place, number) != number:
            raise MistakeError(f"{shown(place[-1])} is already on line {lines[place]}. Keep one of the two.", number)
    try:
        return tomllib.loads(proper), lines
    except RecursionError:
        raise MistakeError(f"It has too many brackets. {_EXAMPLES}") from None
    except tomllib.TOMLDecodeError as error:
        number = _faulty_line(error, proper, sorted(lines.values()))
        raise MistakeError(f"Cannot read {shown(typed[number - 1].strip())}. {_EXAMPLES}", number) from None


def _faulty_line(error: tomllib.TOMLDecodeError, proper: str, key_lines: list[int]) -> int:
    lines = proper.rstrip().split("\n")
    found = re.search(r"at line (\d+)", str(error))
    noticed = int(found[1]) if found else len(lines) + 1
    # A list that is never closed is noticed only at the next setting: blame the line that opened it.
    if noticed in key_lines or not found:
        try:
            tomllib.loads("\n".join(lines[: noticed - 1]))
        except tomllib.TOMLDecodeError:
            return max((number for number in key_lines if number < noticed), default=len(lines))
    return min(noticed, len(lines))


def _check_format(version: object, line: int | None) -> None:
    if isinstance(version, int) and version > FORMAT:
        raise MistakeError("A newer Voice Host wrote this file. Update Voice Host, or move the file away.", line)
    if version not in (FORMAT, str(FORMAT)):
        raise MistakeError(f"format must be {FORMAT}, not {shown(version)}.", line)


def _checked(rule: Rule, key: str, value: object, line: int | None) -> Any:
    try:
        return rule(value)
    except MistakeError as mistake:
        raise MistakeError(f"{key} {mistake}", line) from None


def _words(table: object, lines: Mapping[Place, int]) -> dict[str, tuple[str, ...]]:
    heading_line = lines.get((_WORDS,))
    if not isinstance(table, dict):
        raise MistakeError('Write [words] on a line of its own, and wolf = ["woofy"] below it.', heading_line)
    words: dict[str, tuple[str, ...]] = {}
    meanings: dict[str, str] = {}
    for animal, value in table.items():
        line = lines.get((_WORDS, animal), heading_line)
        if animal not in ALL_ANIMALS:
            closest = nearest(animal, (*ALL_ANIMALS, *RULES))
            if closest in RULES:
                raise MistakeError(f"Only animals go below [words]. Set {closest} above that heading.", line)
            raise MistakeError(f"There is no animal {shown(animal)}. Did you mean {closest}?", line)
        words[animal] = _checked(name_list, animal, value, line)
        for word in words[animal]:
            if (meaning := meanings.setdefault(fold(word), animal)) != animal:
                raise MistakeError(f"{shown(word)} already means {meaning}. Give each word one animal.", line)
    return words
