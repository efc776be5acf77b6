"""Whisper can hear a swear word in "five" or "fox", and what it hears is shown to children."""

import re
from functools import cache

from voice_host import resources

_MASK = "***"


def mask_profanity(transcript: str, lang: str) -> str:
    return _rude_words(lang).sub(_MASK, transcript)


@cache
def _rude_words(lang: str) -> re.Pattern[str]:
    # Whisper slips into English whatever the language.
    paths = {resources.grammar_folder(code) / "rude.txt" for code in (lang, resources.DEFAULT_LANGUAGE)}
    lines = [line for path in paths if path.exists() for line in path.read_text(encoding="utf-8-sig").splitlines()]
    words = [word for line in lines if not line.startswith("#") for word in line.split()]
    choices = "|".join(re.escape(word).replace(r"\*", r"\w*") for word in words)
    return re.compile(rf"\b(?:{choices})\b" if words else "(?!)", re.IGNORECASE)
