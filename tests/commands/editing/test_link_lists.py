"""A link is added, removed or replaced however its list was typed, and no other byte changes."""

import pytest

from anchorpress.commands.editing.link_lists import with_link, with_link_replaced, without_link
from anchorpress.commands.editing.text import UneditableError

from helpers.saved_notes import SAVED, note

A, B, C = '"[[a]]"', '"[[b]]"', '"[[c]]"'
WITHOUT_AND_WITH = [
    (f"k: [{A}]\n", f"k: [{A}, {B}]\n"),
    (f"k: [ {A} ]  # mirror\n", f"k: [ {A}, {B} ]  # mirror\n"),
    ("t: 𝔘nï\nk: ['[[a]]']\n", "t: 𝔘nï\nk: ['[[a]]', '[[b]]']\n"),
    (f"k: [\n  {A},  # why\n]\n", f"k: [\n  {A},  # why\n  {B},\n]\n"),
    (f"k:\n  - {A}\nz: 1\n", f"k:\n  - {A}\n  - {B}\nz: 1\n"),
    (f"k:\n- {A} # why\n\n# next\n", f"k:\n- {A} # why\n- {B}\n\n# next\n"),
    (f"k:\n    -   {A}\n", f"k:\n    -   {A}\n    -   {B}\n"),
    ("k:\n  - [[a]]\n", f"k:\n  - [[a]]\n  - {B}\n"),
    ("k:\n  -\nz: 1\n", f"k:\n  -\n  - {B}\nz: 1\n"),
    ("k: []\nz: 1\n", f"k:\n  - {B}\nz: 1\n"),
    ("k: []  # mirror\n", f"k:  # mirror\n  - {B}\n"),
    ("t:\n- '[[T]]'\nk: []\n", "t:\n- '[[T]]'\nk:\n- '[[b]]'\n"),
    ("  k: []\n", f"  k:\n    - {B}\n"),
]
ADDED = [
    ("z: 1\n", f"z: 1\nk:\n  - {B}\n"),
    ("k:\nz: 1\n", f"k:\n  - {B}\nz: 1\n"),
    ("k: null\n", f"k:\n  - {B}\n"),
    ('k: ""\n', f"k:\n  - {B}\n"),
    (f"k: {A} # one\n", f"k: [{A}, {B}] # one\n"),
    (f"k: [{A},]\n", f"k: [{A}, {B},]\n"),
    (f"k: [\n  {A}  # why\n]\n", f"k: [\n  {A},  # why\n  {B}\n]\n"),
    (f"k: [{C},\n    {A}]\n", f"k: [{C},\n    {A},\n    {B}]\n"),
    ('k: ["[[b|Bee]]"]\n', 'k: ["[[b|Bee]]"]\n'),
]
REMOVED = [
    (f"k: [{B}]\n", "k: []\n"),
    (f"k: {B} # one\n", "k: [] # one\n"),
    (f"k: [{B}, {A}, '[[b|Bee]]', {C}]\n", f"k: [{A}, {C}]\n"),
    (f"k: [{B}, # why, and how\n  {A}]\n", f"k: [ # why, and how\n  {A}]\n"),
    (f"k: [\n  {B},  # why\n  {A}\n]\n", f"k: [\n  # why\n  {A}\n]\n"),
    (f"k:\n  - {B}  # why\n  - {A}\n", f"k:\n  # why\n  - {A}\n"),
    (f"k:\n  - {A}\n  - [[b]]\n  - b\n", f"k:\n  - {A}\n"),
    (f"k: [{A}]\n", f"k: [{A}]\n"),
    ("z: 1\n", "z: 1\n"),
]


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize(("before", "after"), WITHOUT_AND_WITH + ADDED)
def test_a_link_is_added(before, after, saved):
    assert with_link(note(before, *saved), "k", "b") == note(after, *saved)


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize(("before", "after"), [pair[::-1] for pair in WITHOUT_AND_WITH] + REMOVED)
def test_a_link_is_removed(before, after, saved):
    assert without_link(note(before, *saved), "k", "b") == note(after, *saved)


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize(
    ("before", "after"),
    [
        (f"k: [{A}, {C}] # why\n", f"k: [{B}, {C}] # why\n"),
        ("k:\n  - '[[a|a name]]' # why\n", "k:\n  - '[[b|a name]]' # why\n"),
        ("k:\n  - [[a]]\n  - a\n", f"k:\n  - {B}\n  - {B}\n"),
        (f"k: {A}\n", f"k: {B}\n"),
        (f"k: {C}\nz: {A}\n", f"k: {C}\nz: {A}\n"),
    ],
)
def test_a_link_is_replaced(before, after, saved):
    assert with_link_replaced(note(before, *saved), "k", "a", "b") == note(after, *saved)


def test_quotes_in_an_address_are_escaped():
    assert with_link(note("k: ['[[a]]']\n"), "k", "it's") == note("k: ['[[a]]', '[[it''s]]']\n")
    assert with_link(note(f"k: [{A}]\n"), "k", 'a "b"') == note(f'k: [{A}, "[[a \\"b\\"]]"]\n')


@pytest.mark.parametrize(
    "header", ["k: {a: b}\n", "k: [[a]]\n", "k: []\nk: []\n", "{k: []}\n", "k: [\n", "k: &x []\n"]
)
def test_a_list_that_cannot_be_edited_safely_is_refused(header):
    with pytest.raises(UneditableError):
        with_link(note(header), "k", "b")


@pytest.mark.parametrize("address", ["a]]b", "a|b", " a"])
def test_an_address_that_no_link_can_hold_is_refused(address):
    with pytest.raises(UneditableError):
        with_link(note("k: []\n"), "k", address)


def test_a_comment_within_a_links_quotes_is_not_lost():
    with pytest.raises(UneditableError):
        with_link_replaced(note('k: ["[[a]] %% why %%"]\n'), "k", "a", "b")
