"""Scripts that misbehave are stopped, and `check` says so."""

import psutil
import pytest

from anchorpress.support import limits

from helpers.specimens import FIGURES, SCRIPT
from helpers.vaults import files_of, nodes_of

CHILD = """import subprocess, sys
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(120)"])
open("child.txt", "w").write(str(child.pid))
print(310)
"""


def only_message(vault):
    (finding,) = vault.findings()
    assert (finding["code"], finding["path"], finding["line"]) == ("E-COMPUTATION", FIGURES, 17)
    return finding["message"]


def test_a_script_that_hangs_is_stopped(vault, monkeypatch):
    monkeypatch.setattr(limits, "COMPUTATION_SECONDS", 0.5)
    vault.write(SCRIPT, "import time\ntime.sleep(120)")
    assert "did not finish within 0.5 seconds" in only_message(vault)


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_a_script_that_floods_is_stopped(vault, stream):
    vault.write(SCRIPT, f"import sys\nwhile True: sys.{stream}.write('x' * 9999)")
    assert "more than the limit of 1 MB" in only_message(vault)


def test_a_child_left_behind_is_stopped(vault):
    vault.write(SCRIPT, CHILD)
    assert "left processes running" in only_message(vault)
    child = int(vault.read("child.txt"))
    assert not psutil.pid_exists(child) or psutil.Process(child).status() == psutil.STATUS_ZOMBIE


def test_a_script_that_asks_for_input_fails_at_once(vault):
    vault.write(SCRIPT, "input()")
    assert "EOFError" in only_message(vault)


def test_a_run_leaves_nothing_in_the_vault(vault):
    vault.write("tools/analysis/shared.py", "TOTAL = 310")
    vault.write(SCRIPT, "import shared\nprint(shared.TOTAL)")
    before = files_of(vault.root)
    assert vault.findings() == []
    assert files_of(vault.root) == before


def test_no_script_runs_when_told_not_to_but_its_form_is_checked(vault):
    vault.write(SCRIPT, "open('ran.txt', 'w')")
    assert vault.findings("--no-computations") == []
    assert not (vault.root / "ran.txt").exists()
    vault.edit(FIGURES, "total.py", "sum.py")
    assert vault.codes("--no-computations") == {"E-COMPUTATION"}


def test_a_failed_computation_lowers_the_status(vault):
    checks = "checked: {validation: 2026-02-02, machine-review: 2026-02-02}"
    vault.edit(FIGURES, "status: grounded\nchecked: {}", f"status: validated\n{checks}")
    vault.write(SCRIPT, "print(300)")
    node = nodes_of(vault.build("--draft"))[FIGURES[:-3]]
    assert (node["status"], node["declared_status"]) == ("grounded", "validated")
