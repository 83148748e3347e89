"""A large vault is read and written by two processes, to the same effect as by one."""

import os
import signal
import subprocess
import sys

import pytest

from helpers.vaults import PROJECT, Vault

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="only Linux gets a second process"),
]

_BUILD = """
import sys
from anchorpress.cli import main
from anchorpress.support import parallel
from anchorpress.formats.vault.read import files

files._MIN_PARALLEL_NOTES = 500
parallel._cores = lambda cores=int(sys.argv.pop()): cores
main()
"""

_ONE_LONG_TASK = """
import os, time
from anchorpress.support import parallel
from anchorpress.support.progress import untracked

def task():
    os.write(1, b"%d\\n" % os.getpid())
    time.sleep(600)

def short():
    time.sleep(0.05)

parallel._cores = lambda: 2
parallel.run_in_parallel([task, *[short] * 20], untracked, "", worthwhile=True)
"""

_SHARED = """
import os, time
from functools import partial
from anchorpress.support import parallel
from anchorpress.support.progress import untracked

def run(tasks, **typed):
    return parallel.run_in_parallel(tasks, untracked, "", worthwhile=True, **typed)

def task(number):
    time.sleep(0.02)
    return number, run([os.getpid] * 50), b"x" * 3_000_000

parallel._cores = lambda: 2
for typed in ({}, {"result_type": tuple[int, list[int], bytes]}):
    numbers, processes, contents = zip(*run([partial(task, n) for n in range(40)], **typed))
    assert numbers == tuple(range(40)) and set(contents) == {b"x" * 3_000_000}
    assert len({pid for own in processes for pid in own}) == 2
try:
    run([partial(int, "first"), *[partial(time.sleep, 0.05)] * 20])
except ValueError as error:
    print(error)
"""


def test_two_processes_give_results_in_order_and_errors_as_they_are():
    done = subprocess.run([sys.executable, "-c", _SHARED], capture_output=True, text=True)
    assert "'first'" in done.stdout, done.stderr


_FORK_FAILS = """
import errno, os, time
from anchorpress.support import parallel
from anchorpress.support.progress import untracked

def refused():
    raise OSError(errno.ENOMEM, "Cannot allocate memory")

def interrupted(fork=os.fork):
    if fork():
        raise KeyboardInterrupt
    return 0

def run(task):
    return parallel.run_in_parallel([task] * 3, untracked, "", worthwhile=True)

parallel._cores = lambda: 2
descriptors = os.listdir("/proc/self/fd")
os.fork = refused
assert run(os.getpid) == [os.getpid()] * 3
os.fork = interrupted
try:
    run(lambda: time.sleep(600))
except KeyboardInterrupt:
    os.wait()
assert os.listdir("/proc/self/fd") == descriptors
"""


def test_a_fork_that_is_refused_or_interrupted_leaves_nothing_behind():
    subprocess.run([sys.executable, "-c", _FORK_FAILS], check=True, timeout=120)


@pytest.fixture
def large(tmp_path):
    maker = PROJECT / "tests" / "benchmarks" / "make_vault.py"
    subprocess.run([sys.executable, maker, tmp_path / "vault", "--notes", "520"], check=True)
    return Vault(tmp_path / "vault")


def build(vault, cores):
    command = [sys.executable, "-c", _BUILD, "build", vault.root, "-o", vault.site, str(cores)]
    return subprocess.run(command, capture_output=True, text=True)


def test_one_process_and_two_write_the_same_bytes(large):
    digests = []
    for cores in (1, 2):
        assert build(large, cores).returncode == 0
        digests.append((large.site / "SHA256SUMS").read_text("utf-8"))
    assert digests[0] == digests[1]


def test_a_refusal_in_either_process_is_a_message(large):
    for note in sorted(large.root.glob("10_markdown/documents/*.md"))[2:]:
        note.write_text(f"---\ntype: representation\n---\n{'> ' * 200}deep")
    done = build(large, 2)
    assert (done.returncode, "nested deeper" in done.stderr) == (2, True)
    assert not large.site.exists()


@pytest.mark.parametrize(
    ("stop", "said"),
    [
        (lambda parent, _: os.killpg(parent, signal.SIGINT), "KeyboardInterrupt"),
        (lambda parent, _: os.kill(parent, signal.SIGKILL), ""),
        (lambda _, worker: os.kill(worker, signal.SIGKILL), "Is memory short?"),
    ],
    ids=["Ctrl-C", "parent killed", "worker killed"],
)
def test_every_process_ends_when_one_is_stopped(stop, said):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    command = [sys.executable, "-c", _ONE_LONG_TASK]
    with subprocess.Popen(command, start_new_session=True, **pipes) as parent:
        stop(parent.pid, int(parent.stdout.readline()))
        # The pipes close only once the worker has ended too.
        _, errors = parent.communicate(timeout=120)
    assert parent.returncode != 0
    assert said in errors
