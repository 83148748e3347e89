"""Which files count as part of a computation."""

import pytest

from anchorpress.formats.vault.link.script_files import ScriptFiles
from anchorpress.project.folder import Folder

SCRIPT = "tools/analysis/total.py"
MODULES = ("calc.py", "old/calc.py", "lib/__init__.py", "lib/sums.py", "lib/rates.py")
DATA = ("data/readings.csv", "data/2026/readings.csv", "data/readings.csv.bak", "data/notes.md")


@pytest.mark.parametrize(
    ("code", "used"),
    [
        ("import csv, calc", ["calc.py"]),
        ("from lib import total", ["lib/__init__.py"]),
        ("from lib import (\n    sums,\n)", ["lib/__init__.py", "lib/rates.py", "lib/sums.py"]),
        ("def f():\n    import old.calc as c", ["old/calc.py"]),
        ("# import calc\nprint('import calc', '*', '.')", []),
        ('open("10_markdown/data/readings.csv")', ["data/readings.csv"]),
        (r'open("..\\10_markdown\\data\\notes.md")', ["data/notes.md"]),
        ('data / "readings.csv"', ["data/2026/readings.csv", "data/readings.csv"]),
        ('glob("data/2026/*.csv")', ["data/2026/readings.csv"]),
        ("import calc(", []),
        ("(" * 5000, []),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_script_uses_what_it_imports_and_names(vault, code, used):
    for name in MODULES:
        vault.write(f"tools/analysis/{name}", "from . import rates" * name.endswith("sums.py"))
    for name in DATA:
        vault.write(f"10_markdown/{name}", "1")
    vault.write(SCRIPT, code)
    modules, data = ScriptFiles(Folder(vault.root)).used_by(SCRIPT)
    found = [path.removeprefix("tools/analysis/") for path in modules]
    assert found + [path.removeprefix("10_markdown/") for path in data] == used
