import os
import signal
import subprocess
import sys
import textwrap
import time

import psutil
import pytest

from anchorpress.support.subprocesses import process_tree
from anchorpress.support.subprocesses.marked_tree import MarkedTree
from anchorpress.support.subprocesses.run import Completed, command_pool, run_bounded, start_tree

from helpers.systems import posix_only

pytestmark = [pytest.mark.slow, posix_only("fork and signals")]

# Becomes a daemon in a session of its own, and writes its process ID to the file "pid".
DAEMON = """
import os, time
if os.fork() == 0:
    os.setsid()
    if os.fork() == 0:
        os.closerange(0, 3)
        open("pid.tmp", "w").write(str(os.getpid()))
        os.rename("pid.tmp", "pid")
        {then}
    os._exit(0)
while not os.path.exists("pid"):
    time.sleep(0.01)
"""
LEAVES_DAEMON = DAEMON.format(then="time.sleep(120)")
HANGS = LEAVES_DAEMON + "time.sleep(120)"


@pytest.fixture(params=[start_tree, MarkedTree], ids=["native", "marked"])
def each_kind_of_tree(request, monkeypatch):
    monkeypatch.setattr("anchorpress.support.subprocesses.run.start_tree", request.param)


def python(code, cwd, **options):
    options = {"seconds": 60, "output_bytes": 1000} | options
    return run_bounded([sys.executable, "-S", "-c", code], cwd=cwd, **options)


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def daemon_is_gone(folder):
    """The system takes a moment to dispose of a killed process."""
    try:
        daemon = psutil.Process(int((folder / "pid").read_text("utf-8")))
        if daemon.status() != psutil.STATUS_ZOMBIE:
            time.sleep(1)
        return daemon.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.usefixtures("each_kind_of_tree")
class TestOutcomes:
    def test_input_folder_and_environment_reach_the_command(self, tmp_path):
        code = "import os, sys; print(input(), os.getcwd()); sys.stderr.write(os.environ['A'])"
        done = python(code, tmp_path, stdin=b"hello\n", env={"A": "b"})
        assert done == Completed("ok", f"hello {tmp_path}\n".encode(), b"b", 0)

    @pytest.mark.parametrize(
        ("call", "exit_code"), [("os._exit(3)", 3), ("os.kill(os.getpid(), 9)", -9)]
    )
    def test_failure(self, tmp_path, call, exit_code):
        assert python(f"import os; {call}", tmp_path) == Completed("failed", b"", b"", exit_code)

    @pytest.mark.parametrize("command", [["no-such-program"], [], ["a\0b"], ["/"], [""]])
    def test_not_started(self, tmp_path, command):
        done = run_bounded(command, cwd=tmp_path, seconds=60, output_bytes=1000)
        assert (done.outcome, done.exit_code) == ("not-started", None)
        assert done.stderr

    def test_missing_folder(self, tmp_path):
        assert python("", tmp_path / "absent").outcome == "not-started"

    def test_hang(self, tmp_path):
        done = python("import time; time.sleep(120)", tmp_path, seconds=0.2, stdin=bytes(10**6))
        assert (done.outcome, done.exit_code) == ("timed-out", None)

    @pytest.mark.parametrize("stream", [1, 2])
    def test_flood_is_stopped_with_its_children(self, tmp_path, stream):
        done = python(LEAVES_DAEMON + f"while True: os.write({stream}, b'x' * 999)", tmp_path)
        assert done.outcome == "flooded"
        assert (done.stdout, done.stderr)[stream - 1] == b"x" * 1000
        assert daemon_is_gone(tmp_path)

    @pytest.mark.parametrize(("size", "outcome"), [(1000, "ok"), (1001, "flooded")])
    def test_output_limit_is_exact(self, tmp_path, size, outcome):
        assert python(f"print('x' * {size}, end='')", tmp_path).outcome == outcome

    def test_large_input_and_output_do_not_deadlock(self, tmp_path):
        content = os.urandom(3_000_000)
        done = run_bounded(["cat"], cwd=tmp_path, seconds=60, output_bytes=10**7, stdin=content)
        assert (done.outcome, done.stdout) == ("ok", content)

    def test_daemon_is_stopped_and_reported(self, tmp_path):
        done = python(LEAVES_DAEMON + "print(42)", tmp_path)
        assert done == Completed("left-children", b"42\n", b"", 0)
        assert daemon_is_gone(tmp_path)

    def test_helper_that_ends_with_its_parent_is_no_fault(self, tmp_path, monkeypatch):
        monkeypatch.setattr(process_tree, "GRACE_SECONDS", 30)
        code = "from multiprocessing import resource_tracker as r; r.ensure_running()"
        assert python(code, tmp_path).outcome == "ok"


linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs a subreaper")


@linux_only
def test_daemon_with_a_fresh_environment_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(process_tree, "GRACE_SECONDS", 0.2)
    code = DAEMON.format(then="os.execve('/bin/sleep', ['sleep', '120'], {})")
    assert python(code, tmp_path).outcome == "left-children"
    assert daemon_is_gone(tmp_path)


@linux_only
def test_environment_is_exactly_the_one_given(tmp_path):
    done = run_bounded(["env"], cwd=tmp_path, seconds=60, output_bytes=1000, env={"A": "b"})
    assert done.stdout == b"A=b\n"


def test_runs_in_a_pool_do_not_disturb_each_other(tmp_path):
    codes = [LEAVES_DAEMON, *(f"print({n})" for n in range(8))]
    with command_pool(4) as pool:
        first, *rest = pool.map(lambda code: python(code, tmp_path), codes)
    assert first.outcome == "left-children"
    assert rest == [Completed("ok", b"%d\n" % n, b"", 0) for n in range(8)]


def test_a_pool_that_is_left_by_an_error_interrupts_its_commands(tmp_path):
    with pytest.raises(ZeroDivisionError), command_pool() as pool:
        future = pool.submit(python, HANGS, tmp_path)
        eventually((tmp_path / "pid").exists)
        raise ZeroDivisionError
    assert isinstance(future.exception(), KeyboardInterrupt)
    assert daemon_is_gone(tmp_path)
    assert python("", tmp_path).outcome == "ok"


@pytest.mark.parametrize(
    ("call", "number"),
    [
        ("run()", signal.SIGINT),
        ("with command_pool(1) as pool: [pool.submit(run) for _ in range(5)]", signal.SIGINT),
        pytest.param("run()", 9, marks=linux_only),
    ],
)
def test_nothing_outlives_an_interrupted_caller(tmp_path, call, number):
    program = f"""
        import sys
        from anchorpress.support.subprocesses.run import command_pool, run_bounded
        def run():
            run_bounded([sys.executable, "-c", {HANGS!r}], cwd=".", seconds=120, output_bytes=9)
        {call}
    """
    command = [sys.executable, "-c", textwrap.dedent(program)]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL) as caller:
        eventually((tmp_path / "pid").exists)
        caller.send_signal(number)
        assert caller.wait(30) == -number
    eventually(lambda: daemon_is_gone(tmp_path))


def test_no_descriptor_leaks(tmp_path):
    before = psutil.Process().num_fds()
    for _ in range(5):
        python("", tmp_path)
        python("", tmp_path / "absent")
    eventually(lambda: psutil.Process().num_fds() <= before)
