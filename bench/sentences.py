"""What the sentence classifier understands, and what it costs.

python -m bench.sentences
"""

import statistics
import subprocess
import sys
import tempfile
import time

import psutil

from bench import figures
from tests.language.wording_tables import PLAYERS, held_out, percentages, verdict
from voice_host.language.classifier.model import open_classifier
from voice_host.language.interpreter import Interpreter

_COLUMNS = ("right", "asked", "missed", "wrong", "interrupted", "acted on")
_STARTS = 5


def _megabytes() -> float:
    return psutil.Process().memory_info().rss / 1e6


def _understand(interpreters: dict[str, Interpreter]) -> dict[str, list[str]]:
    return {
        lang: [verdict(interpreter.match(text, question), answers) for text, question, answers in held_out(lang)]
        for lang, interpreter in interpreters.items()
    }


def _row(name: str, verdicts: list[str]) -> list[object]:
    return [name, len(verdicts), *(f"{percentages(verdicts)[column]:.1f}" for column in _COLUMNS)]


def _seconds_to_hello(environment: dict[str, str]) -> float:
    """Of processor time, in the host and its workers, until its first line."""
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, "-m", "voice_host", "play", "--typed", "--json", "--home", home]
        with psutil.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment) as host:
            next(line for line in host.stdout if b'"say"' in line)
            seconds = sum(sum(process.cpu_times()[:2]) for process in (host, *host.children()))
            host.stdin.close()
            host.stdout.read()
    return seconds


def main() -> None:
    interpreters = {lang: Interpreter(lang, {}) for lang in PLAYERS}
    alone = _understand(interpreters)
    started = time.process_time()
    _understand(interpreters)
    templates_seconds, megabytes = time.process_time() - started, _megabytes()

    classifier = open_classifier(fetch=True)
    for interpreter in interpreters.values():
        interpreter.classifier = classifier
    verdicts = _understand(interpreters)
    megabytes = _megabytes() - megabytes
    started = time.process_time()
    _understand(interpreters)
    added = time.process_time() - started - templates_seconds

    tables = [(lang, row) for lang in PLAYERS for row in held_out(lang)]
    classified = sum(interpreters[lang].matcher.match(text, asked).probability < 1 for lang, (text, asked, _) in tables)
    with tempfile.TemporaryDirectory() as empty:
        environments = psutil.Process().environ(), psutil.Process().environ() | {"VOICE_HOST_MODELS": empty}
        with_model, without = (
            statistics.median(_seconds_to_hello(each) for _ in range(_STARTS)) for each in environments
        )

    def pooled(by_language: dict[str, list[str]]) -> list[str]:
        return [each for own in by_language.values() for each in own]

    rows = [_row("Templates alone", pooled(alone)), _row("With the classifier", pooled(verdicts))]
    rows += [_row(f"... in `{lang}`", own) for lang, own in verdicts.items()]
    header = ("", "Sentences", "Right", "Asked", "Missed", "Wrong", "Talk asked about", "Talk acted on")
    figures.publish(
        "sentences",
        f"""## Sentences

`python -m bench.sentences`, on {figures.machine()}. Percentages of the typed sentences in `tests/language/held_out/`,
a quarter of which are table talk. They are model-written like the examples, and played no part in the fitting, but they
describe the same situations, so real families will do less well.

{figures.table(header, rows)}

A sentence that reaches the classifier adds {1000 * added / classified:.0f} ms of one core to the templates'
{1000 * templates_seconds / len(tables):.1f} ms. The classifier adds {megabytes:.0f} MB of resident memory.
Saying hello in a typed game takes {with_model / without:.2f} times the processor time it takes with no model.
""",
    )


if __name__ == "__main__":
    main()
