"""A forked copy of this process that runs a list's tasks from the front. Only for Linux."""

import fcntl
import os
import pickle
import select
import signal
import threading
import traceback
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from queue import SimpleQueue
from typing import Generic, NoReturn, Self, TypeVar

from msgspec import msgpack

from anchorpress.support.errors import AnchorpressError

T = TypeVar("T")

_PIPE_BYTES = 1024 * 1024
_HEADER_BYTES = 8  # a message's length, which is negative if it holds an exception


class ForkedWorker(Generic[T]):
    def __init__(self, tasks: Sequence[Callable[[], T]], result_type: type[T] | None) -> None:
        self._pack: Callable[[T], bytes] = msgpack.encode if result_type else pickle.dumps
        self._unpack: Callable[[bytes], T] = (
            partial(msgpack.decode, type=result_type) if result_type else pickle.loads
        )
        self._results: dict[int, T] = {}
        self._errors: dict[int, BaseException] = {}
        # Ctrl-C may come during the fork. To close the inbox then also ends the worker.
        with ExitStack() as kept_open, ExitStack() as only_for_worker:
            # Both processes count this down before each task, so none is run twice.
            flags = os.EFD_SEMAPHORE | os.EFD_NONBLOCK | os.EFD_CLOEXEC
            self._tasks_left = os.eventfd(len(tasks), flags)
            kept_open.callback(os.close, self._tasks_left)
            self._inbox, outbox = os.pipe()
            kept_open.callback(os.close, self._inbox)
            only_for_worker.callback(os.close, outbox)
            with suppress(OSError):
                fcntl.fcntl(outbox, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
            self._pid = os.fork()
            if self._pid == 0:
                self._work(tasks, outbox)
            self._descriptors = kept_open.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(ProcessLookupError, ChildProcessError):  # a caller may ignore SIGCHLD
            os.kill(self._pid, signal.SIGKILL)
            os.waitpid(self._pid, 0)
        self._descriptors.close()

    def spares_one(self) -> bool:
        """Whether the caller gets the last task that is left. If not, the worker has the rest.

        Results are unpacked as they come, while the worker still has something to do.
        """
        arrivals = select.poll()
        arrivals.register(self._inbox, select.POLLIN)
        while arrivals.poll(0):
            self._receive()
        return self._take_task()

    def result(self, position: int) -> T:
        while position not in self._results:
            if position in self._errors:
                raise self._errors[position]
            self._receive()
        return self._results[position]

    def _take_task(self) -> bool:
        try:
            return bool(os.eventfd_read(self._tasks_left))
        except BlockingIOError:
            return False

    def _receive(self) -> None:
        position = len(self._results) + len(self._errors)
        size = int.from_bytes(self._read(_HEADER_BYTES), signed=True)
        if size < 0:
            self._errors[position] = pickle.loads(self._read(-size))
        else:
            self._results[position] = self._unpack(self._read(size))

    def _read(self, size: int) -> bytes:
        parts = []
        while size:
            if not (part := os.read(self._inbox, min(size, _PIPE_BYTES))):
                raise AnchorpressError("A worker process ended early. Is memory short?")
            parts.append(part)
            size -= len(part)
        return b"".join(parts)

    def _work(self, tasks: Sequence[Callable[[], T]], outbox: int) -> NoReturn:
        """All that the worker does. It lives until its parent kills it or ends."""
        try:
            signal.signal(signal.SIGINT, signal.SIG_IGN)
            os.close(self._inbox)
            threading.Thread(target=_end_with_parent, args=(outbox,), daemon=True).start()
            # A thread sends, so that a full pipe does not hold up the tasks.
            messages: SimpleQueue[bytes] = SimpleQueue()
            sender = threading.Thread(target=_send, args=(messages, outbox), daemon=True)
            sender.start()
            for task in tasks:
                if not self._take_task():
                    break
                messages.put(self._outcome(task))
            sender.join()
        except Exception:
            traceback.print_exc()
        finally:
            os._exit(1)

    def _outcome(self, task: Callable[[], T]) -> bytes:
        try:
            packed, sign = self._pack(task()), 1
        except BaseException as error:
            error.add_note(f"In the worker process:\n{traceback.format_exc()}")
            packed, sign = pickle.dumps(error), -1
        return (sign * len(packed)).to_bytes(_HEADER_BYTES, signed=True) + packed


def _send(messages: SimpleQueue[bytes], outbox: int) -> None:
    with suppress(BrokenPipeError), open(outbox, "wb", closefd=False) as pipe:
        while True:
            pipe.write(messages.get())
            pipe.flush()


def _end_with_parent(outbox: int) -> None:
    """A pipe reports an error once nobody is left to read it."""
    errors = select.poll()
    errors.register(outbox, select.POLLERR)
    errors.poll()
    os._exit(1)
