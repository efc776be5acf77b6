"""Plays real games aloud with `voice-host play`, puts each answer to the usual loop as well, and publishes the gaps.

python -m bench.reply_gap [FOLDER]

It runs in real time, so the machine should be idle.
"""

import os
import random
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path

import click
import numpy as np

from audio_fixtures import corpus
from audio_fixtures.corpus import PLAYERS
from bench import figures
from bench.session import session
from tests.support import korean
from voice_host.audio.pcm import RATE
from voice_host.language.classifier.model import sentence_model

PHOTOSAPHARI = ("--game", "photosaphari", "--secret", "screen")
ZANIMATCH = ("--game", "zanimatch", "--cards", "box", "--variant", "fast")

# The questions that are answered aloud, if there are clips for them. "Done" is not: the forest hides the reply's start.
_SPOKEN = ("ready", "verdict", "safari-animal", "zanimatch-claim", "player")
_COMMANDS = ("intent=score", "intent=pause", "intent=repeat")
_TYPED = {"verdict": "nobody", "safari-animal": "pass", "zanimatch-claim": "lion", "yes-no": "yes", "paused": "go on"}
_FREE_SENTENCE = "remind us how the points stand between us all"  # which loads the sentence model
_QUIET_ROOM = 10 ** (-55 / 20)
_SETTLING_SECONDS = 5
_IDLE_SECONDS = 20


@dataclass
class Results:
    ours: list = field(default_factory=list)
    peer: list = field(default_factory=list)
    unanswered: int = 0
    peak_bytes: int = 0


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path), default=corpus.FOLDER)
@click.option(
    "--trials", type=click.IntRange(2), default=48, show_default=True, help="Answers; a quarter for the rest."
)
def main(folder, trials):
    sentence_model().fetch()
    clips = [clip for clip in corpus.read_clips(folder) if not clip.for_fitting]
    clips = [clip for clip in clips if clip.group != "synthetic"] or clips
    system, natural = with_whisper(clips, trials, "system"), with_whisper(clips, max(2, trials // 4), "piper")
    idle = idle_share_of_a_core(_IDLE_SECONDS, "system")
    rows = [
        _gap_row("Reply gap", system, (1 / 8, 1 / 4)),
        _gap_row("Reply gap with Piper", natural, (1 / 8, 1 / 4)),
        _gap_row("Reply gap with Vosk", with_vosk(max(2, trials // 4), "system"), (0.6, 0.6)),
        _memory_row("Peak memory", system, 450),
        _memory_row("Peak memory with Piper", natural, 600),
        ("Waiting in a quiet room", f"{idle:.1%} of a core", "", "", "10%", _met(idle <= 0.1)),
    ]
    voices = "synthetic" if clips[0].group == "synthetic" else "real"
    figures.publish(
        "replying",
        f"""## Replying

`python -m bench.reply_gap FOLDER`, on {figures.machine()} at a load of {os.getloadavg()[1]:.1f},
with {voices} voices through PulseAudio. A gap runs from the end of an answer to the host's first sound: median and
95th percentile. The usual loop waits for 0.8 s of silence, runs Whisper base as it comes (or Vosk to its own
endpoint, with the Korean test model), and speaks with pyttsx3.
Memory is resident, summed over all the host's processes, with the sentence model loaded.

{figures.table(("Measure", "Voice Host", "The usual loop", "Ratio", "Target", "Met"), rows)}
""",
    )


def _gap_row(name, results, targets):
    name += f", {len(results.ours)} answers" + f" ({results.unanswered} more got no reply)" * bool(results.unanswered)
    if not results.ours or not results.peer:
        return name, "", "", "", _pair(targets, ".2f"), _met(False)
    ours, peer = (1000 * np.percentile(gaps, (50, 95)) for gaps in (results.ours, results.peer))
    times = (f"{_pair(one, '.0f')} ms" for one in (ours, peer))
    return name, *times, _pair(ours / peer, ".2f"), _pair(targets, ".3g"), _met(all(ours / peer <= targets))


def _memory_row(name, results, most):
    return name, f"{results.peak_bytes / 1e6:.0f} MB", "", "", f"{most} MB", _met(results.peak_bytes <= most * 1e6)


def _pair(values, form):
    return " and ".join(format(value, form) for value in values)


def _met(met):
    return "yes" if met else "**no**"


def with_whisper(clips, trials, voice):
    answers = [clip for clip in clips if clip.answer and clip.answer not in _COMMANDS and clip.expect in _SPOKEN]
    random.Random(0).shuffle(answers)
    speech = {
        expect: cycle([clip.speech() for clip in answers if clip.expect == expect])
        for expect in {clip.expect for clip in answers}
    }
    games = [
        game for game, expect in ((ZANIMATCH, "zanimatch-claim"), (PHOTOSAPHARI, "safari-animal")) if expect in speech
    ]
    return _measure("whisper", games, speech, trials, voice)


def with_vosk(trials, voice):
    speech = {"zanimatch-claim": cycle(korean.say(name) for (name,) in (korean.WORDS["lion"], korean.WORDS["macaque"]))}
    return _measure("vosk", [ZANIMATCH], speech, trials, voice)


def idle_share_of_a_core(seconds, voice):
    """With no game begun, and the hiss of a quiet room in the microphone."""
    hiss = np.random.default_rng(0).normal(0, _QUIET_ROOM, seconds * RATE)
    with _host("whisper", voice) as host:
        host.events_until("waiting")
        host.room.say(hiss[: _SETTLING_SECONDS * RATE])
        used, started = host.processor_seconds(), time.monotonic()
        host.room.say(hiss)
        return (host.processor_seconds() - used) / (time.monotonic() - started)


def _measure(engine, games, speech, trials, voice):
    results = Results()
    with session("bench.usual_loop", engine) as peer:
        for number, game in enumerate(games, 1):
            while (done := len(results.ours) + results.unanswered) < (wanted := trials * number // len(games)):
                flags = (*game, "--players", ",".join(PLAYERS), "--no-wait", "--seed", done + 1)
                with _host(engine, voice, *flags) as host:
                    _play(host, peer, speech, wanted - done, results)
                    results.peak_bytes = max(results.peak_bytes, host.peak_bytes)
    return results


def _play(host, peer, speech, trials, results):
    """Until the trials are done or the game is over."""
    names = cycle(PLAYERS)
    host.events_until("waiting")
    host.type(_FREE_SENTENCE)
    events = host.events_until("waiting")
    while trials and (expect := events[-1]["expect"]) != "idle":
        if expect in speech:
            trials -= 1
            words = next(speech[expect])
            if (gap := host.reply_gap(words)) is not None:
                events = host.events_until("waiting")
                peer.type(next(event["text"] for event in events if event["event"] == "say"))
                peer.events_until("listening")
                peers_gap = peer.reply_gap(words)
                peer.events_until("done")
                results.ours.append(gap)
                results.peer += [] if peers_gap is None else [peers_gap]
                continue
            results.unanswered += 1
        host.type(next(names) if expect == "player" else _TYPED.get(expect, expect))
        events = host.events_until("waiting")


@contextmanager
def _host(engine, voice, *flags):
    with tempfile.TemporaryDirectory() as folder:
        settings = Path(folder, "settings.toml")
        settings.touch()
        if engine == "vosk":
            korean.teach(settings.parent)
        settings.write_text(f'voice = "{voice}"\n{settings.read_text("utf-8")}', "utf-8")
        with session("voice_host", "--json", "--lang", "en", "--engine", engine, "--home", folder, *flags) as host:
            yield host


if __name__ == "__main__":
    main()
