"""Runs a native engine in a child process, so that the host survives its hang or crash.

multiprocessing would import the parent's main module again and start a tracker process; a Pi can spare neither.
"""

import contextlib
import faulthandler
import logging
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from typing import Any, BinaryIO, TextIO

from voice_host import log
from voice_host.errors import HostError

START_SECONDS = 120.0  # a Pi loading a model from a slow card

_BOOT = "import sys; sys.path[:] = sys.argv[1:]; from voice_host.worker import _serve; _serve()"
_PR_SET_PDEATHSIG = 1
_SIGKILL = 9
_IDLE_SECONDS = 0.5
_LOGGED = "\x1e"  # marks the lines of a child's stderr that its own log wrote, and so are safe
_LONGEST_LINE = 2000
_LAST_WORDS_SECONDS = 2.0  # a program that the child started may keep its stderr open
# glibc would keep the weights that ONNX Runtime repacks and frees while it loads: a third more memory for Parakeet.
_ENVIRONMENT = {"OPENBLAS_NUM_THREADS": "1", "MALLOC_MMAP_THRESHOLD_": "1000000", "MALLOC_TRIM_THRESHOLD_": "8000000"}

_log = logging.getLogger(__name__)


def spare_cores() -> int:
    """How many threads an engine may use. A core is left for the sound card and the voice."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, min(4, cores - 1))


class WorkerError(HostError):
    """The engine failed to start, raised an error, hung or crashed."""


class Worker:
    """Holds `factory(*args)` in a child process. The factory, arguments and results must be picklable.

    The child starts loading at once, in the background. Calls may come from any thread, and take turns.
    """

    def __init__(self, factory: Callable[..., object], *args: object) -> None:
        self._recipe = pickle.dumps((factory, args))
        self._name = getattr(factory, "__name__", "engine")
        self._turn = threading.RLock()
        self._swap = threading.Lock()
        self._closed = False
        self._child = _Child(self._recipe, self._name)

    def wait_until_ready(self) -> None:
        """Block until the object is built. Raises WorkerError if it cannot be; the next call tries again."""
        with self._turn:
            if self._child.stopped:
                self._restart()
            if self._child.ready:
                return
            try:
                self._child.reply(START_SECONDS)
            except WorkerError:
                self._child.stop()
                raise
            self._child.ready = True

    def call(self, method: str, *args: object, timeout: float) -> Any:
        """The method's result. After a hang or crash this raises WorkerError, and a new child is already loading."""
        with self._turn:
            self.wait_until_ready()
            self._child.requests.put(pickle.dumps((method, args), pickle.HIGHEST_PROTOCOL))
            try:
                return self._child.reply(timeout)
            except WorkerError:
                if self._child.stopped:
                    self._restart()
                raise

    def close(self) -> None:
        """End the child at once, even in the middle of a call."""
        with self._swap:
            self._closed = self._child.closed = True
            self._child.stop()

    def _restart(self) -> None:
        with self._swap:
            if self._closed:
                raise WorkerError("The engine was closed.")
            _log.warning("%s is started again", self._name)
            self._child.stop()
            self._child = _Child(self._recipe, self._name)


