"""python -m training.adapter FOLDER --work WORK"""

import argparse
import logging
import shutil
import sys
from dataclasses import replace
from pathlib import Path

from training.adapter.corpus import prepare
from training.adapter.examples import Examples
from training.adapter.plan import Plan
from training.adapter.recordings import TrainingError, read_recordings, read_rooms
from training.adapter.synthesis import PROGRAMS
from voice_host.hearing.engines.whisper.convert import ADAPTER_FILE


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m training.adapter", description="Train an adapter for Whisper.")
    parser.add_argument("folder", type=Path, help="recordings, with a manifest.tsv")
    parser.add_argument("--work", type=Path, required=True, help="where to keep progress; give it again to go on")
    parser.add_argument("--out", type=Path, help="the file to write, in place of the one that ships")
    parser.add_argument("--afresh", action="store_true", help="start from the published model, not the shipped file")
    parser.add_argument("--steps", type=int, help="how many batches, in place of the plan's number")
    parser.add_argument("--seed", type=int, default=0)
    return parser


def main(arguments: list[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("training").setLevel(logging.INFO)
    plan = Plan()
    plan = replace(plan, steps=options.steps or plan.steps, seed=options.seed)
    try:
        recordings = read_recordings(options.folder)
        if missing := [program for program in PROGRAMS if not shutil.which(program)]:
            raise TrainingError(f"Not installed: {', '.join(missing)}. training/README.md names the packages.")
        examples = Examples(prepare(recordings, read_rooms(options.folder), options.work, plan.seed), plan.seed)
    except TrainingError as error:
        sys.exit(str(error))
    from training.adapter.fitting import fit  # PyTorch is slow to load

    checkpoint = options.work / f"{plan.seed}.checkpoint"
    fit(plan, examples, None if options.afresh else ADAPTER_FILE, checkpoint, options.out or ADAPTER_FILE)


if __name__ == "__main__":
    main()
