"""Sound as arrays: reading, writing and changing its rate. The home of soundfile and soxr."""

import io
import os
import stat
from pathlib import Path
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray

from voice_host.errors import HostError

RATE = 16000
LONGEST_RECORDING_SECONDS = 30 * 60

Samples = NDArray[np.float32]  # mono, from -1 to 1

_BLOCK = 1 << 16
_RATES = range(1000, 768_001)


class AudioFileError(HostError):
    """A recording cannot be read or written."""


def resample(samples: Samples, from_rate: float, to_rate: float) -> Samples:
    samples = np.ascontiguousarray(samples, dtype=np.float32)
    if from_rate == to_rate:
        return samples
    import soxr

    return np.asarray(soxr.resample(samples, from_rate, to_rate), dtype=np.float32)


class StreamResampler:
    """Changes the rate of sound that arrives in blocks, with no click between them."""

    def __init__(self, from_rate: float, to_rate: float) -> None:
        self._stream = None
        if from_rate != to_rate:
            import soxr

            # The higher qualities hold back more sound, which every reply would wait for.
            self._stream = soxr.ResampleStream(from_rate, to_rate, 1, dtype="float32", quality="LQ")

    def feed(self, samples: Samples, last: bool = False) -> Samples:
        """What is ready so far, which may be nothing. `last` also gives what was held back."""
        samples = np.ascontiguousarray(samples, dtype=np.float32)
        if self._stream is None:
            return samples
        return np.asarray(self._stream.resample_chunk(samples, last=last), dtype=np.float32)


def read_audio(path: Path | str, rate: int = RATE) -> Samples:
    """A WAV, FLAC, OGG, MP3 or AIFF file of any rate and channels, as mono. Raises AudioFileError."""
    import soundfile

    try:
        with _open(Path(path)) as file, soundfile.SoundFile(file) as sound:
            if sound.samplerate not in _RATES:
                raise AudioFileError(f"{path} claims {sound.samplerate} samples a second. Save it again as WAV.")
            most = LONGEST_RECORDING_SECONDS * sound.samplerate
            blocks: list[Samples] = []
            # A streamed file does not state its length, so count as well.
            frames = sound.frames if sound.frames < 1 << 62 else 0
            while frames <= most and len(block := sound.read(_BLOCK, dtype="float32", always_2d=True)):
                blocks.append(_mono(np.clip(np.nan_to_num(block), -1, 1)))
                frames = max(frames, (len(blocks) - 1) * _BLOCK + len(block))
            own_rate = sound.samplerate
    except soundfile.SoundFileError:
        raise AudioFileError(f"{path} is damaged, or is not WAV, FLAC, OGG or MP3. Save it as one of those.") from None
    except OSError as error:
        raise AudioFileError(f"{path} cannot be read: {error.strerror}. Check the name and try again.") from None
    if frames > most:
        raise AudioFileError(f"{path} is longer than {LONGEST_RECORDING_SECONDS // 60} minutes. Cut it shorter.")
    if not blocks:
        raise AudioFileError(f"{path} holds no sound, or was cut short. Record it again.")
    return resample(np.concatenate(blocks), own_rate, rate)


def _mono(channels: Samples) -> Samples:
    """The mix, or the loudest channel where they cancel out, as a miswired microphone's do."""
    mix: Samples = channels.mean(axis=1)
    powers = channels.var(axis=0)
    return channels[:, powers.argmax()].copy() if mix.var() < powers.max() / 10 else mix


def _open(path: Path) -> BinaryIO:
    status = path.stat()
    if stat.S_ISDIR(status.st_mode):
        raise AudioFileError(f"{path} is a folder. Name the recordings in it, such as {path}{os.sep}*.wav.")
    if not stat.S_ISREG(status.st_mode):
        raise AudioFileError(f"{path} is not an ordinary file. Save the recording to a file first.")
    if not status.st_size:
        raise AudioFileError(f"{path} is empty. Record it again.")
    # By descriptor, so that the content decides the format and the file's name plays no part.
    return os.fdopen(os.open(path, os.O_RDONLY | getattr(os, "O_BINARY", 0)), "rb")


def write_wav(path: Path | str, samples: Samples, rate: int = RATE) -> None:
    """Write 16-bit mono. Raises AudioFileError."""
    import soundfile

    content = io.BytesIO()
    soundfile.write(content, np.clip(samples, -1, 1), rate, subtype="PCM_16", format="WAV")
    try:
        Path(path).write_bytes(content.getbuffer())
    except OSError as error:
        raise AudioFileError(f"{path} cannot be written: {error.strerror}. Choose another place.") from None
