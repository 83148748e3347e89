"""A date or a status is set however the frontmatter was typed, and no other byte changes."""

import pytest

from anchorpress.commands.editing.frontmatter import (
    with_check,
    with_scalar,
    with_status,
    without_check,
)
from anchorpress.commands.editing.text import UneditableError

from helpers.saved_notes import SAVED, note

NEW = "verification: 2026-03-01"
EDITS = [
    ("type: x\n", f"type: x\nchecked:\n  {NEW}\n"),
    ("checked:\nz: 1\n", f"checked:\n  {NEW}\nz: 1\n"),
    ("checked: # none yet\nz: 1\n", f"checked: # none yet\n  {NEW}\nz: 1\n"),
    ("checked: {}\nz: 1\n", f"checked:\n  {NEW}\nz: 1\n"),
    ("checked: { }  # später\n", f"checked:  # später\n  {NEW}\n"),
    ("checked: null\n", f"checked:\n  {NEW}\n"),
    ("checked:\n  {}\n", f"checked:\n  {NEW}\n"),
    ("checked: {quote: 2026-01-01}\n", f"checked: {{quote: 2026-01-01, {NEW}}}\n"),
    ("checked: {quote: '2026-01-01', }\n", f"checked: {{quote: '2026-01-01', {NEW}, }}\n"),
    (
        "t: 𝔘nï\n'checked':\n    quote: 2026-01-01 # seen\n\n# next\nz: 1\n",
        f"t: 𝔘nï\n'checked':\n    quote: 2026-01-01 # seen\n    {NEW}\n\n# next\nz: 1\n",
    ),
    (
        "checked:\n  q: >\n    2026-01-01\nz: 1\n",
        f"checked:\n  q: >\n    2026-01-01\n  {NEW}\nz: 1\n",
    ),
    ("checked:\n  verification: 2026-01-01  # me\n", f"checked:\n  {NEW}  # me\n"),
    ('checked:\n  verification: "2026-01-01"\n', 'checked:\n  verification: "2026-03-01"\n'),
    ("checked: {verification: 2026-01-01, a: b}\n", f"checked: {{{NEW}, a: b}}\n"),
    ("m:\n  checked: no\nchecked: {}\n", f"m:\n  checked: no\nchecked:\n  {NEW}\n"),
    ("checked:\n  verification: >\n    2026-01-01\n# me\n", f"checked:\n  {NEW}\n# me\n"),
    ("  type: x\n", f"  type: x\n  checked:\n    {NEW}\n"),
    ("\n# first\nchecked: {}\n\n", f"\n# first\nchecked:\n  {NEW}\n\n"),
]


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize(("before", "after"), EDITS)
def test_the_date_is_the_only_change(before, after, saved):
    assert with_check(note(before, *saved), "verification", "2026-03-01") == note(after, *saved)


def test_mixed_line_ends_stay_mixed():
    before = b"---\na: 1\r\nchecked:\n  quote: 2026-01-01\r\nz: 1\n---\r\nText\n"
    after = before.replace(b"z: 1", f"{NEW}\r\nz: 1".encode()).replace(b"verif", b"  verif")
    assert with_check(before, "verification", "2026-03-01") == after


@pytest.mark.parametrize(
    "header",
    [
        "{type: x}\n",
        "checked: soon\n",
        "checked: [a]\n",
        "checked: {}\nchecked: {}\n",
        "checked:\n  verification: &day 2026-01-01\n",
    ],
)
def test_what_cannot_be_edited_safely_is_refused(header):
    with pytest.raises(UneditableError):
        with_check(note(header), "verification", "2026-03-01")


@pytest.mark.parametrize("saved", [("", "\n"), ("\ufeff", "\r\n")])
@pytest.mark.parametrize(
    "header",
    [
        "status: grounded  # grounded | validated\n",
        "t: 𝔘nï\n'status' :   \"grounded\"\n",
        "m:\n  status: open\nstatus:\n  grounded\n",
        "{status: 'grounded', z: 1}\n",
    ],
)
def test_the_status_is_the_only_change(header, saved):
    after = header.replace("grounded", "verified", 1)
    assert with_status(note(header, *saved), "verified") == note(after, *saved)


@pytest.mark.parametrize("header", ["z: 1\n", "status: [a]\n", "status: !!str grounded\n"])
def test_a_status_that_cannot_be_edited_safely_is_refused(header):
    with pytest.raises(UneditableError):
        with_status(note(header), "verified")


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("posits: 0  # count\nz: 1\n", "posits: 12  # count\nz: 1\n"),
        ("posits: '0'\n", "posits: '12'\n"),
        ("posits:\nz: 1\n", "posits: 12\nz: 1\n"),
        ("posits: # count\n", "posits: 12 # count\n"),
        ("m:\n  posits: 3\n", "m:\n  posits: 3\nposits: 12\n"),
    ],
)
def test_a_scalar_is_set_or_added(before, after, saved):
    assert with_scalar(note(before, *saved), "posits", "12") == note(after, *saved)


@pytest.mark.parametrize("value", ["1 # 2", "a: b", "[1]", "1\nstatus: verified"])
def test_a_scalar_that_would_be_read_as_something_else_is_refused(value):
    with pytest.raises(UneditableError):
        with_scalar(note("posits: 0\n"), "posits", value)


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize(
    ("before", "after"),
    [
        (f"checked:\n  {NEW}\nz: 1\n", "checked: {}\nz: 1\n"),
        (f"checked: # dates\n  {NEW}  # me\n", "checked: {} # dates\n  # me\n"),
        (f"checked:\n  {NEW}\n  a: b\n", "checked:\n  a: b\n"),
        (f"checked:\n  a: b\n  {NEW}\n\n# next\n", "checked:\n  a: b\n\n# next\n"),
        ("checked:\n  a: b\n  verification:\nz: 1\n", "checked:\n  a: b\nz: 1\n"),
        (f"checked: {{{NEW}}}\n", "checked: {}\n"),
        (f"checked: {{{NEW}, a: b}}\n", "checked: {a: b}\n"),
        (f"checked: {{ a: b, {NEW} }}\n", "checked: { a: b }\n"),
        ("checked: {a: b}\n", "checked: {a: b}\n"),
        ("z: 1\n", "z: 1\n"),
    ],
)
def test_a_check_is_removed(before, after, saved):
    assert without_check(note(before, *saved), "verification") == note(after, *saved)
