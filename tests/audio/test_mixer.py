import numpy as np

from voice_host.audio.mixer import Mixer
from voice_host.audio.ports import Clip


def steady(level, frames, **options):
    return Clip(np.full(frames, level, np.float32), 1000, **options)


def mixed(mixer, frames):
    return np.concatenate([mixer.mix(20).samples for _ in range(frames // 20)])


def test_a_clip_waits_for_the_lead_in_and_comes_out_whole():
    mixer = Mixer(1000, lead_in=0.1)
    clip = np.linspace(0.1, 0.9, 75, dtype=np.float32)
    mixer.queue(Clip(clip, 1000))
    assert np.array_equal(mixed(mixer, 200), np.pad(clip, (100, 25)))
    assert not mixer.mix(20).busy


def test_clips_follow_each_other_with_a_gap_or_add_up_within_full_scale():
    mixer = Mixer(1000)
    for clip in (steady(0.75, 4), steady(0.75, 3, gap=-0.002), steady(0.5, 1, gap=0.002)):
        mixer.queue(clip)
    assert mixer.mix(9).samples.tolist() == [0.75, 0.75, 1, 1, 0.75, 0, 0, 0.5, 0]


def test_a_mark_is_reported_as_its_clip_begins_and_an_empty_clip_marks_the_end():
    mixer = Mixer(1000)
    for clip in (steady(0.5, 30, mark=1), steady(0.5, 30, mark=2, gap=0.02), Clip(mark=3)):
        mixer.queue(clip)
    assert [mixer.mix(20).marks for _ in range(6)] == [(1,), (), (2,), (), (3,), ()]


def test_hush_fades_quickly_and_drops_the_queue():
    mixer = Mixer(1000)
    mixer.queue(steady(0.5, 5000))
    mixer.queue(steady(0.5, 5000))
    mixer.mix(20)
    mixer.hush()
    played = mixed(mixer, 6000)
    assert played[0] == 0.5 and not played[15:].any()
    assert abs(np.diff(played)).max() < 0.05


def test_a_duck_lowers_the_voice_at_once_and_for_a_moment_but_not_a_whisper_or_the_next_reply():
    mixer = Mixer(1000)
    mixer.queue(steady(0.5, 5000))
    mixer.duck()
    played = mixed(mixer, 1000)
    assert played[20:400].max() < 0.15 and played[-1] == 0.5
    mixer.duck()
    mixer.hush()
    mixer.queue(steady(0.5, 100))
    mixer.queue(steady(0.25, 500, ducks=False))
    assert mixed(mixer, 100)[20:].min() == 0.5
    mixer.duck()
    assert mixed(mixer, 500).min() == 0.25


def test_the_background_fades_in_loops_ducks_and_fades_out():
    mixer = Mixer(1000)
    mixer.loop(steady(0.5, 33))
    rising = mixed(mixer, 1000)
    assert (rising[0], rising[-1], mixer.mix(20).busy) == (0, 0.5, False)
    mixer.queue(steady(0, 1000))
    assert mixed(mixer, 1000)[-1] == 0.25
    mixer.loop(None)
    assert mixed(mixer, 1000)[-1] == 0
