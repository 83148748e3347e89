"""Run a job on an original in another process, under limits on time and memory.

PDFium is not thread-safe, and a bad file can make it crash, hang or take all memory. The worker is
a fresh interpreter: forking is unsafe beside threads, and `multiprocessing` would run the caller's
script again. It is kept for the next job, and ends with this process.
"""

import atexit
import os
import signal
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from threading import Thread
from typing import TypeVar, get_type_hints

import msgspec

from anchorpress.originals import refusals
from anchorpress.originals.document import UnreadableOriginalError
from anchorpress.originals.worker_process import Reply, receive, send
from anchorpress.support import limits

T = TypeVar("T")

_START = (
    "import sys; sys.path += sys.argv[1:];"
    "from anchorpress.originals.worker_process import main; main()"
)
_POLL_SECONDS = 0.05
# Processor time counts, so that a busy machine gives the same result. This ends a job that idles.
_CLOCK_FACTOR = 10


def run_job(
    job: Callable[..., T],
    content: bytes,
    *arguments: object,
    seconds: float = limits.ORIGINAL_SECONDS,
) -> T:
    """`job(content, *arguments)`, or an `UnreadableOriginalError`.

    `job` is a module-level function. Its arguments and its result travel as MessagePack, and are
    restored by its annotations, so they must be types that msgspec knows.
    """
    request = msgspec.msgpack.encode((job.__module__, job.__name__, arguments))
    worker = _idle_worker() or _Worker()
    try:
        reply = msgspec.msgpack.decode(worker.ask(request, content, seconds), type=Reply)
    except BaseException:
        worker.stop()
        raise
    if worker.grown:  # what it holds would count against the next job
        worker.stop()
    else:
        _idle.append(worker)
    if reply.refusal:
        raise UnreadableOriginalError(*reply.refusal)
    result: T = msgspec.msgpack.decode(reply.result, type=get_type_hints(job)["return"])
    return result


def run_two_jobs(
    job: Callable[..., T], content: bytes, first: object, second: object, *, seconds: float
) -> tuple[T, T]:
    """With each of the two arguments, at the same time."""
    with ThreadPoolExecutor(1) as pool:
        try:
            other = pool.submit(run_job, job, content, second, seconds=seconds)
        except RuntimeError as error:  # no room for its thread's stack
            raise refusals.out_of_memory() from error
        return run_job(job, content, first, seconds=seconds), other.result()


class _Worker:
    def __init__(self) -> None:
        options = ["-I", "-S", *["-B"] * sys.dont_write_bytecode]
        command = [sys.executable, *options, "-c", _START, *_library_folders()]
        # It stays in this process group, so that Ctrl-C reaches it whichever thread waits for it.
        self.process = Popen(
            command, bufsize=0, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, cwd=Path(__file__).parent
        )
        self.grown = False

    def ask(self, request: bytes, content: bytes, seconds: float) -> bytes:
        replies: list[bytes] = []
        exchange = Thread(target=self._exchange, args=(request, content, replies), daemon=True)
        try:
            exchange.start()
        except RuntimeError as error:  # no room for its stack
            raise refusals.out_of_memory() from error
        try:
            self._watch(exchange, seconds)
        finally:
            if not replies:
                self.process.kill()
            exchange.join()  # a build forks only while it has no other thread
        if replies:
            return replies[0]
        if self.process.wait() == -signal.SIGINT:
            raise KeyboardInterrupt
        raise refusals.crashed()

    def stop(self) -> None:
        with suppress(OSError), self.process:
            self.process.kill()

    def _exchange(self, request: bytes, content: bytes, replies: list[bytes]) -> None:
        assert self.process.stdin and self.process.stdout
        with suppress(EOFError, OSError, MemoryError):
            send(self.process.stdin, request)
            send(self.process.stdin, content)
            replies.append(receive(self.process.stdout))

    def _watch(self, exchange: Thread, seconds: float) -> None:
        deadline, before = time.monotonic() + _CLOCK_FACTOR * seconds, None
        exchange.join(_POLL_SECONDS)
        while exchange.is_alive():
            used, memory = self._usage()
            before = used if before is None else before
            self.grown |= memory > limits.ORIGINAL_MEMORY_BYTES // 4
            if memory > limits.ORIGINAL_MEMORY_BYTES:
                raise refusals.too_much_memory()
            if used - before > seconds or time.monotonic() > deadline:
                raise refusals.too_slow(seconds)
            exchange.join(_POLL_SECONDS)

    def _usage(self) -> tuple[float, int]:
        """Seconds and bytes. Only Linux could be told to enforce a limit on memory itself."""
        import psutil

        try:
            process = psutil.Process(self.process.pid)
            if sys.platform == "win32":  # a virtual environment starts Python as a child
                process = next(iter(process.children()), process)
            return sum(process.cpu_times()[:2]), process.memory_info().rss
        except psutil.Error:
            return 0, 0


def _library_folders() -> list[str]:
    """Where this process finds modules, but for the current folder and that of its script."""
    script = getattr(sys.modules.get("__main__"), "__file__", None) or ""
    foreign = {os.path.realpath(folder) for folder in (os.curdir, os.path.dirname(script))}
    own = [str(Path(__file__).parents[2]), str(Path(msgspec.__file__).parents[1])]
    others = [f for f in sys.path if os.path.isabs(f) and os.path.realpath(f) not in foreign]
    return [*own, *others]


_idle: list[_Worker] = []


def _idle_worker() -> _Worker | None:
    with suppress(IndexError):
        while (worker := _idle.pop()).process.poll() is not None:
            worker.stop()
        return worker
    return None


@atexit.register
def _stop_idle_workers() -> None:
    while worker := _idle_worker():
        worker.stop()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_idle.clear)
