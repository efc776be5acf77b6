"""Checks that the host lasts, and writes its section of docs/benchmarks.md.

python -m bench.endurance [FOLDER]
"""

import math
import tempfile
from pathlib import Path

import click
import psutil

from audio_fixtures import corpus
from bench import figures
from bench.endurance_idle import overhear
from tests.support.typed import PHOTOSAPHARI, TypedHost

_MOST_GROWTH = 1.05


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path), default=corpus.FOLDER)
@click.option("--games", type=click.IntRange(10), default=200, show_default=True, help="Games in one process.")
@click.option("--minutes", type=click.IntRange(1), default=60, show_default=True, help="Chatter and noise.")
def main(folder, games, minutes):
    if not (folder / "manifest.tsv").is_file():
        raise click.UsageError(f"{folder} needs a manifest.tsv of English clips, like the one in audio_fixtures.")
    with tempfile.TemporaryDirectory() as one, tempfile.TemporaryDirectory() as other:
        rows = [*_many_games(Path(one), games), *_idle(Path(other), folder, minutes)]
    cells = [(*row[:-1], "yes" if row[-1] else "**no**") for row in rows]
    figures.publish(
        "lasting",
        f"""## Lasting

`python -m bench.endurance FOLDER`, on {figures.machine()}. Typed games in one process with the table screen served, and
a host with no game that overhears the folder's chatter and noise.

{figures.table(("Measure", "Result", "Target", "Met"), cells)}
""",
    )
    raise SystemExit(not all(row[-1] for row in rows))


def _many_games(home, games):
    """Whole typed games, the two kinds by turns, with the table screen served."""
    samples = []
    with TypedHost.start("--home", home, "--seed", 1, "--screen-port", 0, *PHOTOSAPHARI) as host:
        process = psutil.Process(host.process.pid)
        for number in range(1, games + 1):
            host.play()
            assert host.table.over
            samples.append((process.memory_info().rss, process.num_threads(), process.num_fds()))
            host.table.over = None
            host.say("start zanimatch" if number % 2 else "start photo safari")
            while host.table.waiting["expect"] != "ready":
                host.say("no" if "box" in host.said[-1] else "yes")  # the host's cards, and the same players
    memory, threads, files = zip(*samples, strict=True)
    yield _memory_row("games", memory)
    # The sentence encoder's worker starts when it is first needed, which is between the first two games.
    result = f"{threads[1]} and {threads[-1]}; {files[1]} and {files[-1]}"
    steady = threads[-1] <= threads[1] and files[-1] <= files[1]
    yield "Threads; open files, after a game of each kind and after the last", result, "no more", steady


def _idle(home, folder, minutes):
    heard = overhear(home, folder, minutes)
    name = f"Games started by {minutes} minutes of chatter and noise"
    yield (
        name,
        f"{heard.starts}, in {heard.utterances} utterances; it spoke up {heard.replies} times",
        "0",
        not heard.starts,
    )
    yield _memory_row("minutes", heard.memory)


def _memory_row(unit, sizes):
    """Caches fill at first, so growth is counted from a tenth of the way."""
    counts = [math.ceil(len(sizes) / part) for part in (10, 2, 1)]
    early, middle, last = (sizes[count - 1] / 1e6 for count in counts)
    name = f"Memory after {counts[0]}, {counts[1]} and {counts[2]} {unit}"
    return name, f"{early:.0f}, {middle:.0f} and {last:.0f} MB", "within 5%", last <= early * _MOST_GROWTH


if __name__ == "__main__":
    main()
