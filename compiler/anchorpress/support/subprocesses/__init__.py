"""Run a command under limits, and leave none of its processes behind. Not a sandbox."""
