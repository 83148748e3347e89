"""Past each limit, a refusal that names the file and the limit."""

import os

import pytest

from anchorpress.support import limits

from helpers.specimens import CHAPTER, LIBRARY, SETTINGS, TERM, append, field, write
from helpers.vaults import PROJECT, run


def grown(path, size):
    return lambda vault: os.truncate(vault.root / path, size + 1)


def nested(levels):
    return "".join(f"\n{'  ' * level}- a" for level in range(levels))


PAST = {
    "note": (grown(TERM, limits.TEXT_BYTES), TERM, "32 MB"),
    "records": (grown(LIBRARY, limits.TEXT_BYTES), LIBRARY, "32 MB"),
    "frontmatter": (field(TERM, "a: " + "b" * limits.YAML_BYTES), TERM, "2 MB"),
    "settings": (write(SETTINGS, "#" * (limits.YAML_BYTES + 1)), SETTINGS, "2 MB"),
    "collections": (field(TERM, "a: " + "[" * 65 + "]" * 65), TERM, "64 levels"),
    "lists": (append(TERM, nested(limits.NESTING + 1)), TERM, "64 levels"),
    "quotes": (append(TERM, ">" * 200_000), TERM, "64 levels"),
    "names": (append(TERM, "".join(f"\n^a{n}\n" for n in range(2000))), TERM, "64"),
    "cells": (
        append(TERM, "\n" + "|a" * 2000 + "\n" + "|-" * 2000 + "\na" * 1000),
        TERM,
        "2,000,000",
    ),
    "footnotes": (append(CHAPTER, "a[^1]" * limits.FOOTNOTES), CHAPTER, "20,000"),
}


@pytest.mark.parametrize("name", PAST)
def test_input_past_a_limit_is_refused(vault, name):
    change, path, limit = PAST[name]
    change(vault)
    message = run("check", vault.root, expect=2).stderr
    assert path in message and f"limit of {limit}" in message


def test_too_many_notes_are_refused(vault, monkeypatch):
    monkeypatch.setattr(limits, "NOTES", 11)
    assert "limit of 11" in run("check", vault.root, expect=2).stderr


def test_too_large_an_image_is_refused(vault):
    vault.write("a.png", "")
    vault.append(TERM, "![[a.png]]")
    grown("a.png", limits.ATTACHMENT_BYTES)(vault)
    assert "limit of 200 MB" in run("build", vault.root, "-o", vault.site, expect=2).stderr


def test_nesting_up_to_the_limit_is_built(vault):
    vault.append(TERM, nested(limits.NESTING))
    assert (vault.build() / "terms/meter.html").read_text("utf-8").count("<li>a") == limits.NESTING


def test_the_manual_states_each_limit():
    manual = (PROJECT / "docs" / "vaults.md").read_text("utf-8")
    sizes = (limits.TEXT_BYTES, limits.ATTACHMENT_BYTES, limits.YAML_BYTES)
    values = [f"{size // limits.MEGABYTE} MB" for size in (*sizes, limits.COMPUTATION_OUTPUT_BYTES)]
    values += [f"{count:,}" for count in (limits.NESTING, limits.NOTES, limits.FOOTNOTES)]
    values.append(f"{limits.TABLE_CELLS:,}")
    values.append(f"{limits.COMPUTATION_SECONDS} seconds")
    assert [value for value in values if f"| {value} |" not in manual] == []
