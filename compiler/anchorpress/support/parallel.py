"""Share a list of tasks between this process and one forked worker.

The worker starts with this process's memory, so tasks are not pickled; only results are. It comes
to copy much of that memory, which is why there is only one. Where fork is not safe or is
refused, or there is only one core, this process runs every task.
"""

import os
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from typing import TypeVar

from anchorpress.support.progress import Tracker

T = TypeVar("T")

_has_worker = threading.Lock()  # so that a task which shares its own work starts no second one


def run_in_parallel(
    tasks: Sequence[Callable[[], T]],
    track: Tracker,
    description: str,
    *,
    worthwhile: bool,
    result_type: type[T] | None = None,
) -> list[T]:
    """The tasks' results, in order. The worker starts at the front, and this process at the end.

    With a `result_type`, results pass as MessagePack, which is several times faster than pickle.
    """
    with ExitStack() as stack:
        worker = None
        if worthwhile and len(tasks) > 1 and _cores() > 1 and _can_fork():
            from anchorpress.support.forked_worker import ForkedWorker

            stack.enter_context(_has_worker)
            with suppress(OSError):  # the system may have no memory or no process to spare
                worker = stack.enter_context(ForkedWorker(tasks, result_type))
        if worker is None:
            return [task() for task in track(tasks, description)]
        backwards = track(range(len(tasks))[::-1], description)
        return [tasks[n]() if worker.spares_one() else worker.result(n) for n in backwards][::-1]


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _can_fork() -> bool:
    """A lock that another thread holds would stay locked in the worker.

    Windows has no fork. On macOS the system's libraries start threads that Python cannot see, and
    may crash in a forked process.
    """
    return sys.platform == "linux" and threading.active_count() == 1 and not _has_worker.locked()
