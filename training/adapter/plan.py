"""How each shipped adapter was trained."""

from dataclasses import dataclass
from pathlib import Path

from voice_host.hearing.engines import whisper

SHIPPED = Path(whisper.__file__).with_name("adapters")


@dataclass(frozen=True)
class Plan:
    size: str
    encoder_rank: int
    decoder_rank: int
    steps: int
    rate: float
    seed: int = 0


PLANS = {"tiny": Plan("tiny", 32, 16, 3000, 1.5e-3), "base": Plan("base", 20, 6, 500, 1.3e-3)}
