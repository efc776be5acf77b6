import numpy as np

from voice_host.audio.mixer import Mixer


def steady(level, frames):
    return np.full(frames, level, np.float32)


def test_a_clip_waits_for_the_lead_in_and_comes_out_whole():
    mixer = Mixer(1000, lead_in=0.1)
    clip = np.linspace(0.1, 0.9, 75, dtype=np.float32)
    mixer.play(clip)
    assert mixer.remaining() == 0.175
    played = np.concatenate([mixer.mix(20) for _ in range(10)])
    assert np.array_equal(played, np.concatenate([steady(0, 100), clip, steady(0, 25)]))
    assert mixer.remaining() == 0


def test_clips_add_up_within_full_scale():
    mixer = Mixer(1000, lead_in=0)
    mixer.play(steady(0.75, 4))
    mixer.play(steady(0.75, 2))
    assert mixer.mix(5).tolist() == [1, 1, 0.75, 0.75, 0]


def test_hush_fades_quickly():
    mixer = Mixer(1000, lead_in=0)
    mixer.play(steady(0.5, 5000))
    mixer.hush()
    played = mixer.mix(30)
    assert played[0] == 0.5 and not played[15:].any()
    assert abs(np.diff(played)).max() < 0.05


def test_the_background_fades_in_loops_ducks_and_fades_out():
    mixer = Mixer(1000, lead_in=0)

    def second():
        return np.concatenate([mixer.mix(20) for _ in range(50)])

    mixer.loop(steady(0.5, 33))
    rising = second()
    assert (rising[0], rising[-1], mixer.remaining()) == (0, 0.5, 0)
    mixer.play(steady(0, 1000))
    assert second()[-1] == 0.25
    mixer.loop(None)
    assert second()[-1] == 0
