"""The examples in docs/vault-format.md form a valid vault, and its field tables are true."""

import hashlib
import re
import subprocess
import sys
from pathlib import Path

import pytest

import anchorpress

PAGE = (Path(__file__).parents[1] / "docs/vault-format.md").read_text("utf-8")
EXAMPLE = re.compile(r"^`([^`\n]+)`:\n\n```\w+\n(.*?)^```\n", re.M | re.S)
FILES = dict(EXAMPLE.findall(PAGE))
NOTES = [path for path in FILES if path.endswith(".md")]


def documented_fields():
    """For each example note, whether each field in the tables that apply to it is required.

    Those are the tables of "Every note", of the note's section, and of its subsection.
    """
    outline = EXAMPLE.sub(r"@\1\n", PAGE)
    common = fields_in(re.search(r"^## Every note\n(.*?)^## ", outline, re.M | re.S)[1])
    fields = {}
    for section in outline.split("\n## "):
        opening, *subsections = section.split("\n### ")
        for part in (opening, *subsections):
            for path in re.findall(r"^@(.*\.md)$", part, re.M):
                fields[path] = common | fields_in(opening) | fields_in(part)
    return fields


def fields_in(text):
    rows = re.findall(r"^\| `([\w.-]+)` \| (yes|no) \|", text, re.M)
    return {name: required == "yes" for name, required in rows}


def without(note, field):
    """The note with one field removed, nested lines included. `a.b` names `b` under `a`."""
    *parents, key = field.split(".")
    indent = "  " * len(parents)
    shorter, count = re.subn(rf"^{indent}{key}:.*\n(?:{indent} .*\n)*", "", note, flags=re.M)
    assert count == 1
    return shorter


def command(*arguments):
    line = [sys.executable, "-m", "anchorpress", *map(str, arguments)]
    done = subprocess.run(line, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


FIELDS = documented_fields()
REQUIRED = [(path, name) for path in NOTES for name, required in FIELDS[path].items() if required]


@pytest.fixture
def library(tmp_path):
    root = tmp_path / "library"
    for path, text in FILES.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(text.encode())
    return root


def test_the_examples_pass_a_strict_check(library):
    printed = command("check", library, "--strict", "--computations")
    assert printed == "0 errors, 0 warnings, 0 notes.\n"
    assert f"$ anchorpress check library --strict --computations\n{printed}```" in PAGE


def test_the_examples_build_and_show_every_kind_of_node(library, tmp_path):
    built = anchorpress.build_site(library, tmp_path / "site", computations=True)
    assert built.findings == ()
    nodes = anchorpress.load_bundle(built.site).nodes.values()
    assert {node.kind for node in nodes} == {
        *("source", "passage", "quotation", "computation", "distillate", "statement"),
        *("assertion", "topic", "term", "chapter", "citation", "posit"),
    }
    assert [node.computation.outcome for node in nodes if node.computation] == ["matched"]
    assert [node.id for node in nodes if node.declared_status] == []


def test_the_shown_checksum_is_real():
    path, shown = re.search(r"^\$ sha256sum (.*)\n(.*)", PAGE, re.M).groups()
    assert shown == f"{hashlib.sha256(FILES[path].encode()).hexdigest()}  {path}"


@pytest.mark.parametrize(("path", "field"), REQUIRED)
def test_removing_a_required_field_gives_a_finding(library, path, field):
    (library / "manifest.json").unlink()  # or any edit to a representation would give one
    (library / path).write_text(without(FILES[path], field), "utf-8")
    findings = anchorpress.check_vault(library, computations=False).findings
    assert any(found.path == path and f"`{field}`" in found.message for found in findings)


@pytest.mark.parametrize("path", NOTES)
def test_the_tables_name_every_required_field(library, path):
    (library / path).write_text(only_required(FILES[path], FIELDS[path]), "utf-8")
    (library / "manifest.json").unlink()
    assert anchorpress.check_vault(library, computations=False).findings == ()


def only_required(note, fields):
    for key in re.findall(r"^([\w-]+):", note.split("---\n")[1], re.M):
        if not fields[key]:
            note = without(note, key)
    return note
