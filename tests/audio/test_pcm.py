import os

import numpy as np
import pytest
import soundfile

from voice_host.audio import pcm


def tone(rate, seconds=1.0):
    return (0.5 * np.sin(2 * np.pi * 440 * np.arange(int(rate * seconds)) / rate)).astype(np.float32)


def pitch(samples):
    return np.abs(np.fft.rfft(samples)).argmax() * pcm.RATE / len(samples)


@pytest.mark.parametrize(
    ("kind", "rate", "channels"),
    [("WAV", 8000, 1), ("WAV", 96000, 6), ("FLAC", 44100, 2), ("OGG", 48000, 2), ("MP3", 44100, 2), ("AIFF", 22050, 1)],
)
@pytest.mark.parametrize("name", ["Zoé's word.WAV", "no-suffix", "wrong.raw"])
def test_any_format_rate_and_name_reads_alike(tmp_path, kind, rate, channels, name):
    soundfile.write(tmp_path / "made", np.tile(tone(rate)[:, None], channels), rate, format=kind)
    samples = pcm.read_audio((tmp_path / "made").rename(tmp_path / name))
    assert samples.dtype == np.float32
    assert samples.shape == (pytest.approx(pcm.RATE, rel=0.1),)
    assert pitch(samples) == pytest.approx(440, abs=2)


def test_channels_of_opposite_sign_do_not_cancel(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.stack([tone(pcm.RATE), -tone(pcm.RATE)], axis=1), pcm.RATE)
    assert np.abs(pcm.read_audio(tmp_path / "a.wav")).max() == pytest.approx(0.5, abs=0.01)


def through_a_mixer(*channels, block):
    mixer, sound = pcm.ChannelMixer(pcm.RATE), np.stack(channels, axis=1).astype(np.float32)
    return np.concatenate([mixer.feed(sound[at : at + block]) for at in range(0, len(sound), block)])


@pytest.mark.parametrize("block", [100, 512, 10**6])
@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("hiss", [0, 1e-5, 0.5])
def test_a_dead_faint_or_hissing_channel_is_left_out(hiss, order, block):
    rng = np.random.default_rng(0)
    word = np.pad(tone(pcm.RATE, 0.5), pcm.RATE) + rng.normal(0, 1e-3, 40_000)
    mono = through_a_mixer(*[word, rng.normal(0, hiss, len(word))][::order], block=block)
    assert mono[17_000:] == pytest.approx(word[17_000:], abs=1e-6)
    assert mono[1000:15_000].std() < 2e-3


def test_two_good_channels_are_never_swapped():
    """The echo canceller would have to learn the room again."""
    rng = np.random.default_rng(0)
    words = np.tile(np.pad(tone(pcm.RATE, 0.3), 4000), 8)
    left, right = (np.roll(words, lag) + rng.normal(0, 1e-3, len(words)) for lag in (0, 3))
    mono = through_a_mixer(left, right, block=512)[2000:]
    assert any(np.allclose(mono, channel[2000:], atol=1e-6) for channel in (left, right))


def test_a_long_file_comes_in_small_blocks(tmp_path):
    soundfile.write(tmp_path / "a.wav", tone(44100, 30), 44100)
    sizes = [len(block) for block in pcm.stream_audio(tmp_path / "a.wav")]
    assert sum(sizes) == 30 * pcm.RATE
    assert max(sizes) < 2 * pcm.RATE


def test_values_that_are_not_sound_are_tamed(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.array([np.nan, np.inf, -9, 0.5]), pcm.RATE, subtype="FLOAT")
    assert pcm.read_audio(tmp_path / "a.wav").tolist() == [0, 1, -1, 0.5]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "No such file"),
        (lambda path: path.mkdir(), "is a folder"),
        (lambda path: path.touch(), "is empty"),
        (os.mkfifo, "not an ordinary file"),
        (lambda path: path.write_text("a shopping list"), "not WAV, FLAC, OGG or MP3"),
        (lambda path: soundfile.write(path, np.zeros(0), 8000), "holds no sound"),
        (lambda path: soundfile.write(path, np.zeros(10), 1), "1 samples a second"),
        (lambda path: soundfile.write(path, np.zeros(1_801_000), 1000), "longer than 30 minutes"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, make, cause):
    make(tmp_path / "a.wav")
    with pytest.raises(pcm.AudioFileError, match=f"a.wav.*{cause}"):
        pcm.read_audio(tmp_path / "a.wav")


def test_a_stream_in_blocks_matches_the_whole():
    stream = pcm.StreamResampler(48000, pcm.RATE)
    blocks = [stream.feed(block) for block in np.array_split(tone(48000), 77)]
    joined = np.concatenate([*blocks, stream.feed(np.zeros(0, np.float32), last=True)])
    assert joined[100:-100] == pytest.approx(tone(pcm.RATE)[100:-100], abs=0.01)


def test_what_is_written_reads_back(tmp_path):
    pcm.write_wav(tmp_path / "a.wav", tone(pcm.RATE), pcm.RATE)
    assert pcm.read_audio(tmp_path / "a.wav") == pytest.approx(tone(pcm.RATE), abs=1e-4)
    with pytest.raises(pcm.AudioFileError, match="cannot be written"):
        pcm.write_wav(tmp_path / "absent" / "a.wav", tone(pcm.RATE), pcm.RATE)
