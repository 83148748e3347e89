"""The outline of a long source."""

import pytest

from helpers.leaks import found_in, marker
from helpers.links import dead_links
from helpers.markup import parse, words

LOG, PAGE = "10_markdown/documents/meter-log.md", "sources/documents/meter-log.html"
UNCITED = marker("heading")


@pytest.fixture
def long_source(vault):
    filler = "".join(f"Nothing of note, part {n}. ^f{n}\n\n" for n in range(8))
    vault.edit(LOG, "## Leaks\n", f"## {UNCITED}\n\n{filler}## Use\n\n### Leaks\n")
    return vault


def outline(site):
    """Each heading's depth and title, and the passages that are marked under it."""
    rows = parse((site / PAGE).read_bytes()).findall(".//li[@data-depth]")
    return [
        (int(row.get("data-depth")), words(row[0]), [mark.get("href") for mark in row[1:]])
        for row in rows
    ]


def test_a_short_source_has_none(vault):
    assert outline(vault.build()) == []


def test_at_level_cited_it_holds_only_the_headings_above_published_passages(long_source):
    site = long_source.build()
    assert outline(site) == [(0, "Use", ["#a1"]), (1, "Leaks", ["#a2"])]
    assert found_in(site, [UNCITED]) == {}
    assert dead_links(site) == []


def test_at_level_full_every_heading_links_to_its_own_place(long_source):
    long_source.write("anchorpress.yml", "sources: full\n")
    site = long_source.build()
    assert outline(site) == [
        (0, "Use", ["#a1"]),
        (0, UNCITED, []),
        (0, "Use", []),
        (1, "Leaks", ["#a2"]),
    ]
    page = parse((site / PAGE).read_bytes())
    links = [link.get("href") for link in page.findall(".//li[@data-depth]/span/a")]
    assert links == [
        f"#{h.get('id')}" for h in page.find(".//div[@class='ap-document']") if h.tag[0] == "h"
    ]


def test_at_level_none_there_is_none(long_source):
    long_source.write("anchorpress.yml", "sources: none\n")
    assert outline(long_source.build()) == []