class _Child:
    """One process, and the thread that talks to it: a frozen child must not block the caller, even in a write."""

    def __init__(self, recipe: bytes, name: str) -> None:
        self._name = name
        self.ready = False
        self.closed = False
        self.requests: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._replies: queue.SimpleQueue[tuple[bool, Any] | None] = queue.SimpleQueue()
        self._process: subprocess.Popen[bytes] | None = None
        self._spawned, self._relayed = threading.Event(), threading.Event()
        self.requests.put(recipe)
        threading.Thread(target=self._converse, name="worker", daemon=True).start()

    @property
    def stopped(self) -> bool:
        self._spawned.wait()
        return self._process is None or self._process.poll() is not None

    def reply(self, timeout: float) -> Any:
        try:
            reply = self._replies.get(timeout=timeout)
        except queue.Empty:
            self.stop()
            _log.error("%s gave no answer in %g s", self._name, timeout)
            raise WorkerError(f"The engine gave no answer in {timeout:g} seconds.") from None
        except KeyboardInterrupt:
            self.stop()  # or the next call would get this one's reply
            raise
        if reply is None:
            self.stop()
            if not self.closed:
                _log.error("%s stopped, with status %s", self._name, self._process and self._process.returncode)
            raise WorkerError("The engine stopped unexpectedly.")
        succeeded, value = reply
        if succeeded:
            return value
        message, trace = value
        if not self.ready:  # it has been told nothing yet, so the message can quote nobody
            _log.error("%s did not start: %s", self._name, message)
        error = WorkerError(message)
        error.add_note(trace)
        raise error

    def stop(self) -> None:
        self._spawned.wait()
        self.requests.put(None)
        if self._process:
            self._process.kill()
            self._process.wait()
            self._relayed.wait(_LAST_WORDS_SECONDS)  # or the host could end before the log says why

    def _converse(self) -> None:
        # Linux ends the child when the thread that started it ends, so this thread starts it.
        try:
            with contextlib.suppress(OSError, EOFError, pickle.UnpicklingError), _spawn() as process:
                self._process = process
                self._spawned.set()
                assert process.stdin and process.stdout and process.stderr
                stderr = os.fdopen(os.dup(process.stderr.fileno()), encoding="utf-8", errors="replace")
                threading.Thread(target=self._relay, args=(stderr,), name="worker-log", daemon=True).start()
                while (request := self.requests.get()) is not None:
                    process.stdin.write(request)
                    process.stdin.flush()
                    self._replies.put(pickle.load(process.stdout))
        finally:
            self._spawned.set()
            self._replies.put(None)

    def _relay(self, stderr: TextIO) -> None:
        """Log the child's stderr: whole while it loads, and without its wording once it may have heard anyone."""
        last = ""
        with stderr:
            while line := stderr.readline(_LONGEST_LINE):
                line = line.rstrip("\n")
                if line.startswith(_LOGGED):
                    _log.info("%s: %s", self._name, line.removeprefix(_LOGGED))
                elif (kept := (log.technical_part(line) or "(words left out)") if self.ready else line) != last:
                    _log.warning("%s printed: %s", self._name, last := kept)
        self._relayed.set()


def _spawn() -> subprocess.Popen[bytes]:
    # A process group of its own keeps Ctrl-C away even while Python is starting.
    return subprocess.Popen(
        [sys.executable, "-c", _BOOT, *map(str, sys.path)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env={**_ENVIRONMENT, **os.environ},
        process_group=None if sys.platform == "win32" else 0,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


class _Marked(log.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return "\n".join(_LOGGED + line for line in super().format(record).splitlines())


def _serve() -> None:
    """The child's main function."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The closed pipe says the same, but a native hang can hold the GIL and keep that from being seen.
    _call_libc("prctl", _PR_SET_PDEATHSIG, _SIGKILL)
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    faulthandler.enable()
    handler = logging.StreamHandler()
    handler.setFormatter(_Marked("%(levelname)s %(name)s: %(message)s"))
    logging.getLogger("voice_host").addHandler(handler)
    logging.getLogger("voice_host").setLevel(logging.INFO)

    # The engine keeps the main thread, which macOS and Windows voices need.
    requests: queue.SimpleQueue[Any] = queue.SimpleQueue()
    engine: object = None
    try:
        factory, args = pickle.load(incoming)
        threading.Thread(target=_read_requests, args=(incoming, requests), daemon=True).start()
        engine = factory(*args)
        reply = pickle.dumps((True, None))
    except Exception as error:
        reply = _failure(error)
    while True:
        outgoing.write(reply)
        outgoing.flush()
        method, args = _next_request(requests)
        try:
            reply = pickle.dumps((True, getattr(engine, method)(*args)), pickle.HIGHEST_PROTOCOL)
        except Exception as error:
            reply = _failure(error)


def _next_request(requests: queue.SimpleQueue[Any]) -> Any:
    with contextlib.suppress(queue.Empty):
        return requests.get(timeout=_IDLE_SECONDS)
    give_back_memory()
    return requests.get()


def give_back_memory() -> None:
    """glibc keeps what loading or a decode has freed, and the process would grow all evening."""
    _call_libc("malloc_trim", 0)


def _call_libc(function: str, *args: int) -> None:
    """On Linux, if its C library has that function."""
    if sys.platform == "linux":
        import ctypes

        if call := getattr(ctypes.CDLL(None), function, None):
            call(*args)


def _read_requests(incoming: BinaryIO, requests: queue.SimpleQueue[Any]) -> None:
    try:
        while True:
            requests.put(pickle.load(incoming))
    finally:
        os._exit(0)


def _failure(error: Exception) -> bytes:
    _log.error("The engine failed", exc_info=error)
    message = str(error) if isinstance(error, HostError) else f"{type(error).__name__}: {error}"
    return pickle.dumps((False, (message, traceback.format_exc())))
