"""A command imports only what it uses."""

import subprocess
import sys

import pytest

from helpers.vaults import SMALL

SCRIPT = """
import atexit, sys
from anchorpress.cli import main
atexit.register(lambda: print(*sys.modules, file=sys.stderr))
main()
"""
RARELY_USED = {"PIL", "babel", "cryptography", "mkdocs", "psutil", "pygments", "pypdfium2", "rich"}
RARELY_USED |= {"anchorpress.emit.pdf", "anchorpress.commands", "anchorpress.formats.ard.stages"}


def imported(*arguments):
    command = [sys.executable, "-c", SCRIPT, *map(str, arguments)]
    return set(subprocess.run(command, capture_output=True, text=True, check=True).stderr.split())


@pytest.mark.parametrize("flag", ["--help", "--version"])
def test_help_loads_no_command(flag):
    modules = imported(flag)
    assert "anchorpress.cli" in modules and "anchorpress.model" not in modules


def test_check_loads_nothing_that_writes_a_site():
    modules = imported("check", SMALL, "--no-computations")
    assert "anchorpress.formats.vault.stages" in modules
    assert not modules & {*RARELY_USED, "anchorpress.emit", "jinja2", "lxml"}


def test_a_second_build_loads_nothing_that_its_vault_does_not_call_for(tmp_path):
    for _ in range(2):
        modules = imported("build", SMALL, "--no-computations", "-o", tmp_path / "site")
    assert "jinja2" in modules and not modules & RARELY_USED
