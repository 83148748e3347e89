"""Run one command on Linux, and kill every process that it leaves. This file runs as a script.

As a subreaper it becomes the parent of every orphan beneath it, so no process escapes by a new
session or a double fork. It reads the command from a socket, and kills everything when that
ends or the socket closes. The kernel closes that socket even if the build itself is killed.

It starts once for each command, so it imports as little as it can.
"""

import ctypes
import marshal
import os
import select
import signal
import sys
import time

_PR_SET_CHILD_SUBREAPER = 36


class Supervisor:
    def __init__(self, channel: int) -> None:
        self.channel = channel
        self.exit_codes: dict[int, int] = {}
        self.signals, wakeup = os.pipe()
        os.set_blocking(wakeup, False)
        signal.set_wakeup_fd(wakeup, warn_on_full_buffer=False)
        for number in (signal.SIGCHLD, signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            signal.signal(number, lambda *_: None)
        self.events = select.poll()
        self.events.register(channel, select.POLLIN)
        self.events.register(self.signals, select.POLLIN)

    def run(
        self, command: list[str], env: dict[str, str], grace: float
    ) -> tuple[int | None, bool, str]:
        """The fields of an `ExitReport`."""
        os.environ["PATH"] = env.get("PATH", os.defpath)
        try:
            # Python ignores these two signals, and a command would inherit that.
            defaults = (signal.SIGPIPE, signal.SIGXFSZ)
            pid = os.posix_spawnp(command[0], command, env, setpgroup=0, setsigdef=defaults)
        except (OSError, ValueError) as error:
            return None, False, str(error)
        while self.has_children() and pid not in self.exit_codes:
            if not self.sleep(None):
                return None, False, ""
        deadline = time.monotonic() + grace
        while self.has_children():
            left = deadline - time.monotonic()
            if left <= 0 or not self.sleep(left):
                return self.exit_codes[pid], True, ""
        return self.exit_codes[pid], False, ""

    def sleep(self, seconds: float | None) -> bool:
        """Wait for a child to end. False if we are told to stop."""
        ready = dict(self.events.poll(None if seconds is None else seconds * 1000))
        if self.channel in ready:
            return False
        return not ready or set(os.read(self.signals, 4096)) == {signal.SIGCHLD}

    def has_children(self) -> bool:
        """Reap those that have ended, and say whether any is left."""
        try:
            while (ended := os.waitpid(-1, os.WNOHANG))[0]:
                self.exit_codes[ended[0]] = os.waitstatus_to_exitcode(ended[1])
        except ChildProcessError:
            return False
        return True

    def kill_all(self) -> None:
        while self.has_children():
            import psutil

            descendants = psutil.Process().children(recursive=True)
            refused = 0
            for process in descendants:
                try:
                    process.kill()
                except psutil.AccessDenied:
                    refused += 1
                except psutil.NoSuchProcess:
                    continue
            if descendants and refused == len(descendants):
                return
            time.sleep(0.002)


def main(channel: int) -> None:
    os.set_inheritable(channel, False)
    ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, *map(ctypes.c_ulong, (1, 0, 0, 0)))
    with open(channel, "rb", closefd=False) as requests:
        command, env, grace, libraries = marshal.load(requests)
    sys.path.append(libraries)
    supervisor = Supervisor(channel)
    try:
        report = supervisor.run(command, env, grace)
    finally:
        supervisor.kill_all()
    os.write(channel, marshal.dumps(report))


if __name__ == "__main__":
    main(int(sys.argv[1]))
