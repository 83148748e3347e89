"""A date or a status is set however the frontmatter was typed, and no other byte changes."""

import pytest

from anchorpress.commands.editing.frontmatter import UneditableError, with_check, with_status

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


def note(header, mark="", line_end="\n"):
    body = "\n# Cafe\u0301\n\n---\nchecked: {}\n---\nno line end"
    return f"{mark}---\n{header}---\n{body}".replace("\n", line_end).encode()


@pytest.mark.parametrize("saved", [("", "\n"), ("\ufeff", "\r\n"), ("", "\r")])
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
