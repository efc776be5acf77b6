"""Trains the adapter that teaches Whisper lone words, children and kitchens."""
