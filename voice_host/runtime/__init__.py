"""The one loop that owns the state. Everything else posts events to it."""

from voice_host.runtime.inbox import Inbox
from voice_host.runtime.loop import Loop
from voice_host.runtime.ports import Ports

__all__ = ["Inbox", "Loop", "Ports"]
