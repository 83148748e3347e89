"""Only `formats/` spells out a format's folders, files and statuses."""

import ast
import importlib
import re

from anchorpress.formats.registry import FORMATS
from anchorpress.project.review_records import CHECKS

from helpers.vaults import PROJECT

PACKAGE = PROJECT / "compiler" / "anchorpress"
# Words that shared code uses in a sense of its own.
SHARED = {
    CHECKS,  # review records, which every format has
    "README.md",  # never overwritten, in any folder
    "resolved",  # the state of a link
}
OUTPUT_KEYS = {
    ("cli/reports/find.py", "superseded"),
    ("commands/mcp/answers.py", "contested"),
    ("emit/warnings.py", "contested"),
    ("emit/warnings.py", "superseded"),
}


def strings(file):
    """Every string in the code, apart from docstrings."""
    nodes = list(ast.walk(ast.parse(file.read_bytes())))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    for node in nodes:
        if (
            isinstance(node, ast.Constant)
            and isinstance(node.value, str)
            and node not in docstrings
        ):
            yield node.value


def declared_paths():
    fields = (value for known in FORMATS.values() for value in vars(known.layout).values())
    return {path for value in filter(None, fields) for path in as_tuple(value)} - SHARED


def as_tuple(value):
    return (value,) if isinstance(value, str) else [p for v in value for p in as_tuple(v)]


def declared_statuses():
    modules = (
        importlib.import_module(f"anchorpress.formats.{name}.link.statuses") for name in FORMATS
    )
    return {word for module in modules for word in module.VOCABULARY.words} - SHARED


def test_no_string_outside_the_formats_names_one_of_their_paths_or_statuses():
    # A plain word such as "papers" counts as a folder only before a slash.
    paths = (re.escape(path) + ("/" if path.isalpha() else r"\b") for path in declared_paths())
    pattern = re.compile(rf"(?<![\w-])(?:{'|'.join(paths)})")
    statuses = declared_statuses()
    found = {
        (file.relative_to(PACKAGE).as_posix(), string)
        for file in PACKAGE.rglob("*.py")
        for string in strings(file)
        if string in statuses or pattern.search(string)
    }
    inside = {place for place in found if place[0].startswith("formats/")}
    assert len(inside) > 50
    assert found - inside == OUTPUT_KEYS
