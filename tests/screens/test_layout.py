import io
from dataclasses import replace

import pytest
from rich.console import Console

from tests.screens.examples import ENGLISH, EYES_SHUT, SIX_HANDS, frame
from voice_host.games.team import Chase
from voice_host.screens import labels
from voice_host.screens.page.address import qr_code
from voice_host.screens.terminal.layout import Contents, Layout
from voice_host.views import Scene, Seat

URL = "http://192.168.100.200:8765/abcdefghijklmnopqrstuv/"
BUSY = Contents(frame(SIX_HANDS), captions=("Who has a match? " * 5,) * 3, typed="pen", seconds_left=5, url=URL)
SECRET = Contents(frame(EYES_SHUT), secret="wolf", typed="")
INVITING = Contents(frame(replace(EYES_SHUT, scene=Scene.WELCOME)), invitation=f"{qr_code(URL)}\n\n{URL}", typed="")


def rows(contents, width=80, height=24, encoding="utf-8", colours="truecolor"):
    file = io.TextIOWrapper(io.BytesIO(), encoding=encoding)
    console = Console(file=file, width=width, height=height, color_system=colours, no_color=False)
    return Layout(console, ENGLISH, contents).rows()


def text(contents, **terminal):
    return "\n".join(row.plain for row in rows(contents, **terminal))


@pytest.mark.parametrize("contents", [BUSY, SECRET, INVITING, Contents()], ids=["busy", "secret", "code", "empty"])
@pytest.mark.parametrize(("width", "height"), [(80, 24), (200, 60), (40, 12), (20, 5), (5, 2), (1, 1)])
def test_there_is_one_row_for_each_of_the_terminal(contents, width, height):
    drawn = rows(contents, width, height)
    assert len(drawn) == height
    assert width < 20 or max(row.cell_len for row in drawn) <= width


def test_six_hands_the_card_and_a_caption_fit_80_by_24():
    shown = " ".join(text(BUSY).split())
    for animals in (SIX_HANDS.card, *(seat.hand for seat in SIX_HANDS.seats)):
        assert ", ".join(ENGLISH(labels.animal(animal)) for animal in animals) in shown
    assert "Who has a match?" in shown
    assert shown.endswith("> pen")


def test_the_secret_is_a_word_and_a_picture_in_several_colours():
    drawn = rows(SECRET)
    colours = {span.style.color.name for row in drawn if "▄" in row.plain for span in row.spans}
    assert "WOLF" in text(SECRET)
    assert len(colours) > 10
    assert "Move" in text(SECRET)


@pytest.mark.parametrize("terminal", [{"colours": None}, {"width": 20, "height": 5}])
def test_where_no_picture_can_be_drawn_the_word_remains(terminal):
    assert "WOLF" in text(SECRET, **terminal)
    assert "▄" not in text(SECRET, **terminal)


@pytest.mark.parametrize("contents", [BUSY, SECRET, INVITING], ids=["busy", "secret", "code"])
def test_an_ascii_terminal_gets_only_ascii(contents):
    assert text(contents, encoding="ascii").isascii()


def test_a_name_is_only_text():
    view = replace(EYES_SHUT, seats=(Seat("[red]Al\x1b[2J\u202e", 0),))
    assert "[red]Al[2J  0 photos" in text(Contents(frame(view)))


def test_the_qr_code_is_shown_whole_or_not_at_all():
    code = qr_code(URL).splitlines()
    assert [row.plain[-len(code[0]) :] for row in rows(INVITING)[1 : 1 + len(code)]] == code
    assert "▀" not in text(INVITING, height=15)
    assert "▀" not in text(replace(INVITING, frame=frame(SIX_HANDS)))


@pytest.mark.parametrize("scene", Scene)
def test_every_scene_shows_its_headline_and_the_chase(scene):
    view = replace(EYES_SHUT, scene=scene, bear=Chase(2, 9, 1, 4))
    shown = text(Contents(frame(view)))
    assert ENGLISH(view.headline) in shown
    assert "The team  ██░░░░░░░ 2/9" in shown and "The bear  █░░░ 1/4" in shown


def test_the_pointing_order_and_the_picked_cards_show_without_colour():
    seats = (Seat("Al", 2, hand=("bee", "ant")), Seat("Bo", 0), Seat("Cy", 0))
    view = replace(EYES_SHUT, scene=Scene.POINT, seats=seats, order=("Cy", "Al"), picked=("ant",))
    shown = text(Contents(frame(view)), colours=None)
    assert all(part in shown.lower() for part in (" 2 al", "   bo", " 1 cy", "bee, [ant]"))
