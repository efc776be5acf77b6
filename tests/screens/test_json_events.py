import io
import json
from dataclasses import replace

from tests.screens.examples import EYES_SHUT
from voice_host.games.team import Chase
from voice_host.messages.questions import Expect
from voice_host.screens.json_events import JsonEvents


def test_the_bears_score_is_given_in_a_team_game_alone_even_when_it_is_nought():
    events = JsonEvents(stream := io.StringIO())
    for bear in (None, Chase(2, 9, 0, 4)):
        events.waiting(Expect.READY, replace(EYES_SHUT, bear=bear), ())
        events.over((), {}, bear and bear.bear)
    assert [json.loads(row).get("bear", "-") for row in stream.getvalue().splitlines()] == ["-", "-", 0, 0]
