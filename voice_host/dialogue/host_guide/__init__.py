"""Photosaphari with the host as guide."""

from voice_host.dialogue.host_guide.script import HostGuide

__all__ = ["HostGuide"]
