"""How each shipped adapter was trained."""

from dataclasses import dataclass
from pathlib import Path

from voice_host.hearing.engines import whisper

SHIPPED = Path(whisper.__file__).with_name("adapters")


_WARM_UP_STEPS = 30


@dataclass(frozen=True)
class Plan:
    size: str
    encoder_rank: int
    decoder_rank: int
    speller_width: int
    steps: int
    top_rate: float  # it falls to nothing
    seed: int = 0

    def rate(self, step: int) -> float:
        """Steps count from 1."""
        return self.top_rate * min((self.steps + 1 - step) / self.steps, step / _WARM_UP_STEPS)


PLANS = {
    "tiny": Plan("tiny", encoder_rank=32, decoder_rank=16, speller_width=160, steps=16500, top_rate=7e-4),
    "base": Plan("base", encoder_rank=20, decoder_rank=6, speller_width=120, steps=2700, top_rate=8e-4),
}
