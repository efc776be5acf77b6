"""The screen for a pipe or a log. It may be kept, so it never holds the secret or what anybody said."""

import sys
from contextlib import suppress
from typing import Self

from voice_host.messages.heard import Heard
from voice_host.messages.lines import Animal, Translate, line
from voice_host.screens.terminal.text import printable
from voice_host.views import Frame


class PlainText:
    def __init__(self, translate: Translate) -> None:
        self._translate = translate
        self._hands: dict[str, tuple[str, ...] | None] = {}
        self._card: tuple[str, ...] = ()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """Every line was flushed as it was written."""

    def show(self, frame: Frame) -> None:
        view = frame.view
        for seat in view.seats:
            if seat.hand and seat.hand != self._hands.get(seat.name):
                hand = tuple(map(Animal, seat.hand))
                self.said(self._translate(line("screens-hand", player=seat.name, animals=hand)))
        if view.card and view.card != self._card:
            self.said(self._translate(line("screens-on-the-card", animals=tuple(map(Animal, view.card)))))
        self._hands = {seat.name: seat.hand for seat in view.seats}
        self._card = view.card

    def said(self, text: str) -> None:
        with suppress(OSError):  # a closed or full log must not end the game
            print(printable(text, sys.stdout.encoding or "utf-8"), flush=True)

    def heard(self, heard: Heard) -> None:
        """Not written: a log would keep the children's words."""

    def secret(self, animal: str | None) -> None:
        """Not written: a line cannot be wiped."""
