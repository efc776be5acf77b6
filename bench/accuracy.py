"""What each recogniser makes of the same clips, and how long it takes."""

import time
from collections import Counter, defaultdict
from contextlib import closing
from dataclasses import dataclass, field

from audio_fixtures.corpus import mark
from audio_fixtures.names import mark_names
from audio_fixtures.voices import VOICES, staged
from bench.peers import Sphinx, StockWhisper, nearest_phrase
from voice_host.cli.listener import listener_opener
from voice_host.hearing.engines.choice import whisper_model
from voice_host.language.matcher import Matcher
from voice_host.settings import Settings

OURS, WHISPER, SPHINX = "Voice Host", "Whisper, nearest phrase", "PocketSphinx, grammar"


@dataclass
class Results:
    marks: dict = field(default_factory=lambda: defaultdict(lambda: defaultdict(Counter)))  # by group, then system
    seconds: dict = field(default_factory=lambda: defaultdict(list))  # by system, for one-word answers


def measure(clips):
    """Each clip goes to every system in turn, so that all meet the same load."""
    results = Results()
    whisper, sphinx, matcher = StockWhisper(whisper_model().fetch()), Sphinx(), Matcher("en")
    with _listener() as listener:
        for clip in clips:
            phrases = matcher.phrases(clip.question)
            ours = list(listener.hear_recording(clip.question, [clip.in_a_quiet_room()]))
            speech = staged(clip.speech(), before=0.2, after=0.2)  # the peers get perfect speech detection
            started = time.perf_counter()
            stock = nearest_phrase(whisper.transcribe(speech), phrases)
            if ours and clip.answer and len(clip.text.split()) == 1:
                results.seconds[WHISPER].append(time.perf_counter() - started)
                results.seconds[OURS].append(sum(heard.seconds for heard in ours))
            for system, heard in ((OURS, ours), (WHISPER, stock), (SPHINX, sphinx.hear(speech, phrases))):
                results.marks[clip.group][system][mark(clip.answer, heard)] += 1
    return results


def measure_names():
    """Marks for Zanimatch's 60 names, by voice."""
    with _listener() as listener:
        return {voice: Counter(mark_names(listener, [voice]).values()) for voice in VOICES}


def _listener():
    return closing(listener_opener(Settings(engine="whisper"), "en")("en"))
