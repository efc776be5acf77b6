import io
import os
import subprocess
import sys
import time
import tracemalloc
from types import SimpleNamespace

import pytest
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from voice_host.messages.events import Quit, Typed
from voice_host.messages.heard import LONGEST_TYPED_LINE
from voice_host.screens.terminal import read_lines
from voice_host.screens.terminal.keyboard import Keyboard
from voice_host.screens.terminal.shortcuts import Command


def pressed(keys):
    with create_pipe_input() as source:
        keyboard = Keyboard(source)
        source.send_text(keys)
        return [result for _ in range(1 + len(keys) // 1024) for result in keyboard.read()]


@pytest.mark.parametrize(
    ("keys", "results"),
    [
        ("the wolf\r", ["the wolf"]),
        ("one\rtwo\n", ["one", "two"]),
        ("o\x1bxw\x1b[1;3Dl\r", ["owl"]),
        ("owk\x7fl\r", ["owl"]),
        ("Zoe\u0308\x7f\r", ["Zo"]),
        ("the red panda\x17fox\r", ["the red fox"]),
        ("oops\x15owl\r", ["owl"]),
        ("o\x1b[Aw\x1bOP\x1b[1;5C\x1b[3~l\x00\x07\r", ["owl"]),
        ("\r", [Command.GO]),
        (" ", [Command.GO]),
        ("\x1b", [Command.PAUSE]),
        ("half\x03", [Command.QUIT]),
        ("\x04", [Command.QUIT]),
    ],
)
def test_keys(keys, results):
    assert pressed(keys) == results


def test_a_huge_paste_is_kept_just_past_the_limit():
    assert pressed("a" * 50_000 + "\r") == ["a" * (LONGEST_TYPED_LINE + 1)]


def test_a_windows_consoles_arrow_keys_type_nothing_and_its_paste_is_a_line():
    presses = [KeyPress(Keys.Up, ""), KeyPress("à"), KeyPress(Keys.Left, ""), KeyPress(Keys.BracketedPaste, " toi\r")]
    assert Keyboard(SimpleNamespace(read_keys=lambda: presses, closed=False)).read() == ["à toi"]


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
    os.write(writing, b"one\r")
    with os.fdopen(reading, "rb") as stream:
        reader = read_lines(stream, events.append)
        time.sleep(0.1)
        os.write(writing, b"\ntwo\r\n")
        os.close(writing)
        reader.join(30)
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
