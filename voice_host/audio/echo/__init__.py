"""Takes the host's own sound out of the microphone's, or keeps the microphone shut while that cannot be done."""

FRAME = 256  # samples
