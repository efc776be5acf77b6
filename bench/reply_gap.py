"""Plays real games aloud with `voice-host play`, puts each answer to the usual loop as well, and publishes the gaps.

python -m bench.reply_gap

It runs in real time, so the machine should be idle. It fetches Parakeet.
"""

import os
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np

from audio_fixtures.voices import synthesise
from bench import figures
from bench.replies import GAMES, PLAYERS, Answer, Mix
from bench.session import session
from voice_host.audio.pcm import RATE
from voice_host.hearing.engines.parakeet.fetching import parakeet_model

_QUESTIONS = (("verdict", "safari-animal"), ("zanimatch-claim",))  # of each game
_TYPED = {"verdict": "nobody", "safari-animal": "pass", "zanimatch-claim": "lion", "yes-no": "yes", "player": "Emma"}
_QUIET_ROOM = 10 ** (-55 / 20)
_SETTLING_SECONDS = 10  # for the models to load
_IDLE_SECONDS = 30
_BRISK = "speed = 160\nlook_seconds = 1\nfirst_look_seconds = 1\neyes_shut_seconds = 1\n"
_TARGETS = {False: (1 / 8, 1 / 4), True: (1 / 3, 1 / 2)}  # by whether it is a sentence


class Trial(NamedTuple):
    """Seconds from the end of the answer, or None where no reply came."""

    answer: Answer
    gap: float | None
    first_word: float | None
    peers_gap: float | None


@dataclass
class Run:
    trials: list = field(default_factory=list)
    peak_bytes: tuple = (0, 0)  # resident, and with shared pages counted once


@click.command(help=__doc__)
@click.option("--rounds", type=click.IntRange(1), default=2, show_default=True, help="Times through the mix.")
def main(rounds):
    parakeet_model().fetch()
    rows = []
    with session("bench.usual_loop") as peer:
        for name, setting, most_megabytes in (("Without", "off", 600), ("With", "on", 1300)):
            settings = f'{_BRISK}parakeet = "{setting}"'
            run, (idle, streams) = measure(rounds, settings, peer), idle_shares_of_a_core(settings, peer)
            resident, once = (each / 1e6 for each in run.peak_bytes)
            rows += [(f"**{name} Parakeet**", *[""] * 5)]
            rows += [_gap_row(kind, run, sentence) for sentence, kind in enumerate(("Short answers", "Sentences"))]
            rows += [_word_row(kind, run, sentence) for sentence, kind in enumerate(("short answers", "sentences"))]
            rows += [
                ("Peak memory", f"{resident:.0f} MB", "", "", f"{most_megabytes} MB", _met(resident <= most_megabytes)),
                ("... with shared libraries counted once", f"{once:.0f} MB", *[""] * 4),
                ("Waiting in a quiet room", f"{idle:.1%} of a core", f"{streams:.1%}", "", "1%", _met(idle <= 0.01)),
            ]
    figures.publish(
        "replying",
        f"""## Replying

`python -m bench.reply_gap`, on {figures.machine()} at a load of {os.getloadavg()[1]:.1f}, through PulseAudio, with
Piper. A flite voice says a fixed mix: right and wrong guesses, verdicts, claims, names, "ready" and questions. To save
time the host speaks quickly and the timers are short, which leaves it less time than usual to render ahead. A gap
runs from the end of an answer to the host's first sound: median and 95th percentile. The first word is timed by its
caption, which comes up to 60 ms before its sound; a verdict waits a breath for a correction, and a guess has its drum
roll. The usual loop waits for 0.8 s of silence, runs Whisper base as it comes, and speaks with pyttsx3. Its cost of
waiting is that of two open streams alone, with nothing listening. Memory is resident, summed over all the host's
processes.

{figures.table(("Measure", "Voice Host", "The usual loop", "Ratio", "Target", "Met"), rows)}
""",
    )


def _gap_row(name, run, sentence):
    trials = [(each.gap, each.peers_gap) for each in run.trials if each.answer.sentence == sentence]
    ours, peer = (_percentiles(gaps) for gaps in zip(*trials, strict=True))
    name += f", {len(trials)}" + "".join(f" ({n} got no reply)" for n in [sum(t[0] is None for t in trials)] if n)
    times, targets = (f"{_pair(one, '.0f')} ms" for one in (ours, peer)), _TARGETS[sentence]
    return name, *times, _pair(ours / peer, ".2f"), _pair(targets, ".3g"), _met(all(ours / peer <= targets))


def _word_row(name, run, sentence):
    gaps = _percentiles(each.first_word for each in run.trials if each.answer.sentence == sentence)
    return f"To the first word, {name}", f"{_pair(gaps, '.0f')} ms", *[""] * 4


def _percentiles(gaps):
    return 1000 * np.percentile([gap for gap in gaps if gap is not None], (50, 95))


def _pair(values, form):
    return " and ".join(format(value, form) for value in values)


def _met(met):
    return "yes" if met else "**no**"


def idle_shares_of_a_core(settings, peer):
    """With no game begun, and the hiss of a quiet room in the microphone."""
    hiss = np.random.default_rng(0).normal(0, _QUIET_ROOM, _IDLE_SECONDS * RATE)
    with _host(settings) as host:
        host.events_until("waiting")
        host.room.say(hiss[: _SETTLING_SECONDS * RATE])
        used, started = np.array([host.processor_seconds(), peer.processor_seconds()]), time.monotonic()
        host.room.say(hiss)
        return ([host.processor_seconds(), peer.processor_seconds()] - used) / (time.monotonic() - started)


def measure(rounds, settings, peer):
    run, mix, seeds = Run(), Mix(rounds), count(1)
    for game, questions in zip(GAMES, _QUESTIONS, strict=True):
        while mix.wants(*questions):
            with _host(settings, *game, "--players", ",".join(PLAYERS), "--no-wait", "--seed", next(seeds)) as host:
                waiting = _next_question(host, mix)[-1]
                time.sleep(_SETTLING_SECONDS)
                while waiting["expect"] != "idle" and mix.wants(*questions):
                    waiting = _answer(host, peer, mix, waiting, run)
                run.peak_bytes = max(run.peak_bytes, (host.peak_bytes, host.peak_unshared_bytes))
    return run


def _answer(host, peer, mix, waiting, run):
    """Aloud if the mix has an answer left. Gives the next question."""
    if answer := mix.next(waiting):
        speech, first_word, peers_gap = synthesise(answer.text), None, None
        gap = host.reply_gap(speech)
        events = _next_question(host, mix) if gap is not None else []
        if said := next((event for event in events if event["event"] == "say"), None):
            first_word = max(gap, said["at"] - host.answered_at)
            peer.type(said["text"])
            peer.events_until("listening")
            peers_gap = peer.reply_gap(speech)
            peer.events_until("done")
        print(answer.text, gap, peers_gap, sep="\t", file=sys.stderr)
        run.trials.append(Trial(answer, gap, first_word, peers_gap))
        if events:
            return events[-1]
    host.type(_TYPED.get(waiting["expect"], waiting["expect"]))
    return _next_question(host, mix)[-1]


def _next_question(host, mix):
    events = host.events_until("waiting")
    mix.secret = next((event["animal"] for event in events if event["event"] == "secret"), mix.secret)
    return events


@contextmanager
def _host(settings, *flags):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "settings.toml").write_text(settings, "utf-8")
        with session("voice_host", "--json", "--lang", "en", "--home", folder, *flags) as host:
            yield host


if __name__ == "__main__":
    main()
