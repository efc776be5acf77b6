"""Speech from synthesisers. Flite's slt and rms, and Piper's ljspeech, are left out so that they can test."""

import subprocess
import tempfile
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import soxr

from training.adapter import kokoro
from training.adapter.phonemes import espeak_voice
from training.adapter.recordings import read_sound
from training.adapter.texts import Random, pick
from voice_host.audio.pcm import RATE, Samples

PROGRAMS = ("espeak-ng", "flite", "mbrola", "npm", "pico2wave", "RHVoice-test")

_OUTPUT = "speech.wav"
_PICO = {"en": ("en-US", "en-GB"), "fr": ("fr-FR",), "es": ("es-ES",), "de": ("de-DE",)}
_ACCENTS = {"en": ("en-us", "en-gb", "en-gb-x-rp", "en-gb-scotland"), "es": ("es", "es-419")}
_VARIANTS = ("m1", "m2", "m3", "m7", "f1", "f2", "f3", "f4", "f5", "klatt", "klatt2", "Annie", "linda", "steph", "Andy")
_MBROLA = {
    "en": ("us1", "us2", "us3"),
    "fr": ("fr1", "fr2", "fr3", "fr4", "fr5", "fr6", "fr7", "ca1", "ca2"),
    "es": ("es1", "es3", "mx1", "mx2", "vz1"),
    "de": ("de1", "de2", "de3", "de5", "de6", "de7", "de8"),
}
_JOHN = "en/en_US/john/medium/en_US-john-medium.onnx"
_CORI = "en/en_GB/cori/high/en_GB-cori-high.onnx"
_SHORT = 20  # characters. Cori and Kokoro are slow, so she says no longer text, and it says half as many


def synthesise(rng: Random, text: str, lang: str) -> Samples:
    """The text in one of the voices, without silence at its ends."""
    shares = {_pico: 2, espeak: 1, _mbrola: 6, _kokoro: 2 * (lang in kokoro.TRAINED)}
    if lang == "en":
        shares |= {_mbrola: 2, _flite: 2, _rhvoice: 3, _piper: 2, _kokoro: 5}
    shares[_kokoro] //= 1 + (len(text) > _SHORT)
    voice = pick(rng, list(Counter(shares).elements()))
    return trimmed(voice(rng, text if text.endswith("?") else text + pick(rng, (".", ".", "!")), lang))


def trimmed(samples: Samples) -> Samples:
    loud = np.flatnonzero(np.abs(samples) >= np.abs(samples).max() / 100)
    return samples[loud[0] : loud[-1] + 1]


def _kokoro(rng: Random, text: str, lang: str) -> Samples:
    return kokoro.say(rng, text, lang, kokoro.TRAINED[lang])


def _pico(rng: Random, text: str, lang: str) -> Samples:
    marked = f'<pitch level="{rng.integers(60, 150)}"><speed level="{rng.integers(65, 110)}">{text}</speed></pitch>'
    return _run("pico2wave", "-l", pick(rng, _PICO[lang]), "-w", _OUTPUT, marked)


def espeak(rng: Random, text: str, lang: str) -> Samples:
    voice = f"{pick(rng, _ACCENTS.get(lang, (espeak_voice(lang),)))}+{pick(rng, _VARIANTS)}"
    return _run(
        "espeak-ng",
        "-v",
        voice,
        "-s",
        str(rng.integers(115, 185)),
        "-p",
        str(rng.integers(25, 85)),
        "-w",
        _OUTPUT,
        text,
    )


def _flite(rng: Random, text: str, lang: str) -> Samples:
    pace, pitch = f"duration_stretch={rng.uniform(0.9, 1.4)}", f"int_f0_target_mean={rng.integers(95, 200)}"
    return _run(
        "flite", "-voice", pick(rng, ("awb", "kal16")), "--setf", pace, "--setf", pitch, "-t", text, "-o", _OUTPUT
    )


def _mbrola(rng: Random, text: str, lang: str) -> Samples:
    voice = pick(rng, _MBROLA[lang])
    pace, pitch = str(rng.integers(115, 175)), str(rng.integers(30, 75))
    planned = subprocess.check_output(
        ["espeak-ng", "-q", "--pho", "-v", f"mb-{voice}", "-s", pace, "-p", pitch, text], stderr=subprocess.DEVNULL
    )
    # eSpeak marks some Spanish vowels with a slash, which no voice knows.
    planned = planned.replace(b"/", b"")
    try:
        return _run("mbrola", f"/usr/share/mbrola/{voice}/{voice}", "-", _OUTPUT, given=planned)
    except subprocess.CalledProcessError:  # the voice lacks a pair of sounds
        return _pico(rng, text, lang)


def _rhvoice(rng: Random, text: str, lang: str) -> Samples:
    voice, pace, pitch = pick(rng, ("alan", "bdl", "clb")), str(rng.integers(75, 115)), str(rng.integers(85, 140))
    return _run("RHVoice-test", "-p", voice, "-r", pace, "-t", pitch, "-o", _OUTPUT, given=text.encode())


def _piper(rng: Random, text: str, lang: str) -> Samples:
    from piper import SynthesisConfig

    voice = _piper_voice(_CORI if len(text) < _SHORT and rng.random() < 0.5 else _JOHN)
    chunks = voice.synthesize(text, SynthesisConfig(length_scale=rng.uniform(0.9, 1.4)))
    samples = np.concatenate([chunk.audio_float_array for chunk in chunks])
    return np.asarray(soxr.resample(samples, voice.config.sample_rate, RATE), np.float32)


@cache
def _piper_voice(path: str) -> Any:
    import onnxruntime
    from huggingface_hub import hf_hub_download
    from piper import PiperVoice

    model, config = (hf_hub_download("rhasspy/piper-voices", path + end) for end in ("", ".json"))
    voice = PiperVoice.load(model, config)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    onnxruntime.set_seed(0)
    voice.session = onnxruntime.InferenceSession(model, options)
    return voice


def _run(*command: str, given: bytes = b"") -> Samples:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(command, input=given, capture_output=True, check=True, cwd=folder)
        return read_sound(Path(folder) / _OUTPUT)
