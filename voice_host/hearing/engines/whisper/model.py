"""Whisper on CTranslate2, made to work on a window of a few seconds in place of thirty."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from voice_host.audio.pcm import RATE, Samples
from voice_host.errors import HostError
from voice_host.hearing.engines.whisper.spectrum import FRAMES_A_SECOND, HOP, log_mel, power_spectrum

Floats = NDArray[np.float32]
Tokens = tuple[int, ...]

ENDING_FILE = "ending.npy"

_FULL_WINDOW = 30 * FRAMES_A_SECOND
_SHORT_WINDOW = 5 * FRAMES_A_SECOND
_WIDE_WINDOW = 10 * FRAMES_A_SECOND  # twice the cost, and better in noise
_NOISY_CONTRAST = 10 ** (25 / 10)  # between loud frames and quiet ones
_LEAD_IN = RATE // 5
_LEAD_OUT_FRAMES = 2 * FRAMES_A_SECOND
_FRAMES_A_STATE = 2
_ENDING_STATES = 40
_SPARE_STATES = 8
_PEAK = 0.3
_SILENT_MEL = -0.7  # what padding comes to beside speech at that peak
_TEXTS_AT_ONCE = 6  # each holds a row of logits for every token, so this bounds the memory
_NEVER = -40.0  # the log-probability of a suppressed token
_LONGEST_PROMPT = 310  # tokens, which leaves room in the 448 for the longest utterance
_MOST_THREADS = 4


class Decoded(NamedTuple):
    tokens: Tokens
    steps: Floats  # the log-probability of each of them
    opening: Floats  # the log-probability of every token that could have come first


def default_threads() -> int:
    """A core is left for the sound card and the voice."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, min(_MOST_THREADS, cores - 1))


def _is_noisy(power: Floats) -> bool:
    quiet, loud = np.percentile(power[_LEAD_IN // HOP :].sum(axis=1), (10, 90))
    return bool(loud < quiet * _NOISY_CONTRAST)


class WhisperModel:
    """`encode` turns audio into states, which the other methods read."""

    def __init__(self, folder: Path, lang: str) -> None:
        # oneDNN keeps compiled code for up to 1,024 lengths of audio, so the process would grow all evening.
        os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "8")
        import ctranslate2
        import tokenizers

        self._view = ctranslate2.StorageView.from_array
        self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=default_threads())
        # The decoder knows that speech is over by seeing the far end of a full window. Without it, it repeats itself.
        self.ending: Floats = np.load(folder / ENDING_FILE) if (folder / ENDING_FILE).exists() else self._find_ending()
        tokenizer: Any = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer = tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer  # new in 1.0
        special = self._tokenizer.token_to_id
        self._start = [special("<|startoftranscript|>")]
        if self._model.is_multilingual and special(f"<|{lang}|>") is not None:
            self._start += [special(f"<|{lang}|>"), special("<|transcribe|>")]
        elif lang != "en":
            raise HostError(f"The Whisper model in {folder} does not know the language '{lang}'. Use another model.")
        self._before_prompt, self._no_timestamps = special("<|startofprev|>"), special("<|notimestamps|>")

    def tokens(self, text: str) -> Tokens:
        return tuple(self._tokenizer.encode(f" {text}", add_special_tokens=False).ids) if text else ()

    def text(self, tokens: Tokens) -> str:
        return str(self._tokenizer.decode(list(tokens))).strip()

    def encode(self, samples: Samples, wide: bool) -> tuple[Floats, Floats]:
        """All the states, and a shorter set without the padding, which is as good for scoring."""
        levelled = samples * np.float32(_PEAK / max(float(np.abs(samples).max(initial=0)), 1e-5))
        power = power_spectrum(np.pad(levelled - levelled.mean(), (_LEAD_IN, 0)))
        window = _WIDE_WINDOW if wide or _is_noisy(power) else _SHORT_WINDOW
        frames = min(_FULL_WINDOW - _ENDING_STATES * _FRAMES_A_STATE, max(window, len(power) + _LEAD_OUT_FRAMES))
        states = self._encode(log_mel(power, self._model.n_mels, frames))
        spoken = states[: len(power) // _FRAMES_A_STATE + _SPARE_STATES]
        return np.concatenate([states, self.ending]), np.concatenate([spoken, self.ending])

    def decode(self, states: Floats, most: int, prompt: str = "", lead: Tokens = ()) -> Decoded:
        """The likeliest tokens that follow `lead`."""
        context = [self._before_prompt, *self.tokens(prompt)[-_LONGEST_PROMPT:]] if prompt else []
        start = [*context, *self._start, self._no_timestamps]
        steps = len(lead) + most
        # CTranslate2 takes the lesser of half of max_length, and what the prompt leaves of it.
        (result,) = self._model.generate(
            self._view(states[None]),
            [[*start, *lead]],
            beam_size=1,
            max_length=max(2 * steps, len(start) - 1 + steps),
            return_logits_vocab=True,
        )
        logits = np.stack([np.array(step).ravel() for step in result.logits[0][len(lead) :]])
        logits = np.maximum(logits - logits.max(axis=1, keepdims=True), _NEVER)
        logits -= np.log(np.exp(logits).sum(axis=1, keepdims=True))
        tokens = tuple(result.sequences_ids[0][len(lead) :])
        return Decoded(tokens, logits[np.arange(len(tokens)), list(tokens)], logits[0].copy())

    def follow(self, states: Floats, texts: Sequence[Tokens]) -> list[Floats]:
        """The log-probability of each token of each text."""
        found: dict[int, Floats] = {}
        order = sorted(range(len(texts)), key=lambda index: len(texts[index]))
        for first in range(0, len(order), _TEXTS_AT_ONCE):
            batch = order[first : first + _TEXTS_AT_ONCE]
            copies = np.repeat(states[None], len(batch), axis=0)
            # The timings are not wanted, so they are worked out over next to no frames.
            results = self._model.align(
                self._view(copies), self._start, [list(texts[index]) for index in batch], 4, median_filter_width=1
            )
            for index, result in zip(batch, results, strict=True):
                found[index] = np.log(np.maximum(result.text_token_probs, 1e-12), dtype=np.float32)
        return [found[index] for index in range(len(texts))]

    def _find_ending(self) -> Floats:
        """This takes a second and 100 MB, so the converter saves the result."""
        return self._encode(np.full((self._model.n_mels, _FULL_WINDOW), _SILENT_MEL))[-_ENDING_STATES:].copy()

    def _encode(self, mel: NDArray[Any]) -> Floats:
        features = np.ascontiguousarray(mel[None], np.float32)
        states: Floats = np.array(self._model.encode(self._view(features)))[0]
        return states
