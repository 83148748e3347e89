"""Running a command under limits, and leaving none of its processes behind. Not a sandbox."""

from anchorpress.processes.bounded import Completed, command_pool, run_bounded, stop_all

__all__ = ["Completed", "command_pool", "run_bounded", "stop_all"]
