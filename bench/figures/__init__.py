"""Writes docs/benchmarks.md from the sections in this folder, each of which one benchmark writes.

python -m bench.figures
"""

import os
import platform
from collections.abc import Iterable, Sequence
from pathlib import Path

_FOLDER = Path(__file__).parent
PAGE = _FOLDER.parents[1] / "docs" / "benchmarks.md"

_OPENING = """# Benchmarks

Every measured figure is on this page, and the benchmark named beside it wrote it. Run them with `.venv/bin/python`,
after `script/setup test bench piper`. Nothing here was measured on a Raspberry Pi, or with children at a real table.
"""


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in (header, ["---"] * len(header), *rows))


def machine() -> str:
    return f"{platform.machine()} {platform.system()}, {os.cpu_count()} cores"


def publish(section: str, markdown: str) -> None:
    """Print a section, which opens with its `##` heading, and put it on the page in place of its last run."""
    print(markdown)
    (_FOLDER / f"{section}.md").write_text(markdown.strip() + "\n", encoding="utf-8")
    PAGE.write_text(page(), encoding="utf-8")


def page() -> str:
    return "\n".join([_OPENING, *(path.read_text(encoding="utf-8") for path in sorted(_FOLDER.glob("*.md")))])
