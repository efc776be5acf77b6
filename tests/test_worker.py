import os
import platform
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from tests.support.toys import Toy
from voice_host.worker import Worker, WorkerError

PATIENCE = 60


@pytest.fixture
def worker():
    with closing(Worker(Toy)) as worker:
        yield worker


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_large_values_pass_and_the_engines_printing_is_silenced(worker, capfd):
    assert worker.call("echo", b"x" * 3_000_000, timeout=PATIENCE) == b"x" * 3_000_000
    assert capfd.readouterr() == ("", "")


def test_the_child_imports_nothing_of_the_parents(worker):
    assert not {"pytest", "numpy", "multiprocessing"} & worker.call("modules", timeout=PATIENCE)


def test_an_error_is_reported_and_the_child_lives_on(worker):
    pid = worker.call("pid", timeout=PATIENCE)
    with pytest.raises(WorkerError, match="ValueError: no good"):
        worker.call("fail", timeout=PATIENCE)
    assert worker.call("pid", timeout=PATIENCE) == pid


@pytest.mark.parametrize(("fault", "timeout"), [("crash", PATIENCE), ("hang", 0.2)])
def test_a_crash_or_hang_is_survived(worker, fault, timeout):
    pid = worker.call("pid", timeout=PATIENCE)
    with pytest.raises(WorkerError):
        worker.call(fault, timeout=timeout)
    assert gone(pid)
    assert worker.call("echo", 1, timeout=PATIENCE) == 1


def test_a_frozen_child_does_not_block_a_large_request(worker):
    os.kill(worker.call("pid", timeout=PATIENCE), signal.SIGSTOP)
    with pytest.raises(WorkerError, match="no answer"):
        worker.call("echo", b"x" * 3_000_000, timeout=0.2)


def test_a_child_killed_between_calls_costs_no_call(worker):
    pid = worker.call("pid", timeout=PATIENCE)
    os.kill(pid, signal.SIGKILL)
    os.waitid(os.P_PID, pid, os.WEXITED | os.WNOWAIT)
    assert worker.call("echo", 1, timeout=PATIENCE) == 1


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc can be asked")
def test_an_idle_child_gives_back_freed_memory(worker):
    child = psutil.Process(worker.call("pid", timeout=PATIENCE))
    worker.call("fragment", timeout=PATIENCE)
    wait_for(lambda: child.memory_info().rss < 100e6)


def test_a_failed_start_keeps_its_message():
    with closing(Worker(Toy, "The model is broken.")) as worker:
        for _ in range(2):
            with pytest.raises(WorkerError, match=r"^The model is broken\."):
                worker.call("pid", timeout=PATIENCE)


def test_the_child_ignores_ctrl_c_and_outlives_the_thread_that_made_it():
    def make():
        worker = Worker(Toy)
        return worker, worker.call("pid", timeout=PATIENCE)

    with ThreadPoolExecutor() as pool:
        worker, pid = pool.submit(make).result()
    with closing(worker):
        os.kill(pid, signal.SIGINT)
        assert worker.call("pid", timeout=PATIENCE) == pid


def test_closing_ends_a_call_in_progress(worker, tmp_path):
    marker = tmp_path / "hanging"
    threading.Thread(target=lambda: (wait_for(marker.exists), worker.close())).start()
    with pytest.raises(WorkerError, match="closed"):
        worker.call("hang", marker, timeout=600)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a hang that holds the GIL outlives the parent")
def test_a_hung_child_dies_with_a_killed_parent(tmp_path):
    marker = tmp_path / "hanging"
    script = (
        "import pathlib, sys; from tests.support.toys import Toy; from voice_host.worker import Worker;"
        "Worker(Toy).call('hang', pathlib.Path(sys.argv[1]), timeout=600)"
    )
    with subprocess.Popen([sys.executable, "-c", script, marker], cwd=Path(__file__).parents[1]) as parent:
        wait_for(marker.exists)
        (child,) = psutil.Process(parent.pid).children(recursive=True)
        parent.kill()
    wait_for(lambda: gone(child.pid))
