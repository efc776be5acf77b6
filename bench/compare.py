"""Measures the host beside its peers, in one run, and prints the tables of docs/benchmarks.md.

python -m bench.compare [FOLDER]
"""

import os
import platform
from collections import Counter
from pathlib import Path

import click
import numpy as np

from audio_fixtures import corpus
from bench import accuracy, reply_gap
from bench.accuracy import OURS, SPHINX, WHISPER
from voice_host.hearing.engines.whisper.model import default_threads

PARTS = ("accuracy", "gap", "vosk", "idle", "names")

_COLUMNS = ("Measure", "Voice Host", "Peer", "Ratio", "Target", "Met")
_MOST_WRONG = {"adults": 1, "synthetic": 0, "children": 4, "other-words": 4, "chatter": 1}  # percent
_IDLE_SECONDS = 20


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path), default=corpus.FOLDER)
@click.option("--every", type=click.IntRange(1), default=1, metavar="N", help="Mark only every Nth clip.")
@click.option("--trials", type=click.IntRange(2), default=40, show_default=True, help="Replies timed; half for Vosk.")
@click.option("--voice", type=click.Choice(["system", "piper"]), default="system", show_default=True)
@click.option("--only", type=click.Choice(PARTS), multiple=True, help="Run just this part. May be repeated.")
def main(folder, every, trials, voice, only):
    if not (folder / "manifest.tsv").is_file() or not (clips := corpus.read_clips(folder)):
        raise click.UsageError(f"{folder} needs a manifest.tsv of English clips, like the one in audio_fixtures.")
    parts, rows, tables = only or PARTS, [], []
    click.echo(
        f"{platform.platform()}, {os.cpu_count()} cores, Whisper on {default_threads()} thread(s), {voice} voice"
    )
    if "accuracy" in parts:
        results = accuracy.measure(clips[::every])
        rows += [_compute_row(results.seconds)] if results.seconds else []
        rows += _accuracy_rows(results.marks)
        tables.append(_marks_table(results.marks))
    if "gap" in parts and (gaps := reply_gap.with_whisper(clips, trials, voice)).ours:
        rows.append(_gap_row("Reply gap with Whisper", gaps, 1 / 3, "1/3"))
        megabytes = gaps.peak_bytes / 1e6
        rows.append(("Peak memory in a game", f"{megabytes:.0f} MB", "", "", "500 MB", _met(megabytes <= 500)))
    if "vosk" in parts:
        rows.append(_gap_row("Reply gap with Vosk", reply_gap.with_vosk(trials // 2, voice), 0.6, "0.6"))
    if "idle" in parts:
        share = reply_gap.idle_share_of_a_core(_IDLE_SECONDS, voice)
        rows.append(("Waiting in a quiet room", f"{share:.1%} of a core", "", "", "10%", _met(share <= 0.1)))
    if "names" in parts:
        names = accuracy.measure_names()
        names["all"] = sum(names.values(), Counter())
        tables.append(
            [("Zanimatch's 60 names", "Right / asked / wrong, %"), *((v, _shares(m)) for v, m in names.items())]
        )
    for header, *body in filter(lambda table: len(table) > 1, [[_COLUMNS, *rows], *tables]):
        click.echo("\n" + "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *body)))
    click.echo(f"\nLoad average at the end: {os.getloadavg()[1]:.1f}")


def _compute_row(seconds):
    ours, peer = np.median(seconds[OURS]), np.median(seconds[WHISPER])
    name = f"Compute for a one-word answer, median of {len(seconds[OURS])}"
    return name, _ms(ours), _ms(peer), f"{ours / peer:.2f}", "1/5", _met(ours / peer <= 1 / 5)


def _gap_row(name, gaps, most, target):
    name += f", median / 95th percentile of {len(gaps.ours)}"
    name += f" ({gaps.unanswered} more got no reply)" if gaps.unanswered else ""
    if not gaps.ours or not gaps.peer:
        return name, "", "", "", target, _met(False)
    ours, peer = (np.percentile(times, (50, 95)) for times in (gaps.ours, gaps.peer))
    return name, _ms(*ours), _ms(*peer), f"{ours[0] / peer[0]:.2f}", target, _met(ours[0] / peer[0] <= most)


def _accuracy_rows(marks):
    answers = [group for group, systems in marks.items() if {"right", "missed"} & set(sum(systems.values(), Counter()))]
    if answers:
        totals = [sum((marks[group][system] for group in answers), Counter()) for system in (OURS, WHISPER, SPHINX)]
        ours, *peers = (total["right"] / total.total() for total in totals)
        name, peer = f"Right, of {totals[0].total()} answers", f"Whisper {peers[0]:.0%}, PocketSphinx {peers[1]:.0%}"
        yield name, f"{ours:.0%}", peer, "", "more than both", _met(ours > max(peers))
    for group in (group for group in _MOST_WRONG if group in marks):
        ours, whisper, sphinx = (marks[group][system]["wrong"] for system in (OURS, WHISPER, SPHINX))
        clips = marks[group][OURS].total()
        allowed = max(1, clips * _MOST_WRONG[group] // 100)  # one clip never fails a small group
        peer = f"Whisper {whisper}, PocketSphinx {sphinx}"
        yield f"Acted wrongly, of {clips} clips: {group}", str(ours), peer, "", str(allowed), _met(ours <= allowed)


def _marks_table(marks):
    systems = (OURS, WHISPER, SPHINX)
    rows = ((group, *(_shares(marks[group][system]) for system in systems)) for group in sorted(marks))
    return [("Right / asked / wrong, %", *systems), *rows]


def _shares(marks):
    return " / ".join(f"{100 * marks[mark] / marks.total():.0f}" for mark in ("right", "asked", "wrong"))


def _ms(*seconds):
    return " / ".join(f"{1000 * value:.0f}" for value in seconds) + " ms"


def _met(met):
    return "yes" if met else "**no**"


if __name__ == "__main__":
    main()
