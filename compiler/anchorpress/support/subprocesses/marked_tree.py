"""Find a command's descendants on systems other than Linux."""

import time
from contextlib import suppress
from pathlib import Path
from secrets import token_hex

import psutil

from anchorpress.support.subprocesses import process_tree
from anchorpress.support.subprocesses.process_tree import ExitReport, spawn

_POLL_SECONDS = 0.02


class MarkedTree:
    """Finds descendants by their parents, or by an inherited variable.

    An orphan that was also given a fresh environment escapes.
    """

    def __init__(self, command: list[str], cwd: Path, env: dict[str, str]) -> None:
        self._mark = f"ANCHORPRESS_RUN_{token_hex(8).upper()}"
        self._stopped = False
        self.process = spawn(command, cwd=cwd, env={**env, self._mark: "1"})

    def wait(self) -> ExitReport:
        exit_code = self.process.wait()
        if self._stopped:
            return ExitReport()
        deadline = time.monotonic() + process_tree.GRACE_SECONDS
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
