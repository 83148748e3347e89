"""An entry joins a topic map's list of assertions in that list's manner."""

import pytest

from anchorpress.commands.editing.text import UneditableError
from anchorpress.commands.editing.topic_maps import with_entries

from helpers.saved_notes import SAVED

A, B, NEW = "[[30_assertions/a]]", "[[b]]", "[[30_assertions/new]]"
QUESTIONS = f"## Open questions\n\n- {A} may not hold\n"
# What is between ‹ and › is added.
MAPS = [
    f"# T\n\nLead.\n\n- {A}, why\n- {B}\n‹- {NEW}\n›\n{QUESTIONS}",
    f"# T\n\n- {A}‹\n- {NEW}›",
    f"# T\n\n*   {A}\n‹*   {NEW}\n›",
    f"# T\n\n1. {A}\n2. {B}\n‹3. {NEW}\n›",
    f"# T\n\n1) {A}\n1) {B}\n‹1) {NEW}\n›",
    f"# T\n\n- {A}\n\n- {B}\n‹\n- {NEW}\n›\nMore.\n",
    f"# T\n\n- {A}, which\nruns on\n  and on\n  - a remark\n\n  More.\n  And more.\n‹- {NEW}\n›",
    f"# T\n\n- {A} %% a comment\n- {B}\nthat ends %%\n‹- {NEW}\n›",
    f"# T\n\n- {A}\n  %% on a %%\n‹- {NEW}\n›%% on all %%\n",
    f"# T\n\n- Supply\n\t- {A}\n‹\t- {NEW}\n›- Demand\n",
    f"# T\n\n- Supply\n\t- {A}\n- Demand\n\t- {B}\n‹\n- {NEW}\n›",
    f"# T\n\nLead.\n‹\n- {NEW}\n›\n## Confirmed\n\n- {A}\n\n## Refuted\n\n- {B}\n",
    f"# T\n\n## Refuted\n\n- {A}\n\n## Assertions\n\n- {B}\n‹- {NEW}\n›",
    f"# T\n\n> [!note] Findings\n> - {A}\n‹> - {NEW}\n›",
    f"# T\n\n- {A}\n‹- {NEW}\n›^list\n",
    f"# T\n\n- See {A}\n‹- {NEW}\n›",
    f"# T\n\n- [[MOC-Other]]\n- [[glossary/x]]\n\n## Claims\n\n- {A}\n‹- {NEW}\n›",
    f"# T\n\n{QUESTIONS}\n## Claims\n\n- {B}\n‹- {NEW}\n›",
    f"# T\n\n```\n- {A}\n```\n\n<!--\n- {B}\n-->\n‹\n- {NEW}\n›\n{QUESTIONS}",
    f"# T\n\nLead.\n‹\n- {NEW}\n›\n## Offene Fragen\n\n- Gilt {A}?\n",
    f"# T\n‹\n- {NEW}\n\n›{QUESTIONS}",
    f"# T\n\nLead.\n\n## Assertions\n‹\n- {NEW}\n›\n{QUESTIONS}",
    f"# T\n\nLead.\n‹\n- {NEW}\n›\n%% never closed\n\nhidden\n",
    f"# T‹\n\n- {NEW}›",
    f"‹\n- {NEW}\n›",
]


def topic_map(body, mark="", line_end="\n"):
    return f"{mark}---\ntype: moc\n---\n{body}".replace("\n", line_end).encode()


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("marked", MAPS)
def test_the_entry_is_the_only_change(marked, saved):
    above, added, below = marked.replace("›", "‹").split("‹")
    edited = with_entries(topic_map(above + below, *saved), ["30_assertions/new"])
    assert edited == topic_map(above + added + below, *saved)


def test_several_entries_are_numbered_on():
    edited = with_entries(topic_map(f"9. {A}\n"), ["x", "y"])
    assert edited == topic_map(f"9. {A}\n10. [[x]]\n11. [[y]]\n")


@pytest.mark.parametrize("name", ["a#b", "a|b", "a]]b"])
def test_a_name_that_no_link_can_hold_is_refused(name):
    with pytest.raises(UneditableError):
        with_entries(topic_map(f"- {A}\n"), [name])
