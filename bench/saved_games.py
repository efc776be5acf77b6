"""Start-up and an album question, with 10 saved games and with 10,000.

python -m bench.saved_games
"""

import shutil
import statistics
import tempfile
import time
from pathlib import Path

import psutil

from bench import figures
from tests.support.typed import PHOTOSAPHARI, ZANIMATCH, TypedHost

FEW, MANY = 10, 10_000
RUNS = 9
MOST_RATIO = 2
QUESTION = "how many times has Emma won"


def whole_games(home):
    for flags in (PHOTOSAPHARI, ZANIMATCH):
        with TypedHost.start("--home", home, "--seed", 1, *flags) as host:
            host.play()
            host.finish()
    return [path.read_bytes() for path in sorted(home.glob("games/past/*.jsonl"))]


def evening(home, journal, name):
    """One more game has been saved since the last start, as on any evening."""
    (home / f"games/past/{name}.jsonl").write_bytes(journal)
    began = time.perf_counter()
    with TypedHost.start("--home", home) as host:
        started = time.perf_counter()
        processor = sum(psutil.Process(host.process.pid).cpu_times()[:2])
        host.say("help")  # the first line waits for the grammar to load, which would hide the album's share
        host.said.clear()
        asked = time.perf_counter()
        host.say(QUESTION)
        answered = time.perf_counter()
        assert "Emma" in host.said[0], host.said
    return started - began, processor, answered - asked


def main():
    with tempfile.TemporaryDirectory() as folder:
        journals = whole_games(Path(folder, "played"))
        homes = {count: Path(folder, str(count)) for count in (FEW, MANY)}
        for count, home in homes.items():
            (home / "games/past").mkdir(parents=True)
            shutil.copy(Path(folder, "played/settings.toml"), home)
            for copy in range(count - 1):
                (home / f"games/past/{copy}.jsonl").write_bytes(journals[copy % len(journals)])
        first = [evening(home, journals[0], "first") for home in homes.values()]
        runs = [[evening(home, journals[0], f"run-{run}") for home in homes.values()] for run in range(RUNS)]
    rows = []
    for part, name in enumerate(("Start-up", "Start-up, processor time", "An album question")):
        few, many = (statistics.median(run[side][part] for run in runs) for side in (0, 1))
        rows.append((name, few, many))
    met = all(many <= MOST_RATIO * few for _, few, many in rows)
    rows += [("The first start, with no index", first[0][0], first[1][0])]
    rows += [("A question at once after that start", first[0][2], first[1][2])]
    cells = [(name, f"{few:.3f} s", f"{many:.3f} s", f"{many / few:.1f}") for name, few, many in rows]
    figures.publish(
        "saved-games",
        f"## Saved games\n\n`python -m bench.saved_games`, on {figures.machine()}, under a load of "
        f"{psutil.getloadavg()[2]:.0f}. A typed host; copies of two whole "
        f"games, with one more before each start. The first three rows are medians of {RUNS}, and their target is a "
        f"ratio of {MOST_RATIO}. The last two happen once, when the album first meets that many games.\n\n"
        + figures.table(("Measure", f"{FEW} games", f"{MANY:,} games", "Ratio"), cells),
    )
    raise SystemExit(not met)


if __name__ == "__main__":
    main()
