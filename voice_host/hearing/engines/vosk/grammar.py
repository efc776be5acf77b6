"""Writes the expected phrases in words that a Vosk model knows, and reads its words back."""

import json
import re
import tomllib
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache

from voice_host import resources

UNKNOWN_WORD = "[unk]"

_UNKNOWN_TOKENS = ("[unk]", "<UNK>", "<unk>")  # which one depends on the model
_SHORTEST_PART = 3
_MOST_SPELLINGS = 8  # of one phrase
_BETWEEN_WORDS = re.compile(r"[\s,.;:!?¡¿\"“”«»\\\x00-\x1f]+")

_Spelling = tuple[str, ...]


class VoskGrammar:
    """Vosk drops a word that it lacks from a phrase, so "Zoe got it" would become "got it": none is ever sent."""

    def __init__(self, knows: Callable[[str], bool], lang: str) -> None:
        path = resources.grammar_folder(lang) / "vosk.toml"
        aids = tomllib.loads(path.read_text(encoding="utf-8-sig")) if path.exists() else {}
        self._knows = knows
        self._respellings = {word.lower(): spellings for word, spellings in aids.get("spellings", {}).items()}
        self._decoys = [word for word in (*aids.get("decoys", "").split(), *_UNKNOWN_TOKENS) if knows(word)]
        self._spell = lru_cache(maxsize=8192)(self._spellings_of)
        self.compile = lru_cache(maxsize=16)(self._compile)

    def lacks(self, text: str) -> bool:
        words = _words(text)
        return not words or not all(map(self._spell, words))

    def _compile(self, phrases: tuple[str, ...]) -> tuple[str | None, dict[_Spelling, str]]:
        """The grammar as JSON (None if empty, which would crash Vosk), and the word behind each respelling."""
        sentences: dict[str, None] = {}
        originals: dict[_Spelling, str] = {}
        for phrase in phrases:
            spelt: list[_Spelling] = [()]
            for word in _words(phrase):
                spellings = self._spell(word)
                originals |= {spelling: word for spelling in spellings if spelling != (word,)}
                spelt = [start + spelling for start in spelt for spelling in spellings][:_MOST_SPELLINGS]
            sentences |= dict.fromkeys(" ".join(words) for words in spelt if words)
        # Without decoys, any speech at all comes back as one of the phrases, with full confidence.
        sentences |= dict.fromkeys(self._decoys)
        return json.dumps(list(sentences), ensure_ascii=False) if sentences else None, originals

    def _spellings_of(self, word: str) -> list[_Spelling]:
        if given := [parts for text in self._respellings.get(word, ()) if self._all_known(parts := (*text.split(),))]:
            return [(word,), *given] if self._knows(word) else given
        plain = "".join(c for c in unicodedata.normalize("NFD", word) if not "\u0300" <= c <= "\u036f")
        halves = sorted(((word[:i], word[i:]) for i in range(1, len(word))), key=lambda pair: -min(map(len, pair)))
        candidates = (
            (word,),
            (word.capitalize(),),
            (unicodedata.normalize("NFC", plain),),
            tuple(word.split("-")),
            *(pair for pair in halves if pair[0].endswith("'") or min(map(len, pair)) >= _SHORTEST_PART),
        )
        return next(([parts] for parts in candidates if self._all_known(parts)), [])

    def _all_known(self, parts: _Spelling) -> bool:
        # Kaldi keeps symbols of its own, such as <eps> and #0, among the words.
        return all(part[:1].isalnum() and self._knows(part) for part in parts)


def restore(words: Iterable[str], originals: dict[_Spelling, str]) -> str:
    """Vosk's words as text, with "zany match" turned back into "zanimatch"."""
    remaining = tuple(UNKNOWN_WORD if word in _UNKNOWN_TOKENS else word for word in words)
    longest = max(map(len, originals), default=1)
    restored = []
    while remaining:
        size = next((size for size in range(longest, 0, -1) if remaining[:size] in originals), 1)
        restored.append(originals.get(remaining[:size], remaining[0]))
        remaining = remaining[size:]
    return " ".join(restored)


def _words(text: str) -> list[str]:
    clean = unicodedata.normalize("NFC", text.encode(errors="replace").decode()).lower().replace("’", "'")
    return [word for word in _BETWEEN_WORDS.split(clean) if word]
