"""Saved games: one journal a game, written as it is played."""

from voice_host.storage.journal.store import Store

__all__ = ["Store"]
