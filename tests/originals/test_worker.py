"""A job runs in a process of its own, which can be stopped and is never left behind."""

import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from anchorpress.originals.document import Cell, UnreadableOriginalError
from anchorpress.originals.worker import run_job
from anchorpress.support import limits

from helpers import jobs
from helpers.systems import posix_only

WITH_HELPERS = os.environ | {"PYTHONPATH": str(Path(jobs.__file__).parents[1])}


def test_arguments_and_result_keep_their_types():
    content = os.urandom(3_000_000)
    assert run_job(jobs.moved, content, Cell(1, 2, 3), 5) == (content, Cell(1, 7, 3))


def test_one_process_serves_many_jobs_and_no_thread_stays():
    threads = threading.active_count()
    (only,) = {run_job(jobs.process_id, b"") for _ in range(20)}
    assert only != os.getpid()
    assert threading.active_count() == threads


def test_a_worker_that_ended_while_idle_is_replaced():
    (idle := psutil.Process(run_job(jobs.process_id, b""))).kill()
    idle.wait()
    assert run_job(jobs.process_id, b"") != idle.pid


def test_threads_get_their_own_results():
    with ThreadPoolExecutor(3) as pool:
        results = pool.map(lambda n: run_job(jobs.moved, b"", Cell(0, 0, 0), n), range(60))
    assert [cell.row for _, cell in results] == list(range(60))


@pytest.mark.parametrize(
    ("job", "seconds", "problem"),
    [
        (jobs.crash, 60, "is damaged"),
        (jobs.spin, 0.3, "takes longer"),
        (jobs.sleep, 0.05, "takes longer"),
        (jobs.hoard, 60, "more memory than the limit of 150 MB"),
    ],
)
def test_a_job_that_goes_wrong_is_a_refusal(job, seconds, problem, monkeypatch):
    monkeypatch.setattr(limits, "ORIGINAL_MEMORY_BYTES", 150 * limits.MEGABYTE)
    before = run_job(jobs.process_id, b"")
    with pytest.raises(UnreadableOriginalError, match=problem):
        run_job(job, b"", seconds=seconds)
    assert run_job(jobs.process_id, b"") != before


def test_an_error_is_named_without_its_message():
    with pytest.raises(UnreadableOriginalError, match="ValueError") as refusal:
        run_job(jobs.fail, b"Zanzibar")
    assert "Zanzibar" not in str(refusal.value)


def test_nothing_is_imported_from_the_current_folder_or_beside_the_script(tmp_path):
    for folder in (here := tmp_path / "here", vault := tmp_path / "vault"):
        folder.mkdir()
        for module in ("tinycss2", "zipfile", "sitecustomize", "chardet"):
            (folder / f"{module}.py").write_text("raise SystemExit")
    (vault / "unguarded.py").write_text(
        "import os, sys\n"
        "from anchorpress.originals.reading import read_original\n"
        "sys.path[:0] = ['', os.getcwd()]\n"
        "print(read_original(b'<p>read', 'a.html', keep=False).segments[0].text)\n"
    )
    done = subprocess.run([sys.executable, vault / "unguarded.py"], cwd=here, capture_output=True)
    assert (done.stdout.strip(), done.stderr) == (b"read", b"")


@posix_only("signals")
@pytest.mark.parametrize(
    ("call", "stop"),
    [
        ("work()", lambda parent: os.kill(parent, signal.SIGINT)),
        ("work()", lambda parent: os.kill(parent, signal.SIGKILL)),
        ("threading.Thread(target=work).start()", lambda parent: os.killpg(parent, signal.SIGINT)),
    ],
)
def test_a_busy_worker_ends_with_its_command(call, stop, tmp_path):
    (note := tmp_path / "pid").touch()
    script = (
        "import threading; from helpers import jobs\n"
        "from anchorpress.originals.worker import run_job\n"
        f"def work(): run_job(jobs.spin, {bytes(note)!r})\n{call}"
    )
    command = [sys.executable, "-c", script]
    parent = subprocess.Popen(
        command, env=WITH_HELPERS, start_new_session=True, stderr=subprocess.PIPE
    )
    while not note.read_text() and parent.poll() is None:
        time.sleep(0.02)
    worker = psutil.Process(int(note.read_text()))
    stop(parent.pid)
    assert b"UnreadableOriginalError" not in parent.communicate(timeout=60)[1]
    deadline = time.monotonic() + 60
    with suppress(psutil.NoSuchProcess):
        while worker.status() != psutil.STATUS_ZOMBIE:
            assert time.monotonic() < deadline
            time.sleep(0.02)
