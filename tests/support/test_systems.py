"""What is done differently on macOS and Windows. These run on every system."""

import os
import sys

import pytest

from anchorpress.support import parallel
from anchorpress.support.command_line import command_line
from anchorpress.support.progress import untracked
from anchorpress.support.subprocesses.marked_tree import MarkedTree
from anchorpress.support.subprocesses.run import run_bounded


@pytest.mark.parametrize("system", ["darwin", "win32"])
def test_no_process_is_forked_where_that_is_unsafe(monkeypatch, system):
    monkeypatch.setattr(sys, "platform", system)
    monkeypatch.setattr(parallel, "_cores", lambda: 2)
    monkeypatch.setattr(parallel.threading, "active_count", lambda: 1)
    monkeypatch.setattr(os, "fork", None, raising=False)
    ran_in = parallel.run_in_parallel([os.getpid] * 3, untracked, "", worthwhile=True)
    assert ran_in == [os.getpid()] * 3


@pytest.mark.parametrize(
    ("word", "typed"),
    [
        ("40_output/01-größe.md", "40_output/01-größe.md"),
        (r"C:\My vault", r'"C:\My vault"'),
        ("R&D's", '"R&D\'s"'),
        ("$(calc)'s", "'$(calc)''s'"),
        ("“a” b’s", "'“a” b’’s'"),
    ],
)
def test_a_word_stays_one_word_in_powershell(monkeypatch, word, typed):
    monkeypatch.setattr(sys, "platform", "win32")
    assert command_line(["check", word]) == f"check {typed}"


@pytest.mark.parametrize(
    ("code", "outcome"),
    [("print(input())", "ok"), ("exit(3)", "failed"), ("while True: print(1)", "flooded")],
)
def test_a_command_runs_under_limits_without_a_supervisor(monkeypatch, tmp_path, code, outcome):
    monkeypatch.setattr("anchorpress.support.subprocesses.run.start_tree", MarkedTree)
    command = [sys.executable, "-c", code]
    done = run_bounded(command, cwd=tmp_path, seconds=60, output_bytes=99, stdin=b"a\n")
    assert done.outcome == outcome
