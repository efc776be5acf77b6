"""Finds the meaning of a sentence that no template matches, with a sentence encoder and a small fitted head."""
