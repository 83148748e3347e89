"""Run a command with a time limit and an output limit, and stop it on Ctrl-C."""

import os
import sys
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Literal

from anchorpress.support.subprocesses import process_tree

Outcome = Literal["ok", "failed", "timed-out", "flooded", "left-children", "not-started"]

_CHUNK_BYTES = 65536
# A pipe stays open after the tree has gone only if something outside the tree holds it.
_DRAIN_SECONDS = 5.0


@dataclass(frozen=True)
class Completed:
    """`exit_code` is negative for a signal, and None unless the command ended by itself.

    For a command that was not started, `stderr` holds the reason.
    """

    outcome: Outcome
    stdout: bytes
    stderr: bytes
    exit_code: int | None


class _Run:
    """The state that the threads of one command share."""

    def __init__(self, output_bytes: int) -> None:
        self.output_bytes = output_bytes
        self.pool_closed: threading.Event | None = getattr(_this_thread, "pool_closed", None)
        self.over = threading.Event()
        self.flooded = False
        self.interrupted = False
        self.report = process_tree.ExitReport()

    def interrupt(self) -> None:
        self.interrupted = True
        self.over.set()

    def watch(self, tree: process_tree.Tree) -> None:
        try:
            self.report = tree.wait()
        finally:
            self.over.set()

    def collect(self, stream: IO[bytes], kept: bytearray) -> None:
        with stream:
            while chunk := stream.read(_CHUNK_BYTES):
                room = self.output_bytes - len(kept)
                kept += chunk[:room]
                if len(chunk) > room:
                    self.flooded = True
                    self.over.set()
                    return

    def outcome(self, in_time: bool) -> Outcome:
        if self.flooded:
            return "flooded"
        if self.report.exit_code is None and not in_time:
            return "timed-out"
        if self.report.left_children:
            return "left-children"
        return "ok" if self.report.exit_code == 0 else "failed"


_running: set[_Run] = set()
_this_thread = threading.local()


def run_bounded(
    command: Sequence[str],
    *,
    cwd: Path,
    seconds: float,
    output_bytes: int,
    stdin: bytes = b"",
    env: Mapping[str, str] | None = None,
) -> Completed:
    """Run a command, without a shell. On return or exception, all that it started has ended.

    `output_bytes` limits each stream. `env` replaces the environment. A run that is stopped from
    another thread raises KeyboardInterrupt, which cannot be mistaken for the command's failure.
    """
    run = _Run(output_bytes)
    _running.add(run)
    try:
        if run.pool_closed and run.pool_closed.is_set():
            raise KeyboardInterrupt
        if not command:
            return _not_started("The command is empty.")
        try:
            tree = start_tree(list(command), cwd, dict(os.environ if env is None else env))
        except (OSError, ValueError) as error:
            return _not_started(str(error))
        return _supervise(run, tree, seconds, stdin)
    finally:
        _running.discard(run)


@contextmanager
def command_pool(workers: int | None = None) -> Iterator[ThreadPoolExecutor]:
    """A thread pool whose commands, running or waiting, stop on Ctrl-C or any other exception."""
    closed = threading.Event()
    pool = ThreadPoolExecutor(
        workers, initializer=setattr, initargs=(_this_thread, "pool_closed", closed)
    )
    try:
        yield pool
        pool.shutdown()
    finally:
        closed.set()
        for run in _running.copy():
            if run.pool_closed is closed:
                run.interrupt()
        pool.shutdown(cancel_futures=True)


def start_tree(command: list[str], cwd: Path, env: dict[str, str]) -> process_tree.Tree:
    if sys.platform == "linux":
        return process_tree.SupervisedTree(command, cwd, env)
    from anchorpress.support.subprocesses.marked_tree import MarkedTree  # psutil is slow to load

    return MarkedTree(command, cwd, env)


def _supervise(run: _Run, tree: process_tree.Tree, seconds: float, stdin: bytes) -> Completed:
    stdout, stderr = bytearray(), bytearray()
    try:
        watcher = _in_thread(run.watch, tree)
        _in_thread(_feed, tree.process.stdin, stdin)
        readers = [
            _in_thread(run.collect, tree.process.stdout, stdout),
            _in_thread(run.collect, tree.process.stderr, stderr),
        ]
        in_time = run.over.wait(min(seconds, threading.TIMEOUT_MAX))
    finally:
        tree.stop()
    watcher.join()
    for reader in readers:
        reader.join(_DRAIN_SECONDS)
    if run.interrupted:
        raise KeyboardInterrupt
    if run.report.start_error:
        return _not_started(run.report.start_error)
    return Completed(run.outcome(in_time), bytes(stdout), bytes(stderr), run.report.exit_code)


def _not_started(reason: str) -> Completed:
    return Completed("not-started", b"", reason.encode(errors="replace"), None)


def _feed(stream: IO[bytes], content: bytes) -> None:
    # A command need not read its input.
    with suppress(OSError), stream:
        rest = memoryview(content)
        while rest:
            rest = rest[stream.write(rest) :]


def _in_thread(work: Callable[..., None], *arguments: object) -> threading.Thread:
    thread = threading.Thread(target=work, args=arguments, daemon=True)
    thread.start()
    return thread
