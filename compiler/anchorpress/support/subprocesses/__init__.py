"""Running a command under limits, and leaving none of its processes behind. Not a sandbox."""
