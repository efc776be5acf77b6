"""An intent with its slots, as the matcher builds it."""

from dataclasses import dataclass
from typing import Any

from voice_host.messages.intents import intent_named


@dataclass(frozen=True)
class Meaning:
    """It can be hashed, which a dictionary of slots cannot."""

    intent: str
    values: tuple[tuple[str, Any], ...] = ()

    @staticmethod
    def of(intent: str, slots: dict[str, Any]) -> "Meaning":
        """Slots that the intent does not have are dropped: "Emma got the wolf" is only about Emma."""
        return Meaning(intent, tuple((name, slots[name]) for name in intent_named(intent).slots if name in slots))

    def get(self, slot: str) -> Any:
        return dict(self.values).get(slot)

    @property
    def slots(self) -> dict[str, Any]:
        return {name: _as_lists(value) for name, value in self.values}


def _as_lists(value: Any) -> Any:
    return [_as_lists(item) for item in value] if isinstance(value, tuple) else value
