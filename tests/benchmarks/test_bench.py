"""One tiny run keeps the benchmark working. Its times are not judged."""

import subprocess
import sys
from pathlib import Path


def test_a_tiny_run_prints_every_row():
    script = Path(__file__).with_name("bench.py")
    flags = ["--notes", "100", "--runs", "1", "--growth-runs", "1", "--step", "2"]
    done = subprocess.run([sys.executable, script, *flags], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    rows = [line for line in done.stdout.splitlines() if ": met" in line or "missed" in line]
    assert len(rows) == 11
    for peer in ("MkDocs", "Zensical", "Hugo", "Pagefind"):
        assert any(peer in row for row in rows)
