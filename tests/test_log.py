import logging
import re
import threading
import time
from contextlib import closing

import pytest

from tests.support.toys import Toy
from tests.test_worker import PATIENCE, wait_for
from voice_host import log
from voice_host.errors import UsageError
from voice_host.worker import Worker, WorkerError

PRIVATE = "Zoë says the wolf"
logger = logging.getLogger("voice_host.anywhere")


def written(home):
    text = log.path(home).read_text()
    assert not any(word in text for word in ("Zoë", "says", "wolf"))
    return text


def fail():
    try:
        {}[PRIVATE]
    except KeyError as error:
        error.add_note(PRIVATE)
        raise OSError(28, PRIVATE, PRIVATE) from error


def test_an_exception_leaves_its_type_and_place_but_not_its_message(tmp_path):
    with pytest.raises(OSError), log.kept_in(tmp_path):
        logger.warning("Lost the speaker: %s", ValueError(PRIVATE))
        logger.warning(TypeError(PRIVATE))
        fail()
    for part in ("Lost the speaker: ValueError", "TypeError", "No space left", "KeyError", "in fail"):
        assert part in written(tmp_path)


@pytest.mark.filterwarnings("ignore::pytest.PytestUnhandledThreadExceptionWarning")
def test_a_thread_that_fails_is_logged(tmp_path):
    with log.kept_in(tmp_path):
        (thread := threading.Thread(target=fail)).start()
        thread.join()
    assert "in fail" in written(tmp_path)


def test_a_workers_faults_and_stderr_arrive_without_their_words(tmp_path):
    with log.kept_in(tmp_path), closing(Worker(Toy)) as worker:
        wait_for(lambda: log.path(tmp_path).exists() and "libtoy.so is loading" in written(tmp_path))
        for call in (("blurt", PRIVATE), ("segfault",)):
            with pytest.raises(WorkerError):
                worker.call(*call, timeout=PATIENCE)
    expected = ("WARNING toy.cc:12", "KeyError", "in blurt", "Segmentation fault", "Toy stopped, with status -11")
    assert all(part in written(tmp_path) for part in expected)


def test_why_an_engine_did_not_start_is_all_logged_however_slow_the_disk(tmp_path, monkeypatch):
    emit = log._File.emit
    monkeypatch.setattr(log._File, "emit", lambda handler, record: time.sleep(0.05) or emit(handler, record))
    with log.kept_in(tmp_path), closing(Worker(int, "no number")) as worker, pytest.raises(WorkerError):
        worker.wait_until_ready()
    assert "in _serve" in written(tmp_path)


def test_a_name_is_kept_out_of_a_devices_name(tmp_path):
    log.conceal(["Zoë"])
    with log.kept_in(tmp_path):
        logger.info("Opened %s and %s", "Casque de ZOË", "Wolfgang’s \x1b[2Jspeaker")
    # An earlier test's worker may still be logging.
    own = "".join(row for row in written(tmp_path).splitlines(keepends=True) if "voice_host.worker:" not in row)
    # Earlier tests' players stay concealed too, and one of them may have been called "S".
    assert re.search(r"Opened Casque de \* and \*’[s*]  \[2Jspeaker\n$", own)


def test_it_stays_small_and_private(tmp_path):
    with log.kept_in(tmp_path / "home"):
        for _ in range(1000):
            logger.info("- " * 500)
    sizes = [path.stat().st_size for path in (tmp_path / "home").iterdir()]
    assert len(sizes) == 2 and max(sizes) <= log.LARGEST_FILE
    assert (tmp_path / "home").stat().st_mode & 0o777 == 0o700


def test_a_wrong_call_writes_nothing(tmp_path):
    with pytest.raises(UsageError), log.kept_in(tmp_path / "home"):
        raise UsageError(PRIVATE)
    assert not list(tmp_path.iterdir())


def test_a_log_that_cannot_be_written_is_passed_over_in_silence(tmp_path, capsys):
    log.path(tmp_path).mkdir()
    with log.kept_in(tmp_path):
        logger.error("Lost %s", ValueError(PRIVATE))
    assert capsys.readouterr() == ("", "")
