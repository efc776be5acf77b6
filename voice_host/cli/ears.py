"""The old home of these names."""

from voice_host.cli.listener import listener_opener, with_engine
from voice_host.cli.saved_settings import print_notice, read_settings

__all__ = ["listener_opener", "print_notice", "read_settings", "with_engine"]
