import io
import os
import subprocess
import sys
import tracemalloc

import pytest

from voice_host.messages.events import Quit, Typed
from voice_host.messages.heard import LONGEST_TYPED_LINE
from voice_host.screens.terminal import read_lines
from voice_host.screens.terminal.editor import Key, LineEditor


@pytest.mark.parametrize(
    ("keys", "results"),
    [
        ("the wolf\r", ["the wolf"]),
        ("one\r\ntwo\n", ["one", "two"]),
        ("owk\x7fl\r", ["owl"]),
        ("Zoe\u0308\x7f\r", ["Zo"]),
        ("the red panda\x17fox\r", ["the red fox"]),
        ("oops\x15owl\r", ["owl"]),
        ("o\x1b[Aw\x1bOP\x1b[1;5C\x1b[3~l\x00\x07\r", ["owl"]),
        ("\r", [Key.GO]),
        (" ", [Key.GO]),
        ("\x1b", [Key.PAUSE]),
        ("half\x03", [Key.QUIT]),
        ("\x04", [Key.QUIT]),
    ],
)
def test_keys(keys, results):
    assert LineEditor().feed(keys) == results


def test_a_huge_paste_is_kept_just_past_the_limit():
    assert LineEditor().feed("a" * 50_000 + "\r") == ["a" * (LONGEST_TYPED_LINE + 1)]


def events_from(stream, **options):
    events = []
    read_lines(stream, events.append, **options).join(30)
    return events


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_reads_alike_however_it_was_saved(tmp_path, encoding, line_end):
    path = tmp_path / "turns.txt"
    path.write_bytes(line_end.join(["Zoë got it", "", "done"]).encode(encoding))
    with path.open() as file:
        assert events_from(file, quit_at_end=True) == [Typed("Zoë got it"), Typed(""), Typed("done"), Quit(False)]


def test_the_end_of_input_quits_only_when_asked():
    assert events_from(io.StringIO("owl\n")) == [Typed("owl")]


def test_a_line_end_split_between_reads_is_one_line_end():
    reading, writing = os.pipe()
    events = []

    def post(event):
        events.append(event)
        if len(events) == 1:
            os.write(writing, b"\ntwo\r\n")
            os.close(writing)

    os.write(writing, b"one\r")
    with os.fdopen(reading, "rb") as stream:
        read_lines(stream, post).join(30)
    assert events == [Typed("one"), Typed("two")]


def test_an_endless_line_is_cut_without_being_held(tmp_path):
    path = tmp_path / "long.txt"
    path.write_bytes("é".encode() * 10_000_000 + b"\ndone\n")
    tracemalloc.start()
    with path.open("rb") as file:
        events = events_from(file)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert events == [Typed("é" * (LONGEST_TYPED_LINE + 1)), Typed("done")]
    assert peak < 2_000_000


def test_python_exits_cleanly_while_the_reader_waits():
    program = (
        "import sys, time; from voice_host.screens.terminal import read_lines;"
        "read_lines(sys.stdin, print); time.sleep(0.2)"
    )
    with subprocess.Popen([sys.executable, "-c", program], stdin=subprocess.PIPE, stderr=subprocess.PIPE) as python:
        assert python.wait(60) == 0
        assert python.stderr.read() == b""
