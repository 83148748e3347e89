"""Start a command so that every process that descends from it can be found and killed."""

import marshal
import os
import socket
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from subprocess import PIPE, Popen
from typing import Any, NamedTuple, Protocol

# Helpers such as multiprocessing's resource tracker end just after their parent, by themselves.
GRACE_SECONDS = 1.0


class ExitReport(NamedTuple):
    exit_code: int | None = None
    left_children: bool = False
    start_error: str = ""


class Tree(Protocol):
    process: Popen[bytes]

    def wait(self) -> ExitReport:
        """Blocks until the command ends."""

    def stop(self) -> None:
        """Kills what is left, and waits for that."""


def spawn(command: list[str], **options: Any) -> Popen[bytes]:
    options |= {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE}
    return Popen(command, bufsize=0, start_new_session=True, **options)


class SupervisedTree:
    """On Linux: the command runs under supervisor.py, which adopts every orphan."""

    def __init__(self, command: list[str], cwd: Path, env: dict[str, str]) -> None:
        self._socket, far_end = socket.socketpair()
        supervisor = str(Path(__file__).with_name("supervisor.py"))
        try:
            with far_end:
                python = [sys.executable, "-I", "-S", "-B", supervisor, str(far_end.fileno())]
                self.process = spawn(python, cwd=cwd, pass_fds=[far_end.fileno()])
            psutil = find_spec("psutil")  # which only a supervisor that must kill has use for
            libraries = str(Path((psutil and psutil.origin) or "").parent.parent)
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
