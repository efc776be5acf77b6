"""The adapter's size, and its steps and rates."""

from dataclasses import dataclass

BATCHES_A_DRAW = 25

_WARM_UP_STEPS = 100


@dataclass(frozen=True)
class Plan:
    encoder_rank: int = 32
    decoder_rank: int = 16
    letters_width: int = 160
    steps: int = 6000
    batch_seconds: int = 20
    top_rate: float = 4e-4  # it falls to nothing
    decoder_pace: float = 0.5  # it has less to learn, and would sooner learn the texts by heart
    drift_weight: float = 2.0
    seed: int = 0

    def rate(self, step: int) -> float:
        """Steps count from 1."""
        return self.top_rate * min((self.steps + 1 - step) / self.steps, step / _WARM_UP_STEPS)
