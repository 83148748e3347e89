"""The indexes by topic and by source."""

from anchorpress.emit.registry import listed_outputs
from anchorpress.model.nodes import Relation

from helpers import handmade
from helpers.handmade import assertion, edition_of, note
from helpers.markup import parse, words


def groups(page):
    """The first link of each row, by the heading that it stands under."""
    found = {}
    for element in parse(page).find(".//article"):
        if element.tag == "h2":
            rows = found[words(element)] = []
        elif element.get("class") == "ap-rows":
            rows += [words(row.find("p/a")) for row in element]
    return found


def test_a_source_lists_its_assertions_and_where_the_report_uses_them(vault):
    page = (vault.build() / "contents/by-source.html").read_bytes()
    assert groups(page)["Meter log"] == [
        "Metering cut use on two sites",
        "Leaks rose after metering",
    ]
    assert "Findings, note 3" in words(parse(page))


def test_a_sentence_that_cites_a_source_directly_is_listed_under_it(render):
    listed = groups(render(handmade.every_state(), "contents/by-source.html"))
    assert listed["Tide tables"] == ["The quay will last", "Tides matter."]


def test_successors_and_the_other_sides_of_disputes_are_named(example_site):
    text = words(parse((example_site / "contents/by-source.html").read_bytes()))
    assert "Superseded by: Meter test report, revised" in text
    assert "Contested by: The closure of the dye works" in text


def test_paging_leaves_out_no_topic_and_no_assertion():
    topics = [note("topic", f"t{n}", f"Topic {n:02}") for n in range(20)]
    filed = [
        assertion(f"a{t.id}", t.title, relations=(Relation("in-topic", t.id),)) for t in topics
    ]
    outputs = listed_outputs(edition_of([*topics, *filed, assertion("loose", "Loose")]))
    pages = [groups(output.render()) for output in outputs if "by-topic" in output.path]
    assert len(pages) == 3
    expected = [(topic.title, [topic.title]) for topic in topics] + [("Under no topic", ["Loose"])]
    assert [group for page in pages for group in page.items()] == expected


def test_a_large_group_is_cut_and_links_to_the_rest(render):
    filed = [
        assertion(f"a{n}", "Claim", relations=(Relation("in-topic", "t"),)) for n in range(230)
    ]
    page = render(edition_of([note("topic", "t", "Topic"), *filed]), "contents/by-topic.html")
    assert len(groups(page)["Topic"]) == 200
    more = parse(page).find(".//a[@class='ap-more']")
    assert (more.text, more.get("href")) == ("See all 230", "../topics/t.html")


def test_without_topics_there_is_neither_an_index_nor_a_link(render):
    edition = edition_of([assertion("a", "A claim")])
    assert not [output for output in listed_outputs(edition) if "by-topic" in output.path]
    assert b"by-topic" not in render(edition, "index.html")
