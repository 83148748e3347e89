"""What a record's site shows, to whom, and what it never holds."""

import pytest

from anchorpress.project.options import BuildOptions

from helpers.ksor import LEDGER, MOORING, concept, entry, write_lock
from helpers.leaks import found_in, marker
from helpers.links import dead_links
from helpers.markup import parse, words
from helpers.tampering import problems
from helpers.vaults import files_of, make_edition, nodes_of


def statuses(record, **options):
    edition = make_edition(record.root, BuildOptions(**options))
    return {
        n.slug: (n.status_info.status, n.privacy.pages_only)
        for n in map(edition.__getitem__, edition.chapters)
    }


def test_the_lifecycle_table(locked):
    assert list(statuses(locked).items()) == [
        ("about", ("unverified", False)),
        ("quay/mooring", ("human-reviewed", False)),
        ("quay/dues", ("machine-confirmed", False)),
        ("quay/dredging", ("stale", True)),
        ("quay/dues-2024", ("deprecated", True)),
        ("quay/winter", ("not-yet-effective", True)),
    ]


@pytest.mark.parametrize(
    ("as_of", "status"),
    [
        ("2026-03-31T23:59:59Z", "not-yet-effective"),
        ("2026-04-01T00:00:00Z", "human-reviewed"),
        ("2027-03-01T00:59:59+01:00", "human-reviewed"),
        ("2027-03-01T00:00:00Z", "stale"),
    ],
)
def test_the_lock_sets_the_day(record, monkeypatch, as_of, status):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "0")
    write_lock(record, as_of=as_of)
    assert statuses(record)["quay/mooring"][0] == status


def test_without_a_lock_the_day_is_that_of_the_build(record, monkeypatch):
    assert statuses(record)["quay/winter"][0] == "not-yet-effective"
    late = 'verified: {by: "human:pilot", at: 2026-12-01T00:00:00Z}'
    record.write("knowledge/crew/late.md", concept("Late", audience="crew", more=late))
    assert statuses(record)["quay/winter"][0] == "not-yet-effective"
    assert statuses(record, audience="crew")["quay/winter"][0] == "unverified"
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1900000000")
    assert statuses(record)["quay/mooring"][0] == "stale"


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("human:quay-warden", "human:pilot", ("unapproved", True)),
        ("2026-03-01T09", "2026-03-04T09", ("unapproved", True)),
        ("stale_after", "stale-after", ("human-reviewed", True)),
        ('"human:pilot"', '"human:"', ("unverified", False)),
        ("status: stable", "status: approved", ("human-reviewed", False)),
        ("status: stable", "status: review", None),
        ("status: stable", "status: final", None),
        ("order: 1", "visibility: internal", None),
    ],
)
def test_a_draft_build_gives_nothing_that_was_not_earned(record, old, new, expected):
    record.edit(MOORING, old, new)
    assert statuses(record, draft=True).get("quay/mooring") == expected


def test_a_status_floor_is_a_trust_floor(locked):
    assert list(statuses(locked, min_status="machine-confirmed")) == ["quay/mooring", "quay/dues"]


def test_a_page_shows_its_governance(record_site):
    text = words(parse((record_site / "chapters/quay/mooring.html").read_bytes()))
    for shown in (
        "Human-reviewed (self-declared)",
        "team:quay",
        "Quay warden (human:quay-warden)",
        "approval 3 Mar 2026",
        "1 Mar 2027",
        "1 Jun 2026",
        "Where a visiting boat lies",
    ):
        assert shown in text
    old = words(parse((record_site / "chapters/quay/dues-2024.html").read_bytes()))
    assert "Superseded by: Harbour dues" in old
    assert dead_links(record_site) == []


def test_a_footnote_rests_on_the_source_that_concepts_share(record_site):
    nodes = nodes_of(record_site).values()
    cited = [node["text"] for node in nodes if node.get("handle") == "byelaws"]
    assert cited[0] == "Visitors lie along the east wall."
    assert len(cited) == 3
    assert [n["title"] for n in nodes if n["kind"] == "source"] == [
        "Saltmere Harbour byelaws",
        "Depth survey of the inner basin",
        "Tariff for 2026",
    ]


