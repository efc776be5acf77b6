"""How each shipped adapter was trained."""

from dataclasses import dataclass
from pathlib import Path

from voice_host.hearing.engines import whisper

SHIPPED = Path(whisper.__file__).with_name("adapters")


_WARM_UP_STEPS = 30
_ROUGH_RATE = 1.5e-3


@dataclass(frozen=True)
class Plan:
    """Rough steps learn fast but leave noise in the weights, so what they changed is shrunk before the rest."""

    size: str
    encoder_rank: int
    decoder_rank: int
    rough_steps: int
    steps: int  # the rough ones included
    fine_rate: float  # at first: it falls to nothing
    seed: int = 0

    def rate(self, step: int) -> float:
        """Steps count from 1."""
        if step <= self.rough_steps:
            return _ROUGH_RATE * min(1, step / _WARM_UP_STEPS)
        left = (self.steps + 1 - step) / (self.steps - self.rough_steps)
        return self.fine_rate * min(left, (step - self.rough_steps) / _WARM_UP_STEPS)


PLANS = {
    "tiny": Plan("tiny", encoder_rank=32, decoder_rank=16, rough_steps=1000, steps=2200, fine_rate=4e-4),
    "base": Plan("base", encoder_rank=20, decoder_rank=6, rough_steps=0, steps=1200, fine_rate=8e-4),
}
