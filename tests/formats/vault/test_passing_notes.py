"""Only a large vault's notes pass between processes, so no other test would show a loss."""

import pytest
from msgspec import msgpack

from anchorpress.formats.registry import list_folder
from anchorpress.formats.vault.layout import CONTENT_FOLDERS
from anchorpress.formats.vault.read.notes import VaultNote, read_note

from helpers.vaults import EXAMPLE


def assert_passes(root):
    folder = list_folder(root)
    for path in folder.paths:
        if path.startswith(CONTENT_FOLDERS) and path.endswith(".md"):
            note = read_note(folder, path)
            passed = msgpack.decode(msgpack.encode(note), type=VaultNote)
            for field in VaultNote.__struct_fields__:
                ours, theirs = getattr(note, field), getattr(passed, field)
                assert ours == theirs or not (ours or theirs), (path, field)  # () comes back as []


def test_the_notes_of_the_example_come_back_as_they_were():
    assert_passes(EXAMPLE)


@pytest.mark.parametrize(
    "addition",
    [
        "%% unclosed\n\n{{name}} #private\n\n<<<<<<< a\n=======\n>>>>>>> b\n",
        "![[a.png|20x30]]\n\nFigure 1: $x^2$ ^[aside] <video src=a>\n\n> [!tip]- Folded\n",
        "```dataview\nlist\n```\n\n<table><tr><td colspan=2>a</td></tr></table>\n\n[^9]: b\n",
    ],
)
def test_so_do_notes_with_rare_markup_and_mistakes(vault, addition):
    for file in vault.root.rglob("*.md"):
        path = file.relative_to(vault.root)
        vault.write(path, vault.read(path).replace("---\n", "---\na: b #1\na: c\n", 1) + addition)
    assert_passes(vault.root)
