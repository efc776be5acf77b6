import contextlib
import dataclasses
import time
from functools import partial

import numpy as np
import psutil
import pytest

from tests.support.rig import ECHOING, until
from voice_host.messages.events import Notice
from voice_host.messages.lines import line
from voice_host.messages.sounds import Cue, Speech
from voice_host.speaking import SOUND_RATE
from voice_host.speaking.voices import system_voice

RATE = 16000


def sounding(samples):
    loud = np.flatnonzero(abs(samples) > 0.02 * abs(samples).max())
    return samples[loud[0] : loud[-1]]


def recorded(host, room, *items):
    with room.record() as tape:
        host.play(*items)
        until(lambda: tape.samples.any() and not tape.samples[-RATE // 2 :].any())  # the tape may run late
        return tape.samples


def energy(samples, rate=RATE):
    return float(np.sum(samples**2)) / rate


def test_no_first_or_last_word_is_clipped_straight_after_opening(rig, room):
    voice = system_voice("en")
    whole = voice.render("Pick a cat.")
    voice.close()
    played = recorded(rig(volume=100), room, Speech("Pick a cat."))
    assert energy(played) == pytest.approx(energy(whole, SOUND_RATE), rel=0.08)
    assert len(sounding(played)) / RATE >= len(sounding(whole)) / SOUND_RATE - 0.04


def test_replies_keep_their_order(rig):
    host = rig()
    log = []
    for name, items in (("a", [Cue.CAMERA, Speech("One. Two.")]), ("b", []), ("c", [Speech("…"), Speech("Three.")])):
        host.announcer.play(items, lambda i, n=name: log.append(f"{n}{i}"), lambda n=name: log.append(n))
    until(lambda: "c" in log)
    assert [entry for entry in log if len(entry) == 2] == ["a0", "a1", "c0", "c1"]
    assert [entry for entry in log if len(entry) == 1] == ["a", "b", "c"]


@ECHOING
def test_the_microphone_has_none_of_the_host_after_finished(rig):
    host = rig(volume=100, echo_seconds=0.15)
    for items in ([Speech("Who got it, Emma?")], [Speech("Eyes open!"), Cue.CHIME], [Cue.FANFARE, Speech("Go.")]):
        assert_quiet_after(host, items)


@ECHOING
def test_nor_after_the_server_has_been_frozen(rig, room):
    host = rig(volume=100)
    room.freeze()
    host.next_events(2)
    room.thaw()
    host.next_events(2)
    assert_quiet_after(host, [Speech("Who got it, Emma?")])


@ECHOING
@pytest.mark.parametrize(("part", "seconds"), [("server", 1.6), ("microphone", 1.6), ("speaker", 0.7)])
def test_nor_after_a_stall_near_the_end_of_a_line(rig, room, part, seconds):
    """These are too short to count as a lost device."""
    host = rig(volume=100)
    speaker = host.devices.speaker
    process = psutil.Process(room.pid if part == "server" else getattr(host.devices, part)._worker._child._process.pid)

    def stall(before_the_end):
        until(lambda: abs(host.heard).max(initial=0) > 0.1)
        while speaker.remaining() > before_the_end:
            time.sleep(0.002)
        process.suspend()
        time.sleep(seconds)
        with contextlib.suppress(psutil.NoSuchProcess):  # a busy machine may stretch it into a loss
            process.resume()

    for before_the_end in (0.3, 0.1, 0):
        if host.events.empty():
            assert_quiet_after(host, [Speech("Who got it, Emma?")], partial(stall, before_the_end))


def test_a_speaker_that_plays_later_than_it_reports_is_waited_for_with_echo_seconds(rig, room):
    room.echo_late(0.5)
    assert_quiet_after(rig(echo_seconds=1.2), [Speech("Who got it, Emma?")])


def assert_quiet_after(host, items, interrupt=lambda: None):
    host.blocks.clear()
    marks = []
    host.announcer.play(items, lambda _: None, lambda: marks.append(len(host.heard)))
    interrupt()
    until(lambda: marks and len(host.heard) > marks[0] + RATE // 2)
    assert len(marks) == 1
    assert abs(host.heard[: marks[0]]).max() > 0.1
    assert abs(host.heard[marks[0] :]).max() < 0.002


@ECHOING
def test_hush_cuts_the_line_drops_the_queue_and_still_waits_for_the_echo(rig):
    host = rig()
    queued = []

    def interrupt():
        queued.extend(host.begin(Speech("Never said.")))
        until(lambda: abs(host.heard).max(initial=0) > 0.1)
        host.announcer.hush()

    assert_quiet_after(host, [Speech("This goes on and on. " * 100)], interrupt)
    assert queued[0] == [] and queued[1].is_set()
    assert host.play(Speech("Next.")) == [0]


def test_volume_speed_and_the_secrets_volume(rig, room):
    host = rig(volume=80, secret_volume=10)
    usual = recorded(host, room, Speech("The wolf is hiding."))
    soft = recorded(host, room, Speech("The wolf is hiding.", soft=True))
    host.announcer.configure(dataclasses.replace(host.settings, volume=40), "en")
    quieter = recorded(host, room, Speech("The wolf is hiding."))
    host.announcer.configure(dataclasses.replace(host.settings, speed=60), "en")
    slower = recorded(host, room, Speech("The wolf is hiding."))
    assert (energy(soft) / energy(usual)) ** 0.5 == pytest.approx(1 / 8, rel=0.1)
    assert (energy(quieter) / energy(usual)) ** 0.5 == pytest.approx(1 / 2, rel=0.1)
    assert len(sounding(slower)) > 1.3 * len(sounding(usual))


@pytest.mark.parametrize(("speech", "least"), [(Speech("Owl.", soft=True), 3), (Speech("One.", seconds=2), 2)])
def test_a_short_line_is_padded(rig, speech, least):
    host = rig()
    began = time.monotonic()
    host.play(speech)
    assert time.monotonic() - began >= least


def test_the_forest_plays_until_it_is_stopped_and_outlasts_a_lost_speaker(rig, room):
    host = rig()
    host.announcer.forest(True)
    room.stop()
    host.next_events(2)
    room.start()
    with room.record() as tape:
        until(lambda: len(tape.samples) > RATE and tape.samples[-RATE:].std() > 0.005)
        host.announcer.forest(False)
        until(lambda: not tape.samples[-RATE // 2 :].any())


def test_with_no_voice_the_lines_still_go_by_and_it_is_said_once(rig, tmp_path, monkeypatch):
    (tmp_path / "pyttsx3.py").write_text("raise RuntimeError('no eSpeak')")
    monkeypatch.syspath_prepend(tmp_path)
    host = rig()
    assert host.play(Speech("One. Two."), Cue.LOOK, Speech("Three.")) == [0, 1, 2]
    assert host.play(Speech("Four.")) == [0]
    assert host.events.get_nowait() == Notice(line("sound-no-voice"))
    assert host.events.empty()


def test_closing_finishes_what_was_playing_and_what_comes_after(rig):
    host = rig()
    _, finished = host.begin(Speech("On and on. " * 100))
    host.announcer.close()
    assert finished.wait(30)
    assert host.play(Speech("Too late.")) == []
