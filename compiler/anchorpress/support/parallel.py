"""Share a list of tasks between this process and forked copies of it.

A copy starts with all that this process has in memory, so nothing is sent to it. Where there is
no safe fork, or only one core, this process does all the work.
"""

import gc
import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from multiprocessing.connection import Connection, wait
from multiprocessing.context import BaseContext
from typing import TypeVar, cast

from msgspec import msgpack

from anchorpress.support.errors import AnchorpressError
from anchorpress.support.progress import Tracker

T = TypeVar("T")
U = TypeVar("U")

# Each copy comes to need much of the edition's memory again, so more would cost more than it gains.
_MOST_PROCESSES = 2
# Large results are unpacked while the copy works on. It waits until each is taken, so few are sent.
_INSTALMENT_BYTES = 4_000_000


class _Left:
    """The positions of the tasks that no process has taken. The first task is the parent's.

    The processes take from opposite ends, so that each needs the indexes of fewer kinds of task.
    """

    def __init__(self, context: BaseContext, count: int) -> None:
        self._bounds = context.Array("i", [1, count])

    def __len__(self) -> int:
        start, end = self._bounds[:]
        return int(end - start)

    def take(self, *, first: bool = True) -> int | None:
        with self._bounds.get_lock():
            start, end = self._bounds[:]
            if start == end:
                return None
            self._bounds[:] = (start + 1, end) if first else (start, end - 1)
            return int(start if first else end - 1)


def run_in_parallel(
    tasks: Sequence[Callable[[], T]],
    track: Tracker,
    description: str,
    *,
    worthwhile: bool,
    packed_as: type[T] | None = None,
) -> list[T]:
    """The tasks' results, in order. The first task is sure to run in this process.

    With `packed_as`, results travel as MessagePack, which is several times quicker than pickle.
    """
    copies = min(_cores(), _MOST_PROCESSES, len(tasks)) - 1 if worthwhile and _can_fork() else 0
    if copies < 1:
        return [task() for task in track(tasks, description)]
    context = multiprocessing.get_context("fork")
    left = _Left(context, len(tasks))
    pack = msgpack.encode if packed_as else pickle.dumps
    unpack = msgpack.Decoder(packed_as).decode if packed_as else pickle.loads
    gc.freeze()  # a collection would touch every object, and so copy every page
    pipes = [context.Pipe(duplex=False) for _ in range(copies)]
    workers = [
        context.Process(target=_work, args=(tasks, left, pack, pipe), daemon=True) for pipe in pipes
    ]
    try:
        for worker, (_, sending) in zip(workers, pipes, strict=True):
            worker.start()
            sending.close()
        results: dict[int, T] = {}
        busy = [receiving for receiving, _ in pipes]

        def receive(timeout: float | None) -> None:
            for receiving in cast(list[Connection], wait(busy, timeout)):
                instalment = _instalment(receiving)
                results.update((position, unpack(packed)) for position, packed in instalment)
                if not instalment:
                    busy.remove(receiving)

        for step in track(range(len(tasks)), description):
            if step == 0:
                results[0] = tasks[0]()
            elif step >= len(tasks) - len(left) and (position := left.take(first=False)):
                results[position] = tasks[position]()
                receive(0)
        while busy:
            receive(None)
        return [results[position] for position in range(len(tasks))]
    finally:
        for worker in filter(lambda worker: worker.pid, workers):
            worker.kill()
            worker.join()
        gc.unfreeze()


def _work(
    tasks: Sequence[Callable[[], object]],
    left: _Left,
    pack: Callable[[object], bytes],
    pipe: tuple[Connection, Connection],
) -> None:
    receiving, sending = pipe
    receiving.close()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent stops us
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        instalment, size = [], 0
        for position in iter(left.take, None):
            instalment.append((position, packed := pack(tasks[position]())))
            if (size := size + len(packed)) > _INSTALMENT_BYTES:
                sending.send(instalment)
                instalment, size = [], 0
        if instalment:
            sending.send(instalment)
        sending.send([])
    except Exception as error:
        while left.take() is not None:  # so that the parent hears of it at once
            pass
        sending.send(error)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
    os._exit(1)


def _instalment(receiving: Connection) -> list[tuple[int, bytes]]:
    """The next packed results, by position. An empty list is the copy's last."""
    try:
        outcome: list[tuple[int, bytes]] | Exception = receiving.recv()
    except EOFError as error:
        raise AnchorpressError("A worker process ended early. Is memory short?") from error
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _can_fork() -> bool:
    """A lock that another thread holds would stay locked in the copy."""
    alone = threading.active_count() == 1 and not multiprocessing.current_process().daemon
    return sys.platform != "win32" and alone
