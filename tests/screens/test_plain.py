import io
from dataclasses import replace

from tests.screens.examples import ENGLISH, EYES_SHUT, SIX_HANDS, frame
from voice_host.messages.heard import Certainty, Heard
from voice_host.screens.terminal import PlainText
from voice_host.views import Seat


def test_a_log_gets_captions_but_neither_the_secret_nor_what_was_said(capsys):
    with PlainText(ENGLISH) as screen:
        screen.show(frame(EYES_SHUT))
        screen.secret("wolf")
        screen.heard(Heard(Certainty.SURE, "done", transcript="done with the wolf"))
        screen.said("Eyes open,\nZoë\x1b[2J!")
    assert capsys.readouterr().out == "Eyes open, Zoë[2J!\n"


def test_hands_and_the_card_are_written_when_they_change(capsys):
    view = replace(SIX_HANDS, seats=(Seat("Emma", 2, hand=("bee", "red-panda")), Seat("Al", 1, hand=("ant",))))
    view = replace(view, card=("bee", "lion"))
    with PlainText(ENGLISH) as screen:
        screen.show(frame(view))
        screen.show(frame(view, listening=True))
        screen.show(frame(replace(view, seats=(Seat("Emma", 1, hand=("red-panda",)), view.seats[1]))))
    assert capsys.readouterr().out.splitlines() == [
        "Emma holds: bee and red panda.",
        "Al holds: ant.",
        "On the card: bee and lion.",
        "Emma holds: red panda.",
    ]


def test_an_ascii_log_gets_the_nearest_spelling(monkeypatch):
    log = io.TextIOWrapper(io.BytesIO(), encoding="ascii")
    monkeypatch.setattr("sys.stdout", log)
    PlainText(ENGLISH).said("Zoë’s turn, 太郎")
    assert log.buffer.getvalue() == b"Zoe's turn, ??\n"
