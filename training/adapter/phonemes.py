"""Pronunciations from eSpeak NG, and their nearest English phones."""

import re
import subprocess
from collections.abc import Iterable

Pronunciations = dict[str, list[str]]

_MARKS = re.compile(r"\(\w+(-\w+)?\)|[ˈˌ-]")  # changes of language, stress and linking
_NEAREST = {
    "AA": "a ɑ ɒ", "AE": "æ", "AH": "ə ʌ ɐ", "AO": "ɔ", "AW": "aʊ", "AY": "aɪ", "EH": "ɛ", "ER": "ɚ ɜ", "EY": "e eɪ",
    "IH": "ɪ ᵻ", "IY": "i", "OW": "o oʊ", "OY": "ɔɪ ɔø oɪ", "UH": "ʊ œ ø ʏ", "UW": "u y",
    "B": "b", "CH": "tʃ", "D": "d ɾ", "DH": "ð", "F": "f", "G": "ɡ ɣ", "HH": "h x ʁ", "JH": "dʒ", "K": "k", "L": "l",
    "M": "m", "N": "n ɲ", "NG": "ŋ", "P": "p", "R": "ɹ r", "S": "s", "SH": "ʃ ç", "T": "t ʔ", "TH": "θ", "V": "v β",
    "W": "w", "Y": "j ʎ ʝ", "Z": "z", "ZH": "ʒ",
}  # fmt: skip
_ARPABET = {sound: phone for phone, sounds in _NEAREST.items() for sound in sounds.split()}
_SOUND = re.compile("|".join(sorted(_ARPABET, key=len, reverse=True)))


def espeak_voice(lang: str) -> str:
    return "en-us" if lang == "en" else lang


def pronounce(words: Iterable[str], lang: str) -> Pronunciations:
    """The phonemes of each word, said alone."""
    distinct = sorted(set(words))
    command = ["espeak-ng", "-q", "--ipa", "--sep=_", "-v", espeak_voice(lang)]
    lines = subprocess.run(
        command, input="".join(f"{word}\n" for word in distinct), capture_output=True, check=True, encoding="utf-8"
    ).stdout.splitlines()
    return {
        word: [phoneme for phoneme in re.split(r"[_ ]", _MARKS.sub("", line)) if _SOUND.search(phoneme)]
        for word, line in zip(distinct, lines, strict=True)
    }


def arpabet(phoneme: str) -> str:
    """The phones of an English acoustic model that sound most like it."""
    return " ".join(_ARPABET[sound] for sound in _SOUND.findall(phoneme))