def test_a_record_may_hide_its_governance_but_not_a_successor(record):
    record.edit("instance.md", "format: 2", "format: 2\nsite: {governance: false}")
    site = record.build()
    assert found_in(site, ["quay-warden", "human:pilot", "team:quay"]) == {}
    assert nodes_of(site)["knowledge/quay/mooring"]["status"] == "stable"
    assert "Superseded by" in (site / "chapters/quay/dues-2024.html").read_text("utf-8")
    assert problems(site) == []


def plant(record, name, folder, **options):
    """A concept, with a source, a picture and a summary, all made of one marker word."""
    word = marker(name)
    source = f"sources: [{{id: {word}, title: {word}, resource: {word}}}]"
    body = f"{word}.[^{word}] ![{word}]({word}.svg)\n\n[^{word}]: {word}"
    record.write(f"knowledge/{folder}/{word}.md", concept(word, body, more=source, **options))
    record.write(f"knowledge/{folder}/{word}.svg", f"<svg>{word}</svg>")
    record.write(f"knowledge/{folder}/{word}.summary.md", f"---\ntype: Summary\n---\n{word}")
    return word


def test_nothing_hidden_leaves_a_trace_even_where_a_draft_build_links_to_it(record):
    hidden = {
        "crew": plant(record, "crew", "crew", audience="crew"),
        "drafts": plant(record, "draft", "drafts", status="draft"),
        "denied": plant(record, "denied", "denied"),
        "tree/deep": plant(record, "subtree", "tree/deep"),
        "broken": plant(record, "broken", "broken", ksor="audience: [crew]"),
    }
    shown, aside = plant(record, "shown", "treetop"), marker("aside")
    denied = f"knowledge/denied/{hidden['denied']}"
    record.append(
        LEDGER, entry("2", stable_id=denied, scope="node", expected="present", reason=aside)
    )
    tree = "knowledge/tree#section"
    record.append(LEDGER, entry("3", stable_id=tree, scope="subtree", expected="present"))
    record.append("instance.md", aside)
    record.write("knowledge/index.md", "\n".join(hidden.values()))
    record.write("knowledge/unused.svg", aside)
    for folder, word in hidden.items():
        path = f"/{folder}/{word}"
        links = f"See [{word}]({path}), [{word}](/{folder}/) ![{word}]({path}.svg) <!-- {aside} -->"
        source = f"sources: [{{id: a, title: {word}, resource: {path}.md}}]"
        linking = concept("Linking", f"## [{word}]({path})\n{links} here.[^a]", more=source)
        record.write(f"knowledge/linking-{len(folder)}{folder[1]}.md", linking)
        old = concept("Old", status="deprecated", ksor=f"superseded_by: {path[1:]}")
        record.write(f"knowledge/old-{len(folder)}{folder[1]}.md", old)
    write_lock(record)
    everything = [*hidden.values(), aside, shown]
    assert set(found_in(record.build("--draft"), everything)) == {shown}
    assert dead_links(record.site) == []
    assert problems(record.site) == []
    assert "(n.d.).</p>" not in (record.site / "chapters/linking-4r.html").read_text("utf-8")
    record = record.for_audience()
    record.build("--draft", "--audience", "crew")
    assert set(found_in(record.site, everything)) == {shown, hidden["crew"]}


def test_editing_what_is_hidden_changes_no_public_byte(locked):
    before = files_of(locked.build())
    locked.edit("knowledge/crew/gate-codes.md", "Red binder", "Blue binder")
    locked.append("knowledge/quay/slipway.md", "More.")
    source = "sources: [{id: tariff, title: Another title, resource: elsewhere}]"
    locked.write("knowledge/a.md", concept("First", audience="crew", more=source))
    assert files_of(locked.build()) == before


def test_a_revocation_publishes_the_concept_again(record):
    assert "quay/fuel" not in statuses(record)
    record.append(LEDGER, entry("2", revokes="2026-05-01T08:00:00Z-0c4f9e"))
    assert "quay/fuel" in statuses(record)


def test_our_own_ledger_holds_in_a_record_too(record):
    record.write(
        "takedowns.yml", "- {id: knowledge/about, by: Office, date: 2026-06-01, reason: X}"
    )
    assert make_edition(record.root)["knowledge/about"].withheld == "withdrawn"


def test_a_link_reaches_a_heading(record):
    record.append(MOORING, "\nSee [below](#winter-rules).\n\n## Winter rules\n\nNone.\n")
    page = (record.build("--draft") / "chapters/quay/mooring.html").read_text("utf-8")
    assert 'mooring.html#h2_winter-rules">below<' in page and 'id="h2_winter-rules"' in page
