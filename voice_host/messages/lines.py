"""What the host says, before it is in any language."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Animal:
    """An animal as the argument of a line, so that the locale can supply its name and articles."""

    id: str


@dataclass(frozen=True)
class Line:
    """A sentence in no language yet: a key in locales/, and its arguments."""

    key: str
    args: Mapping[str, Argument] = field(default_factory=dict)
    wording: int = 0  # picks among the locale's alternatives


Argument = str | int | Animal | Line | tuple[str | Animal | Line, ...]
Translate = Callable[[Line], str]


def line(key: str, /, **args: Argument) -> Line:
    return Line(key, args)
