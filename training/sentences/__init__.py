"""Fits the sentence classifier to the examples in grammars/."""
