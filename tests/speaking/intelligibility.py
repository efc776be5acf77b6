"""Has Whisper transcribe the host's own English lines, as a rough check that each voice can be understood.

`python -m tests.speaking.intelligibility` prints the share of words that come back, and the worst lines.
"""

import re
from contextlib import closing, suppress

from rapidfuzz.distance import LCSseq

from bench.peers import plain_whisper
from voice_host import models, resources
from voice_host.audio.pcm import RATE, resample
from voice_host.hearing.engines.whisper.model import WhisperModel
from voice_host.language.lines import MissingLineError, lines_for
from voice_host.messages.lines import Animal, Line
from voice_host.speaking import SOUND_RATE, piper, text
from voice_host.speaking.voices import piper_voice, system_voice

_MOST_TOKENS = 40
_FILES = ("host", "photosaphari", "zanimatch")
_SPOKEN_KEY = re.compile(r"^(?!choice-|option-|colour-|list )([a-z][\w-]*) =", re.MULTILINE)
_ARGUMENTS = {"player": "Emma", "guide": "Oliver", "other": "Lucy", "animal": Animal("wolf"), "count": 3}
_NUMBERS = dict(zip(("1", "2", "3", "4", "5", "8", "12"), "one two three four five eight twelve".split(), strict=True))  # noqa: SIM905


def host_pieces():
    """Every different sentence of the lines that need no other arguments than these."""
    sources = ((resources.locale_folder("en") / f"{name}.ftl").read_text(encoding="utf-8") for name in _FILES)
    pieces = []
    for key in _SPOKEN_KEY.findall("\n".join(sources)):
        with suppress(MissingLineError):
            pieces += text.pieces(lines_for("en")(Line(key, _ARGUMENTS)), "en")
    return list(dict.fromkeys(pieces))


def open_voice(kind):
    if kind == "system":
        return system_voice("en")
    models.piper_voice(name := resources.pack("en")["piper_voice"])
    return piper_voice(name)


def transcribe(kind, pieces):
    """Pairs of what was said and what plain Whisper made of it. The adapted one knows eSpeak too well to judge it."""
    whisper = WhisperModel(plain_whisper(), "en")
    with closing(open_voice(kind)) as voice:
        for piece in pieces:
            states = whisper.encode(resample(voice.render(piece), SOUND_RATE, RATE))
            yield piece, whisper.text(whisper.decode(states, _MOST_TOKENS).tokens)


def share_understood(pairs):
    found = sum(LCSseq.similarity(_words(said), _words(heard)) for said, heard in pairs)
    return found / sum(len(_words(said)) for said, _ in pairs)


def _words(sentence):
    return [_NUMBERS.get(word, word) for word in re.findall(r"[\w']+", sentence.lower())]


if __name__ == "__main__":
    for kind in ("system", "piper") if piper.installed() else ("system",):
        pairs = list(transcribe(kind, host_pieces()))
        short = [pair for pair in pairs if len(_words(pair[0])) <= 2]
        print(f"{kind}: {share_understood(pairs):.0%} of the words in {len(pairs)} sentences;", end=" ")
        print(f"{share_understood(short):.0%} in the {len(short)} of one or two words")
        for said, heard in sorted(pairs, key=lambda pair: (share_understood([pair]), -len(pair[0])))[:12]:
            print(f"    {said!r} -> {heard!r}")
