"""What only a real sound server shows: its buffers, its stalls, and how far the drivers' times can be trusted."""

import contextlib
import time
from functools import partial

import psutil
import pytest

from tests.speaking.test_playback import assert_quiet_after, energy, sounding
from tests.support.processes import children_with
from tests.support.rig import ECHOING, until
from voice_host.audio.pcm import RATE, resample
from voice_host.messages.sounds import Speech
from voice_host.speaking import SOUND_RATE
from voice_host.speaking.voices import system_voice

pytestmark = pytest.mark.slow

QUESTION = "Who got it, Emma?"


def rendered(words):
    with contextlib.closing(system_voice("en")) as voice:
        return resample(voice.render(words), SOUND_RATE, RATE)


def test_no_first_or_last_word_is_clipped_straight_after_opening(rig, room):
    whole, host = rendered("Pick a cat."), rig(volume=100)
    with room.record() as tape:
        host.play(Speech("Pick a cat."))
        until(lambda: tape.samples.any() and not tape.samples[-RATE // 2 :].any())  # the tape may run late
        played = tape.samples
    assert energy(played) == pytest.approx(energy(whole), rel=0.08)
    assert len(sounding(played)) >= len(sounding(whole)) - 0.04 * RATE


@ECHOING
def test_the_ears_have_none_of_the_host_even_after_the_server_has_been_frozen(rig, room):
    host = rig(volume=100)
    assert_quiet_after(host, [Speech(QUESTION)])
    room.freeze()
    host.next_events(2)
    room.thaw()
    host.next_events(2)
    assert_quiet_after(host, [Speech(QUESTION)])


@ECHOING
@pytest.mark.parametrize(("part", "seconds"), [("server", 1.6), ("source-outputs", 1.6), ("sink-inputs", 0.7)])
def test_nor_after_a_stall_near_the_end_of_a_line(rig, room, part, seconds):
    """These are too short to count as a lost device."""
    host, length = rig(volume=100), len(rendered(QUESTION)) / RATE
    streams = room.pactl("list", part) if part != "server" else ""
    owners = [child for child in children_with("portaudio") if f'process.id = "{child.pid}"' in streams]
    (process,) = owners or [psutil.Process(room.pid)]

    def stall(before_the_end):
        until(lambda: abs(host.heard).max(initial=0) > 0.1)
        time.sleep(length - before_the_end)
        process.suspend()
        time.sleep(seconds)
        with contextlib.suppress(psutil.NoSuchProcess):  # a busy machine may stretch it into a loss
            process.resume()

    for before_the_end in (0.5, 0.3, 0.15):
        if host.events.empty():
            assert_quiet_after(host, [Speech(QUESTION)], partial(stall, before_the_end))


def test_a_speaker_that_plays_later_than_it_reports_is_waited_for(rig, room):
    room.echo_late(0.5)
    host = rig()
    for _ in range(2):
        assert_quiet_after(host, [Speech(QUESTION)])


def test_the_forest_outlasts_a_lost_speaker(rig, room):
    host = rig()
    host.playback.forest(True)
    room.stop()
    host.next_events(2)
    room.start()
    with room.record() as tape:
        until(lambda: len(tape.samples) > RATE and tape.samples[-RATE:].std() > 0.005)
        host.playback.forest(False)
        until(lambda: not tape.samples[-RATE // 2 :].any())
