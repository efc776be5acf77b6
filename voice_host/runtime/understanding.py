from voice_host.runtime.rereading import reread as understand

__all__ = ["understand"]
