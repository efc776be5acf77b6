"""The Parakeet recogniser: a transcript, and a score for each hinted phrase. onnx-asr makes its features."""

import json
import wave
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from pathlib import Path

import numpy as np

from voice_host.audio.pcm import RATE, Samples
from voice_host.hearing.engines.parakeet.convert import DECODER_FILE, ENCODER_FILE, LONGEST_SECONDS, PIECES_FILE
from voice_host.hearing.engines.parakeet.guides import AnyWords, Pieces, SetPhrases
from voice_host.hearing.engines.parakeet.search import EDGE, Guide, Trail, search
from voice_host.messages.utterance import Hints, Hypothesis
from voice_host.models.onnx import Floats, open_session
from voice_host.worker import spare_cores

Trails = Callable[[Guide], dict[str, Trail]]

CUES = Path(__file__).with_name("cues")  # for a language, a few words in it: 16-bit mono, at the usual rate

_STATE = RATE * 8 // 100  # samples
_LEAD_IN = RATE // 5  # of a window, which has only the room's noise


class ParakeetRecogniser:
    def __init__(self, folder: Path) -> None:
        from onnx_asr.preprocessors.numpy_preprocessor import NemoPreprocessorNumpy

        self._features = NemoPreprocessorNumpy("nemo128")
        self._encoder = open_session(folder / ENCODER_FILE, spare_cores())
        self._decoder = open_session(folder / DECODER_FILE)
        self._pieces = Pieces(json.loads((folder / PIECES_FILE).read_bytes()))
        self._any_words = lru_cache(3)(partial(AnyWords, self._pieces))
        self._cues = {path.stem: _read_cue(path) for path in CUES.glob("*.wav")}

    def begin(self, hints: Hints) -> None:
        self._hints = hints
        self._audio: list[Samples] = []

    def feed(self, samples: Samples) -> None:
        self._audio.append(samples)

    def recognise(self) -> tuple[Hypothesis, ...]:
        states = self._encode(np.concatenate([*self._audio, np.zeros(RATE // 10, np.float32)]))
        trails = partial(search, states, self._step, len(self._pieces.texts))
        transcript = self._transcript(trails)
        return transcript, *self._hinted(trails, transcript.scores["whole"])

    def unknown_words(self, words: Iterable[str]) -> frozenset[str]:
        return frozenset()

    def close(self) -> None:
        del self._encoder, self._decoder

    def _transcript(self, trails: Trails) -> Hypothesis:
        guide = self._any_words(self._hints.sentences)
        best = max(trails(guide).values(), key=lambda each: each.merit + guide.worth(each.letters.rstrip(" "), EDGE))
        fits, wording = best.fits or [0.0], guide.worth(EDGE, best.letters[1:])
        scores = {"score": sum(fits), "weakest": min(fits), "mean": sum(fits) / len(fits), "silent": not best.fits}
        scores |= {"wording": 10 * wording / len(best.letters), "whole": best.merit - wording}
        return Hypothesis("parakeet", "".join(self._pieces.texts[token] for token in best.tokens[1:]).strip(), scores)

    def _hinted(self, trails: Trails, to_beat: float) -> Iterator[Hypothesis]:
        guide = SetPhrases(self._pieces, self._hints.phrases)
        found = trails(guide) if guide.letters else {}
        merits = [found[each].merit if each in found else -guide.behind_the_best for each in guide.letters.values()]
        for phrase, merit in zip(guide.letters, merits, strict=True):
            # Halved, to keep within the bounds that the calibration reads.
            scores = {"score": merit / 2, "ahead": (merit - to_beat) / 2}
            yield Hypothesis("parakeet", phrase, scores | {"share": merit - np.logaddexp.reduce(merits)}, hinted=True)

    def _encode(self, samples: Samples) -> Floats:
        """It cannot be told the language, and in a kitchen takes French for Portuguese. So it first hears a cue."""
        cue = self._cues.get(self._hints.lang, samples[:0])
        if len(cue):
            cue = cue * (samples.std() / cue.std()) + np.resize(samples[:_LEAD_IN], len(cue))
        sound = np.concatenate([cue, samples])[: (LONGEST_SECONDS - 1) * RATE]
        bands, (frames,) = self._features(sound[None], np.array([len(sound)]))
        states: Floats = self._encoder.run(None, {"bands": bands[:, :, :frames]})[0]
        return states[len(cue) // _STATE :]

    def _step(self, state: Floats, tokens: list[int], memories: Floats) -> list[Floats]:
        return list(self._decoder.run(None, {"state": state, "tokens": np.array(tokens), "memories": memories}))


def _read_cue(path: Path) -> Samples:
    """The decoders of `read_audio` would stay in this process's memory."""
    with wave.open(str(path)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2").astype(np.float32)
