"""The time and the memory that a command takes, and the table that reports them."""

import os
import shutil
import subprocess
import time
from contextlib import suppress

import psutil


def seconds(command, folder, *, cold=True):
    """Wall time, from an empty output folder. The disk is brought to rest first."""
    if cold:
        shutil.rmtree(folder / "site", ignore_errors=True)
    os.sync()
    start = time.perf_counter()
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    elapsed = time.perf_counter() - start
    assert done.returncode == 0, f"{command} failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}"
    return elapsed


def peak_megabytes(command, folder):
    """Of all processes together, sampled in a run of its own, since sampling takes time.

    A page that processes share counts once (PSS). Where the system cannot tell, it counts for each.
    """
    shutil.rmtree(folder / "site", ignore_errors=True)
    process, peak = psutil.Popen(command, cwd=folder, stdout=subprocess.DEVNULL), 0
    while process.poll() is None:
        with suppress(psutil.Error):
            uses = [p.memory_full_info() for p in (process, *process.children(recursive=True))]
            peak = max(peak, sum(getattr(use, "pss", use.rss) for use in uses))
        time.sleep(0.02)
    assert process.returncode == 0
    return peak / 1e6


def megabytes(folder):
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file()) / 1e6


def print_table(subject, rows):
    header = [subject, "Anchorpress", "Compared with", "Result"]
    for cells in (header, ["---"] * len(header), *rows):
        print(f"| {' | '.join(cells)} |")
