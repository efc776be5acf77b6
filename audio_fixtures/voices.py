"""Synthetic speakers, from the espeak-ng and flite programs.

A voice is "flite:NAME" or "espeak:NAME". "@1.2" after it raises pitch and formants together, as a smaller throat does.
"""

import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np

from voice_host.audio import pcm

CLEAR = "flite:rms"
CHILD = "flite:awb@1.25"
VOICES = (
    *(CLEAR, "flite:slt", "flite:awb", CHILD, "flite:slt@1.2"),
    *("espeak:en-us", "espeak:en-us+f3", "espeak:en-gb+m3", "espeak:en-us+f3@1.15"),
)
UNTRAINED = (CLEAR, "flite:slt", "flite:rms@1.25", "flite:slt@1.2")  # the adapter never heard these

_WORDS_A_MINUTE = 140
_PEAK = 0.4
_ROOM_TONE = 1e-4


def synthesise(text, voice=CLEAR):
    """The words at 16 kHz, with no silence before or after."""
    return _render(text, voice).copy()


def staged(*parts, before=0.5, after=1.5):
    """Clips, with pauses given in seconds between them, in a quiet room."""
    pieces = [
        part if isinstance(part, np.ndarray) else np.zeros(int(part * pcm.RATE)) for part in (before, *parts, after)
    ]
    sound = np.concatenate(pieces)
    return (sound + np.random.default_rng(0).normal(0, _ROOM_TONE, len(sound))).astype(np.float32)


@cache
def _render(text, voice):
    speaker, _, raised = voice.partition("@")
    program, name = speaker.split(":")
    rise = float(raised or 1)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "speech.wav")
        # Spoken slower by as much as raising it speeds it up.
        commands = {
            "flite": ["flite", "-voice", name, "--setf", f"duration_stretch={rise}", "-o", path, "-t", text],
            "espeak": ["espeak-ng", "-v", name, "-s", str(round(_WORDS_A_MINUTE / rise)), "-w", path, "--", text],
        }
        subprocess.run(commands[program], check=True, capture_output=True)
        samples = pcm.resample(pcm.read_audio(path), pcm.RATE * rise, pcm.RATE)
    peak = np.abs(samples).max()
    audible = np.flatnonzero(np.abs(samples) > peak / 100)
    return samples[audible[0] : audible[-1] + 1] * (_PEAK / peak)
