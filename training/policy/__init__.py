"""Fits the weights that turn what Whisper heard into probabilities."""
