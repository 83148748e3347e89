"""One tiny run without peers keeps each benchmark working. The times are not judged."""

import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow


def test_a_tiny_run_prints_a_measurement_in_every_row():
    script = Path(__file__).with_name("bench.py")
    flags = ["--no-peers", "--notes", "100", "--runs", "1", "--growth-runs", "1", "--step", "2"]
    done = subprocess.run([sys.executable, script, *flags], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    table, _, remark = done.stdout.partition("\n\n")
    header, _, *rows = (line[2:-2].split(" | ") for line in table.splitlines())
    assert header == ["At 100 notes", "Anchorpress", "Compared with", "Result"]
    assert [row[1].split()[1] for row in rows] == [*["s"] * 3, *["MB"] * 5, *["s"] * 6]
    assert remark.startswith("At 200 notes a card opens in")


def test_a_tiny_run_with_an_original_prints_a_measurement_in_every_row():
    script = Path(__file__).with_name("bench_originals.py")
    flags = ["--passages", "30", "--runs", "1"]
    done = subprocess.run([sys.executable, script, *flags], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    header, _, *rows = (line[2:-2].split(" | ") for line in done.stdout.splitlines())
    assert header[0].startswith("30 passages on ")
    assert [row[1].split()[1] for row in rows] == ["s"] * 6
