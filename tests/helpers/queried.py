"""The small vault with reviews booked, and the ways in which its outputs speak of them."""

import csv
import io
import json

from anchorpress.checks.queries import with_queries as apply_queries
from anchorpress.model.findings import Finding

from helpers.markup import parse, words
from helpers.reviewing import CHAPTER, CUT, LOG, PASS, PASSAGES, answers, judge
from helpers.search_index import hits_in
from helpers.vaults import files_of

STATEMENT = f"{LOG}#^s1"
ROW = "10_markdown/documents/meter-log#^a1"
HEADER = ("Site", "Before", "After")
EXPERT, MODEL = "The hydrologist", "a test model"
COMMENT = "The south site had no meter."


def give(vault, verdict=PASS, *, pair=None, by=EXPERT, date="2026-03-01", scope="all", **fields):
    """Book one verdict on a pair, or on every pair beneath the first sentence."""
    given = answers(vault, "--scope", scope, verdict=verdict, **fields)
    chosen = [a for a in given if (a["id"] == pair if pair else a["id"].startswith((LOG, CUT)))]
    assert chosen
    flags = ["--reviewer", by, "--date", date, *["--person"] * (by != MODEL)]
    judge(vault, chosen, "--apply", *flags)


def object_to_the_statement(vault, by=EXPERT, comment=COMMENT):
    give(vault, "contradicts", pair=STATEMENT, by=by, comment=comment, publish_comment=True)


def cite_a_row(vault, header=HEADER):
    """The passage beneath the first sentence becomes a row of a table."""
    old = "After meters were fitted, use fell by 12% on the north site and by 9% on the south site."
    table = f"| {' | '.join(header)} |\n|---|---|---|\n| North | 100 | 88 | ^a1\n| South | 1 | 1 |"
    vault.edit(PASSAGES, f"{old} ^a1", table)


def waive(vault, reason):
    waiver = {"code": "W-OBJECTION", "path": LOG, "reason": reason}
    vault.write("anchorpress.yml", json.dumps({"allow": [waiver]}))


def first_sentence(nodes):
    return next(name for name in nodes if name.startswith(f"{CHAPTER}#"))


def page(site, path):
    return parse((site / path).read_bytes())


def of_class(root, name):
    return [element for element in root.iter() if name in element.get("class", "").split()]


def card_of(chapter, marker):
    """The words of a marker's card, with its chains."""
    templates = {template.get("id"): template for template in chapter.iter("template")}
    card = templates[marker.get("data-opens")]
    return " ".join(map(words, with_templates(card, templates)))


def with_templates(template, templates):
    """A template, and those that a script puts into it."""
    yield template
    for slot in template.iter("div"):
        if name := slot.get("data-chain") or slot.get("data-shared"):
            yield from with_templates(templates[name], templates)


def matrix_rows(site):
    text = (site / "chapters/01-findings.matrix.csv").read_text("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def search_hits(site, language="en"):
    """Each with its `url`, `title` and `text`, and what it says of them in one language."""
    files = (content for path, content in files_of(site).items() if path.startswith("search/hits/"))
    return [hit for content in files for hit in hits_in(content, language)]


def prov_of(site):
    return json.loads((site / "bundle/prov.json").read_bytes())


def with_queries(edition, *raised):
    """A handmade edition in which each of these `RaisedQuery`s is open, as W-DIFFERS."""
    findings = [
        Finding("W-DIFFERS", "warning", "note.md", line, "It differs.", "Mend it.", query=query)
        for line, query in enumerate(raised, 1)
    ]
    return apply_queries(edition, findings, ())
