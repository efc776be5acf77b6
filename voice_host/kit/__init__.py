"""The kit to print: everything needed to play without the boxes, as one vector PDF."""

from collections.abc import Collection, Iterable

from voice_host.games.album import Child
from voice_host.kit.albums import draw_album
from voice_host.kit.cards import draw_animal_cards, draw_confusion_cards, draw_index
from voice_host.kit.rules import draw_rules
from voice_host.kit.sheet import Sheet
from voice_host.kit.tokens import draw_tokens
from voice_host.messages.lines import Translate


def kit_pdf(translate: Translate, lang: str, *, games: Collection[str], paper: str, easy: bool) -> bytes:
    """The rules page, then the pieces of each game. `paper` is "a4" or "letter"."""
    sheet = Sheet(translate, lang, paper)
    draw_rules(sheet, games)
    if "photosaphari" in games:
        draw_tokens(sheet)
    if "zanimatch" in games:
        draw_animal_cards(sheet)
        draw_confusion_cards(sheet, easy=easy)
        draw_index(sheet)
    return sheet.finish()


def albums_pdf(translate: Translate, lang: str, children: Iterable[Child], *, paper: str) -> bytes:
    sheet = Sheet(translate, lang, paper)
    for child in children:
        draw_album(sheet, child)
    return sheet.finish()
