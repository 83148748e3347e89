"""Start a command so that every process that descends from it can be found and killed."""

import marshal
import os
import socket
import sys
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from secrets import token_hex
from subprocess import PIPE, Popen
from typing import NamedTuple

import psutil

# Helpers such as multiprocessing's resource tracker end just after their parent, by themselves.
GRACE_SECONDS = 1.0

_POLL_SECONDS = 0.02
_spawn = partial(Popen, bufsize=0, stdin=PIPE, stdout=PIPE, stderr=PIPE, start_new_session=True)


class ExitReport(NamedTuple):
    exit_code: int | None = None
    left_children: bool = False
    start_error: str = ""


def start(command: list[str], cwd: Path, env: dict[str, str]) -> "Tree":
    """`wait` blocks until the command ends. `stop` kills what is left, and waits for that."""
    kind = SupervisedTree if sys.platform == "linux" else MarkedTree
    return kind(command, cwd, env)


class SupervisedTree:
    """On Linux: the command runs under supervisor.py, which adopts every orphan."""

    def __init__(self, command: list[str], cwd: Path, env: dict[str, str]) -> None:
        self._socket, far_end = socket.socketpair()
        supervisor = str(Path(__file__).with_name("supervisor.py"))
        try:
            with far_end:
                python = [sys.executable, "-I", "-S", "-B", supervisor, str(far_end.fileno())]
                self.process = _spawn(python, cwd=cwd, pass_fds=[far_end.fileno()])
            libraries = str(Path(psutil.__file__).parent.parent)
            request = ([os.fspath(word) for word in command], env, GRACE_SECONDS, libraries)
            self._socket.sendall(marshal.dumps(request))
        except BaseException:
            self._socket.close()
            raise

    def wait(self) -> ExitReport:
        with self._socket, self._socket.makefile("rb") as reports:
            try:
                return ExitReport(*marshal.load(reports))
            except (EOFError, OSError):
                return ExitReport()

    def stop(self) -> None:
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_WR)
        self.process.wait()


class MarkedTree:
    """On other systems: finds descendants by their parents, or by an inherited variable.

    An orphan that was also given a fresh environment escapes.
    """

    def __init__(self, command: list[str], cwd: Path, env: dict[str, str]) -> None:
        self._mark = f"ANCHORPRESS_RUN_{token_hex(8).upper()}"
        self._stopped = False
        self.process = _spawn(command, cwd=cwd, env={**env, self._mark: "1"})

    def wait(self) -> ExitReport:
        exit_code = self.process.wait()
        if self._stopped:
            return ExitReport()
        deadline = time.monotonic() + GRACE_SECONDS
        while self._members():
            if time.monotonic() > deadline:
                return ExitReport(exit_code, left_children=True)
            time.sleep(_POLL_SECONDS)
        return ExitReport(exit_code, left_children=self._stopped)

    def stop(self) -> None:
        self._stopped = True
        unkillable: set[psutil.Process] = set()
        while members := self._members() - unkillable:
            for member in members:
                try:
                    member.kill()
                except psutil.Error:
                    unkillable.add(member)
        self.process.kill()
        self.process.wait()

    def _members(self) -> set[psutil.Process]:
        members = set()
        for process in psutil.process_iter():
            with suppress(psutil.Error, OSError):
                if self._mark in process.environ():
                    members.add(process)
                    members.update(
                        child
                        for child in process.children(recursive=True)
                        if child.status() != psutil.STATUS_ZOMBIE
                    )
        return members


Tree = SupervisedTree | MarkedTree
