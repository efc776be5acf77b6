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
    steps: int
    top_rate: float  # it falls to nothing
    seed: int = 0

    def rate(self, step: int) -> float:
        """Steps count from 1."""
        return self.top_rate * min((self.steps + 1 - step) / self.steps, step / _WARM_UP_STEPS)


PLANS = {
    "tiny": Plan("tiny", encoder_rank=32, decoder_rank=16, steps=13000, top_rate=7e-4),
    "base": Plan("base", encoder_rank=20, decoder_rank=6, steps=1200, top_rate=8e-4),
}
