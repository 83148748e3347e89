"""The one writer loses nothing."""

import errno
import json
import os
import subprocess
import sys

import pytest

from anchorpress.commands.writing.changes import Changes
from anchorpress.commands.writing.names import free_name, slug
from anchorpress.commands.writing.write import write
from anchorpress.formats.registry import list_folder
from anchorpress.pipeline import check_vault
from anchorpress.project.options import Options
from anchorpress.support.errors import AnchorpressError

from helpers.vaults import Vault, files_of


@pytest.fixture
def folder(tmp_path):
    made = Vault(tmp_path / "folder")
    made.write("a.md", "one\r\ntwo")
    made.write("sub/b b.md", "three\n")
    return made


def plan(folder):
    changes = Changes(list_folder(folder.root))
    changes.content("a.md")
    changes.create("new/deep/c.md", b"four\n")
    changes.edit("sub/b b.md", b"three\nfive")
    changes.edit("a.md", b"one\r\nsix\r\ntwo")
    return changes


def test_changes_are_made_in_their_order_and_leave_nothing_else(folder):
    changes = plan(folder)
    assert [change.path for change in changes] == ["new/deep/c.md", "sub/b b.md", "a.md"]
    write(changes)
    assert files_of(folder.root) == changes.unsaved
    assert sorted(os.listdir(folder.root)) == ["a.md", "new", "sub"]


def test_git_applies_the_diff(folder):
    changes = plan(folder)
    patch = "".join(f"{line}\n" for line in changes.diff()).encode()
    subprocess.run(["git", "apply"], input=patch, cwd=folder.root, check=True)
    assert files_of(folder.root) == changes.unsaved


def test_a_full_disk_changes_nothing(folder, monkeypatch):
    changes, before, synced = plan(folder), files_of(folder.root), []

    def sync(descriptor):
        synced.append(descriptor)
        if len(synced) == 3:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", sync)
    with pytest.raises(OSError, match="No space"):
        write(changes)
    assert files_of(folder.root) == before
    assert sorted(os.listdir(folder.root)) == ["a.md", "sub"]


@pytest.mark.parametrize("path", ["a.md", "new/deep/c.md", "relied.md"])
def test_another_programs_edit_stops_all_writing(folder, path):
    changes = plan(folder)
    changes.rely_on(["relied.md"])
    folder.write(path, "theirs")
    before = files_of(folder.root)
    with pytest.raises(AnchorpressError, match=f"{path} changed during this run"):
        write(changes)
    assert files_of(folder.root) == before


@pytest.mark.parametrize(
    ("path", "reason"),
    [("a.md", "exists"), ("A.md", "exists"), ("sub", "exists"), ("a.md/x.md", "no folder")],
)
def test_nothing_is_created_over_another_file(folder, path, reason):
    with pytest.raises(AnchorpressError, match=reason):
        Changes(list_folder(folder.root)).create(path, b"x")


def test_a_file_that_is_named_after_a_note_follows_a_change_of_case(folder):
    changes = Changes(list_folder(folder.root))
    changes.update({"A.md": b"new"}, ["a.md"])
    write(changes)
    assert files_of(folder.root) == {"A.md": b"new", "sub/b b.md": b"three\n"}


@pytest.mark.parametrize("path", [".hidden.py", "sub"])
def test_what_is_there_but_is_never_read_has_not_changed(folder, path):
    folder.write(".hidden.py", "")
    changes = plan(folder)
    changes.rely_on([path])
    write(changes)
    assert folder.read("new/deep/c.md") == "four\n"


def test_a_file_system_without_locks_is_written_to(folder, monkeypatch):
    def refuse(descriptor):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr("anchorpress.publish.lock._lock", refuse)
    write(plan(folder))
    assert sorted(os.listdir(folder.root)) == ["a.md", "new", "sub"]


def test_a_file_in_the_manifest_is_never_edited(folder):
    folder.write("manifest.json", json.dumps({"files": [{"path": "./sub\\b b.md"}]}))
    with pytest.raises(AnchorpressError, match="listed in the manifest"):
        plan(folder)


def test_writers_take_turns(folder):
    script = """if True:
        import sys, pathlib
        from anchorpress.commands.writing.changes import Changes
        from anchorpress.commands.writing.write import exclusive, write
        from anchorpress.formats.registry import list_folder
        root = pathlib.Path(sys.argv[1])
        for _ in range(20):
            with exclusive(root):
                changes = Changes(list_folder(root))
                changes.edit("a.md", changes.content("a.md") + b"!")
                write(changes)
    """
    writers = [subprocess.Popen([sys.executable, "-c", script, folder.root]) for _ in range(3)]
    assert [writer.wait() for writer in writers] == [0, 0, 0]
    assert folder.read("a.md").count("!") == 60


def test_a_new_note_is_checked_before_it_is_written(vault):
    changes = Changes(list_folder(vault.root))
    changes.create("glossary/new.md", b"---\ntype: glossary\n---\n")
    checked = check_vault(vault.root, Options(computations=False, unsaved=changes.unsaved))
    assert "glossary/new.md" in {finding.path for finding in checked.findings}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("The crews' 14 leaks, in 2025!", "the-crews-14-leaks-in-2025"),
        ("Straße über Köln", "strasse-uber-koln"),
        ("Вода", "voda"),
        ("../..", "note"),
        ("CON", "con-note"),
        ("word " * 40, "-".join(["word"] * 12)),
        ("x" * 99, "x" * 60),
    ],
)
def test_names_are_plain(text, name):
    assert slug(text) == name


def test_a_taken_name_gets_a_number():
    assert free_name("a", {"a", "a-2"}.__contains__) == "a-3"
