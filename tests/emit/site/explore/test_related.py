"""Related assertions and their reasons."""

from anchorpress.model.nodes import Node, Relation

from helpers.handmade import assertion, edition_of, note, part
from helpers.markup import parse, words

IN_TOPIC, USES_TERM = (Relation("in-topic", "t"),), (Relation("links-to", "g"),)
SHARED = [
    note("source", "s", "Quay survey"),
    part("passage", "s", "^p1", "Words."),
    part("passage", "s", "^p2", "Words."),
    note("distillate", "d", "Notes"),
    part("statement", "d", "^s1", "It is sound.", rests_on=("s#^p1",)),
    part("statement", "d", "^s2", "It is old.", rests_on=("s#^p2",)),
    note("topic", "t", "Quays"),
    note("term", "g", "Berth"),
]


def related(render, *assertions):
    """Those of the first assertion, as (title, reason)."""
    page = render(edition_of([*SHARED, *assertions]), f"assertions/{assertions[0].id}.html")
    children = list(parse(page).find(".//article"))
    starts = [n for n, child in enumerate(children) if child.get("id") == "related_assertions"]
    return [(words(row.find("p/a")), words(row[1])) for n in starts for row in children[n + 1]]


def test_the_strongest_reasons_come_first_and_each_assertion_once(render):
    assert related(
        render,
        assertion("a", "Timber fenders rot", "d#^s1", relations=IN_TOPIC),
        assertion("b", "By topic", relations=IN_TOPIC),
        assertion("c", "By source", "d#^s2", relations=IN_TOPIC),
        assertion("e", "Fenders of timber"),
        assertion("f", "By statement", "d#^s1", relations=IN_TOPIC),
    ) == [
        ("By statement", "Rests on the same statement: It is sound."),
        ("Fenders of timber", "Shares the terms: timber, fenders"),
        ("By source", "Draws on the same source: Quay survey"),
        ("By topic", "In the same topic: Quays"),
    ]


def test_a_glossary_term_is_a_reason(render):
    pair = (assertion(name, name, relations=USES_TERM) for name in "ab")
    assert related(render, *pair) == [("b", "Uses the same term: Berth")]


def test_common_words_one_rare_word_and_a_dead_anchor_are_no_reason(render):
    gone = Node(id="gone", kind="missing", owner="a")
    one, other = "More than that timber", "More timber than that"
    assert related(render, assertion("a", one, "gone"), assertion("b", other, "gone"), gone) == []


def test_the_other_side_of_a_dispute_is_not_listed_as_merely_related(render):
    rival = assertion("b", "No", "d#^s1", relations=(Relation("contests", "a"),))
    assert related(render, assertion("a", "Yes", "d#^s1"), rival) == []


def test_a_large_topic_gives_only_a_few(render):
    crowd = [assertion(f"a{n}", "Same words", relations=IN_TOPIC) for n in range(500)]
    assert related(render, *crowd) == [("Same words", "In the same topic: Quays")] * 4
