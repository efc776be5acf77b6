"""The open question's timer."""

from collections.abc import Callable
from dataclasses import dataclass

# A television never stops talking, so a timer waits only so long for someone to finish.
LONGEST_HOLD = 8.0
LONGEST_HOLD_OF_A_BEAT = 3.0
_LONGEST_HOLD_OF_NO_TIME = 1.0  # enough for a "wait" that began over the last word


@dataclass
class Timer:
    clock: Callable[[], float]
    seconds: float | None = None
    talking: bool = False
    _ends: float = 0
    _hold: float = 0

    def start(self, seconds: float | None, *, beat: bool) -> None:
        self.seconds = seconds
        self._ends = self.clock() + (seconds or 0)
        self._hold = _LONGEST_HOLD_OF_NO_TIME if seconds == 0 else LONGEST_HOLD_OF_A_BEAT if beat else LONGEST_HOLD

    def stop(self) -> None:
        self.seconds = None

    def left(self) -> float | None:
        return None if self.seconds is None else max(0, self._ends - self.clock())

    def until_due(self) -> float | None:
        """Later than `left` while someone is in mid-word."""
        return None if self.seconds is None else max(0, self._ends + self._hold * self.talking - self.clock())
