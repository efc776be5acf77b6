"""Arranges what there is to show into rows that fit the terminal."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import zip_longest

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from voice_host.messages.heard import Certainty, Heard
from voice_host.messages.lines import Line, Translate, line
from voice_host.messages.questions import COLOURS
from voice_host.screens import labels
from voice_host.screens.terminal.fitting import SPACE, Need, Row, cut, fit
from voice_host.screens.terminal.picture import picture
from voice_host.screens.terminal.shortcuts import enter_choice, escape_choice
from voice_host.screens.terminal.text import printable
from voice_host.views import Choice, Frame, Scene, Seat, View

_INVITING = (Scene.WELCOME, Scene.NAMES, Scene.LAY_OUT, Scene.PAUSED)
_SEAT_STYLES = ("red", "dodger_blue1", "green", "yellow", "magenta", "dark_orange", "hot_pink", "grey62")
_BAND = "bright_white on dark_green"
_LONGEST_SHOWN_NAME = 16
_MOST_ANIMALS_LISTED = 6
_NARROWEST_BESIDE_A_CODE = 30
_ROWS_UNDER_A_CODE = 3  # for the address, which is too long to go beside it
_PICTURE_ROWS = range(6, 25)
_BAR = 24


@dataclass(frozen=True)
class Contents:
    frame: Frame | None = None
    captions: tuple[str, ...] = ()
    heard: Heard | None = None
    secret: str | None = None
    typed: str | None = None  # None when there is no keyboard
    seconds_left: int | None = None
    invitation: str = ""
    url: str = ""


class Layout:
    """One drawing. Everything goes through rich's Text, so a name is never read as markup."""

    def __init__(self, console: Console, translate: Translate, contents: Contents) -> None:
        self._console = console
        self._translate = translate
        self._contents = contents
        self._frame = contents.frame or Frame(View(Scene.WELCOME, line("screens-starting")), 0, "")
        self._view = self._frame.view
        self._unicode = console.encoding.startswith("utf")
        self._width, self._height = console.size
        self._whole_width = self._width - 2

    def rows(self) -> list[Text]:
        """Exactly as many rows as the terminal has. The cursor belongs after the last."""
        band = [self._band()] if self._height > 3 else []
        prompt = [self._prompt()] if self._contents.typed is not None else []
        height = self._height - len(band) - len(prompt)
        code = self._code(height)
        self._width -= 2 + (len(code[0]) if code else 0)
        top = self._secret(self._contents.secret, height) if self._contents.secret else self._table(bool(code))
        body = []
        for row, beside in zip_longest(fit(top, self._talk(), height), code, fillvalue=Text()):
            body.append(Text.assemble(" ", cut(row, self._width if beside else self._whole_width), " ", beside))
        return [*band, *body, *prompt]

    def scores(self) -> list[Text]:
        return [*map(self._seat, self._view.seats), *self._chase()] if self._view.game else []

    def _words(self, words: Line | str, style: str = "") -> Text:
        text = words if isinstance(words, str) else self._translate(words)
        return Text.assemble((printable(text, self._console.encoding), style))

    def _glyph(self, fancy: str, plain: str) -> str:
        return fancy if self._unicode else plain

    def _dotted(self, parts: Iterable[Text]) -> Text:
        return Text(self._glyph(" · ", " | ")).join(parts)

    def _wrap(self, text: Text, need: Need, indent: int = 0) -> list[Row]:
        lines = text.wrap(self._console, max(self._width - indent, 2))
        return [(need, Text(" " * indent) + each) for each in lines]

    def _band(self) -> Text:
        frame, view = self._frame, self._view
        left = [self._words(labels.title(view.game), "bold"), *([self._words(view.left)] if view.left else [])]
        ear = self._glyph("●", "*") if frame.listening else self._glyph("○", "-")
        mark = self._glyph("♪", "~") if frame.speaking else ear
        style = "bold black on bright_yellow" if frame.listening and not frame.speaking else ""
        status = Text.assemble(f" {mark} ", self._words(labels.status(frame)), " ", style=style)
        return Text.assemble(" ", cut(self._dotted(left), self._width - status.cell_len - 1), status, style=_BAND)

    def _prompt(self) -> Text:
        typed = self._contents.typed or ""
        shown = self._words(typed[-self._width :]).plain + " " * typed.endswith(" ")
        while shown and cell_len(shown) > self._width - 4:
            shown = shown[1:]
        return Text.assemble((" > ", "bold"), shown)

    def _code(self, height: int) -> list[Text]:
        """The invitation's QR code, which is its first paragraph, if it can be shown whole."""
        code = self._contents.invitation.partition("\n\n")[0].splitlines()
        wanted = code and self._unicode and self._view.scene in _INVITING and not self._contents.secret
        if (
            not wanted
            or len(code) + _ROWS_UNDER_A_CODE > height
            or len(code[0]) + _NARROWEST_BESIDE_A_CODE > self._width
        ):
            return []
        return [Text(row, "bright_white on black") for row in code]

    def _secret(self, animal: str, height: int) -> list[Row]:
        word = self._words(self._translate(labels.animal(animal)).upper(), "bold")
        heading = Text.assemble(self._words(line("screens-guide-only")), "  ", word)
        rows = min(height - 5, self._width // 2, _PICTURE_ROWS[-1])
        coloured = self._console.color_system and not self._console.no_color
        drawn = picture(animal, rows, half_blocks=self._unicode) if coloured and rows in _PICTURE_ROWS else ()
        centred = [Text(" " * ((self._width - row.cell_len) // 2)) + row for row in drawn]
        margin = max((self._width - heading.cell_len) // 2, 0)
        headings = self._wrap(heading if heading.cell_len <= self._width else word, Need.ALWAYS, margin)
        task = [(Need.TABLE, self._progress()), *self._wrap(self._words(self._view.headline, "bold"), Need.TABLE)]
        return [SPACE, *headings, *((Need.ALWAYS, row) for row in centred), *task, SPACE]

    def _table(self, inviting: bool) -> list[Row]:
        view = self._view
        rows = [SPACE, *self._wrap(self._words(view.headline, "bold"), Need.ALWAYS)]
        if progress := self._progress():
            rows.append((Need.TABLE, progress))
        if view.card:
            card = Text.assemble(self._words(line("screens-card"), "bold"), "  ", self._animals(view.card))
            card.stylize("yellow")
            rows += [SPACE, *self._wrap(card, Need.TABLE)]
        rows.append(SPACE)
        rows += self._seats()
        rows += [(Need.TABLE, row) for row in self._chase()]
        if inviting:
            rows += [SPACE, *self._wrap(self._words(line("screens-scan")), Need.USEFUL)]
        return [*rows, SPACE]

    def _progress(self) -> Text:
        parts = []
        if self._view.action:
            parts.append(Text.assemble(" ", self._words(labels.action(self._view.action)), " ", style="bold reverse"))
        if (seconds := self._contents.seconds_left) is not None:
            bar = self._bar(seconds, self._frame.seconds_total or seconds, _BAR)
            parts.append(Text.assemble((f"{seconds:>2} ", "bold"), (bar, "green")))
        return Text("  ").join(parts)

    def _animals(self, animals: Iterable[str], picked: tuple[str, ...] = ()) -> Text:
        named = ((self._words(labels.animal(animal)), animal in picked) for animal in animals)
        return Text(", ").join(Text.assemble("[", name, "]", style="bold") if on else name for name, on in named)

    def _chase(self) -> list[Text]:
        if not (chase := self._view.bear):
            return []
        sides = [("team", chase.team, chase.team_goal, "green"), ("bear", chase.bear, chase.bear_goal, "orange3")]
        names = [self._words(line(f"terminal-{side}"), "bold") for side, *_ in sides]
        rows = []
        for name, (_, got, goal, style) in zip(names, sides, strict=True):
            bar = self._bar(got, goal, min(goal, _BAR))
            rows.append(Text.assemble("  ", cut(name, max(map(len, names))), "  ", (bar, style), f" {got}/{goal}"))
        return rows

    def _bar(self, done: float, whole: float, cells: int) -> str:
        full = min(math.ceil(cells * done / (whole or 1)), cells)
        return self._glyph("█", "#") * full + self._glyph("░", ".") * (cells - full)

    def _seats(self) -> list[Row]:
        rows: list[Row] = []
        for seat in self._view.seats:
            row = Text.assemble(self._seat(seat), "  ", self._animals(seat.hand or (), self._view.picked))
            first, *rest = row.wrap(self._console, max(self._width, 2))
            rows.append((Need.TABLE, first))
            if rest and seat.hand:
                rows += self._wrap(Text(" ").join(map(_trimmed, rest)), Need.TABLE, indent=4)
        return rows

    def _seat(self, seat: Seat) -> Text:
        view = self._view
        style = _SEAT_STYLES[COLOURS.index(labels.colours(view.seats)[seat.name])]
        widest = min(max(self._words(each.name).cell_len for each in view.seats), _LONGEST_SHOWN_NAME)
        mark = self._glyph("★", "*") if seat.name in view.winners else self._glyph("►", ">")
        row = Text(f"{mark} " if seat.name in (labels.turn(view), *view.winners) else "  ")
        if view.scene is Scene.POINT and view.order:
            row = Text(f"{view.order.index(seat.name) + 1} " if seat.name in view.order else "  ")
        row.append(cut(self._words(seat.name, f"bold {style}"), widest))
        if view.game:
            scores = [self._words(labels.score(view, each)).cell_len for each in view.seats]
            row.append("  ").append(cut(self._words(labels.score(view, seat)), max(scores)))
        if seat.album:
            row.append("  " + self._glyph("■", "#") * len(seat.album), style)
        if roles := labels.roles(view, seat):
            row.append("  ").append(Text.assemble("(", Text(", ").join(map(self._words, roles)), ")", style="italic"))
        return row

    def _talk(self) -> list[Row]:
        contents = self._contents
        rows: list[Row] = []
        for age, caption in zip(range(len(contents.captions), 0, -1), contents.captions, strict=True):
            style, need = ("cyan", Need.USEFUL) if age == 1 else ("dim", Need.EARLIER)
            rows += self._wrap(self._words(caption, style), need)
        if contents.heard and contents.heard.transcript:
            rows.append((Need.EXTRA, self._heard(contents.heard)))
        return [*rows, SPACE, *self._offers()]

    def _heard(self, heard: Heard) -> Text:
        words = heard.transcript[: self._width]
        if heard.certainty is Certainty.NONE:
            return self._words(line("screens-heard-ignored", words=words), "dim")
        if heard.certainty is Certainty.UNSURE:
            return self._words(line("screens-heard-unsure", words=words), "yellow")
        return self._words(line("screens-heard", words=words), "green")

    def _listed(self, heading: Line, choices: Iterable[Choice], style: str) -> list[Text]:
        """Rows that break between phrases, and never inside one."""
        first, *others = (self._words(choice.label, style) for choice in choices)
        rows = [Text.assemble(self._words(heading), " ", first)]
        for phrase in others:
            if (longer := self._dotted([rows[-1], phrase])).cell_len <= self._width:
                rows[-1] = longer
            else:
                rows.append(Text.assemble("  ", phrase))
        return rows

    def _offers(self) -> list[Row]:
        view = self._view
        choices = list(view.choices)
        if sum(bool(labels.pictured(choice)) for choice in choices) > _MOST_ANIMALS_LISTED:
            choices = [choice for choice in choices if not labels.pictured(choice)]  # they are in the hands above
        rows: list[Row] = []
        if choices:
            rows += [(Need.USEFUL, row) for row in self._listed(line("screens-say"), choices, "bold")]
        if view.commands:
            commands = self._listed(line("screens-any-time"), view.commands, "dim")
            rows += zip((Need.EXTRA, Need.SPACE), commands, strict=False)
        if self._contents.url:
            address = self._words(line("screens-page-address", url=self._contents.url), "dim")
            rows += [(Need.EXTRA, row) for row in address.wrap(self._console, max(self._whole_width, 2))]
        if self._contents.typed is not None:
            enter, escape = enter_choice(view), escape_choice(view)
            keys = [
                *([line("screens-key-enter", choice=enter.label)] if enter else []),
                *([line("screens-key-escape", choice=escape.label)] if escape else []),
                line("screens-key-quit"),
            ]
            rows.append((Need.EXTRA, self._dotted(self._words(key, "dim") for key in keys)))
        return rows


def _trimmed(text: Text) -> Text:
    return text[: len(text.plain.rstrip())]
