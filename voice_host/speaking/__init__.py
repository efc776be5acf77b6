"""Lines to sound: the voices, the cues and their playback."""

SOUND_RATE = 22050  # eSpeak's own, and that of most Piper voices
