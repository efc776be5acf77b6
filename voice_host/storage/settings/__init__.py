"""The file that holds the family's settings."""

from voice_host.storage.settings.file import SettingsFile

__all__ = ["SettingsFile"]
