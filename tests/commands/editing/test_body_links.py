"""A link's address or alias is changed however it was typed, and no other byte is."""

import pytest

from anchorpress.commands.editing.body_links import with_addresses, with_aliases
from anchorpress.commands.editing.text import UneditableError

from helpers.saved_notes import SAVED

TABLE = "| a |\n|---|\n"


def note(body, mark="", line_end="\n"):
    return f'{mark}---\nk: "[[A é]]"\n---\n{body}'.replace("\n", line_end).encode()


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("[[A é]], ![[ A é ]] and [[A éb]]", "[[a é]], ![[ a é ]] and [[A éb]]"),
        ("[[A é|A é]]\n\n> [[A é]]\n\n`[[A é]]`", "[[a é|A é]]\n\n> [[A é]]\n\n`[[A é]]`"),
        ("`[[A é]]` [[A é]] %% [[A é]] %%", "`[[A é]]` [[a é]] %% [[A é]] %%"),
        ("[x][r] [y][r]\n\n[r]: A%20é", "[x][r] [y][r]\n\n[r]: a%20é"),
        ("[[A e\u0301]]", "[[a e\u0301]]"),
        ("[x](A%20e%CC%81) [y](A%20e\u0301)", "[x](a%20e%CC%81) [y](a%20e\u0301)"),
        ('[x](A%20%C3%A9) [y](<A é> "t")', '[x](a%20%C3%A9) [y](<a é> "t")'),
        (f"{TABLE}| [[A é\\|x]] |", f"{TABLE}| [[a é\\|x]] |"),
    ],
)
def test_an_address_is_replaced(before, after, saved):
    assert with_addresses(note(before, *saved), {"A é": "a é"}) == note(after, *saved)


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize(
    ("before", "alias", "after"),
    [
        ("[[a|old]] [[a]] [[b|old]]\n[[a|old]]", "new", "[[a|new]] [[a]] [[b|old]]\n[[a|old]]"),
        ("[[a|old\nwords]].", "", "[[a]]."),
        ("<!-- [[a|old]] --> [[a|old]] `[[a|old]]`", "", "<!-- [[a|old]] --> [[a]] `[[a|old]]`"),
        ("[[a|old [sic] words]]", "new", "[[a|new]]"),
        ("[old](a).", "new", "[new](a)."),
    ],
)
def test_an_alias_is_replaced_on_its_line_alone(before, alias, after, saved):
    assert with_aliases(note(before, *saved), {(4, "a"): alias}) == note(after, *saved)


@pytest.mark.parametrize(("body", "alias"), [("[old](a)", ""), ("[[a|old]]", "x]] y")])
def test_an_alias_that_cannot_be_replaced_safely_is_refused(body, alias):
    with pytest.raises(UneditableError):
        with_aliases(note(body), {(4, "a"): alias})
