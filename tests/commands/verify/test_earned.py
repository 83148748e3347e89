"""Neither a page nor a bundle can claim more than the verdicts in that bundle allow."""

import shutil

import pytest

from helpers.queried import (
    COMMENT,
    EXPERT,
    MODEL,
    STATEMENT,
    cite_a_row,
    first_sentence,
    give,
    object_to_the_statement,
    waive,
)
from helpers.reviewing import CUT, LOG
from helpers.tampering import Forgery, problems
from helpers.vaults import SMALL, Vault

CHAPTER, NOTE = "chapters/01-findings.html", "assertions/metering-cut-use.html"
EVIDENCE, MARKDOWN, MATRIX, MAP = (
    f"chapters/01-findings.{end}"
    for end in ("evidence.html", "evidence.md", "matrix.html", "map.html")
)
BOX = r'<div class="ap-query".*?</div>'
WARNING = r'<li data-warning="query".*?</li>'
REPLY = "See appendix B."


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    """One vault at three times."""
    folder = tmp_path_factory.mktemp("earned")
    vault = Vault(shutil.copytree(SMALL, folder / "vault"))
    cite_a_row(vault)
    vault.edit(f"{CUT}.md", "two sites", "the sites")  # one row would not bear out that figure
    vault.build().rename(folder / "declared")
    give(vault, by=MODEL, date="2026-02-20")
    give(vault, date="2026-02-21")
    vault.build().rename(folder / "recorded")
    object_to_the_statement(vault)
    waive(vault, REPLY)
    vault.build().rename(folder / "queried")
    return folder


@pytest.mark.parametrize("state", ["declared", "recorded", "queried"])
def test_each_passes_as_it_was_built(sites, state):
    assert problems(sites / state) == []


@pytest.mark.parametrize(
    ("state", "path", "pattern", "replacement", "said"),
    [
        ("queried", NOTE, ">Queried</span>", ">Verified</span>", "does not read as"),
        ("queried", NOTE, ">Queried</span>", ">Grounded</span>", "does not read as"),
        ("queried", MATRIX, ">Queried(</span><p>)", r">Verified\1", "does not read as"),
        ("queried", MAP, '(<a href[^>]*data-tone=)"queried"', r'\1"high"', "does not look"),
        ("queried", CHAPTER, '(data-cite[^>]*data-tone=)"queried"', r'\1"high"', "does not look"),
        ("queried", CHAPTER, 'data-label="Queried"', 'data-label="Verified"', "not labelled"),
        ("queried", CHAPTER, '(<template id="card_1">)<ul.*?</ul>', r"\1", "queries in the card"),
        ("queried", CHAPTER, f'(<li id="note_1".*?){WARNING}', r"\1", "queries in the endnote"),
        ("queried", EVIDENCE, f'(class="ap-entry".*?){WARNING}', r"\1", "queries in the entry"),
        ("queried", NOTE, BOX, "", "queries in the heading"),
        ("queried", NOTE, 'class="ap-query"', 'hidden class="ap-query"', "queries in the heading"),
        ("queried", NOTE, "<b>Queried", "<b>Query waived", "queries in the heading"),
        ("queried", NOTE, REPLY, "It was retracted.", "queries in the heading"),
        ("queried", NOTE, f"(Judged.*?){EXPERT}", r"\1Nobody", "queries in the heading"),
        ("queried", NOTE, '<p class="ap-verdict" data-adverse>.*?</p>', "", "verdicts"),
        ("queried", NOTE, f"(data-adverse.*?){COMMENT}", r"\1Fine.", "verdicts"),
        (
            "queried",
            NOTE,
            '<p class="ap-verdict" data-adverse>.*?</p>',
            r'<details class="ap-history">\g<0></details>',
            "verdicts",
        ),
        (
            "queried",
            NOTE,
            "ap-fold ap-history.*?</summary>(.*?)</details>",
            r'"></details>\1',
            "verdicts",
        ),
        ("queried", MARKDOWN, r"\): Queried", "): Verified", "not labelled"),
        ("queried", MARKDOWN, r"(### .*?)\*\*Queried:[^\n]*", r"\1", "queries in the entry"),
        ("queried", MARKDOWN, r"Review of this link: \*\*contradicts[^\n]*", "", "verdicts"),
        ("declared", NOTE, r"Verified \(declared\)", "Verified", "does not read as"),
        ("declared", CHAPTER, '(data-cite[^>]*) data-basis="declared"', r"\1", "does not look"),
        ("declared", MARKDOWN, r"Verified \(declared\)", "Verified", "not labelled"),
        ("declared", CHAPTER, "<tr data-header.*?</tr>", "", "table header"),
        ("declared", EVIDENCE, "Before(</th><th[^>]*>)After", r"After\1Before", "table header"),
        ("declared", NOTE, "Both sites used", r'<i data-header="x">Not</i>\g<0>', "table header"),
        ("declared", MARKDOWN, "The table’s header[^\n]*", "", "table header"),
    ],
)
def test_a_forged_page(sites, tmp_path, state, path, pattern, replacement, said):
    forgery = Forgery(sites / state, tmp_path / "site")
    forgery.edit(path, pattern, replacement)
    found = problems(forgery.seal())
    assert [where for _, where, message in found if said in message][:1] == [path], found


def sets(name, **fields):
    return lambda _, nodes: nodes[name or first_sentence(nodes)].update(fields)


def without_queries(_, nodes):
    for node in nodes.values():
        node["reasons"] = []


def waived(_, nodes):
    for node in nodes.values():
        for reason in node.get("reasons", ()):
            if code := reason.pop("query", None):
                reason.update(code="waived", detail=code)


def all_recorded(_, nodes):
    for node in nodes.values():
        if "basis" in node:
            node["basis"] = "recorded"


def without_verdicts_of(kind):
    def change(bundle, _):
        for edge in bundle["edges"]:
            edge["verdicts"] = [v for v in edge.get("verdicts", ()) if v["reviewer_kind"] != kind]

    return change


def with_an_objection(bundle, _):
    edge = next(e for e in bundle["edges"] if (e["from"], e["kind"]) == (STATEMENT, "rests-on"))
    edge["verdicts"].append(
        {"verdict": "contradicts", "binding": "bound", "reviewer_kind": "person"}
    )


def posing_as_early(bundle, nodes):
    bundle["build"]["generator"] = "anchorpress 0.3.0"
    del bundle["project"]["query_status"]
    all_recorded(bundle, nodes)


@pytest.mark.parametrize(
    ("state", "change", "said"),
    [
        ("queried", sets(CUT, status="verified", basis="declared"), "despite an open query"),
        ("queried", sets(None, status="verified"), "but what it cites is grounded"),
        ("queried", sets(None, reasons=[]), "above it lacks"),
        ("queried", sets(LOG, reasons=[]), "above it lacks"),
        ("queried", without_queries, "but no query for it"),
        ("queried", waived, "but no query for it"),
        ("recorded", with_an_objection, "but no query for it"),
        ("recorded", without_verdicts_of("person"), "bear out the check verification"),
        ("recorded", without_verdicts_of("person"), "credits a reviewer"),
        ("recorded", without_verdicts_of("machine"), "bear out the check machine-review"),
        ("recorded", sets(LOG, basis="declared"), "which has not"),
        ("declared", sets(None, basis="recorded"), "which has not"),
        ("declared", sets(CUT, basis=None), "neither declared nor recorded"),
        ("declared", all_recorded, "no verdicts bear out"),
        ("declared", posing_as_early, "no verdicts bear out"),
    ],
)
def test_a_forged_bundle(sites, tmp_path, state, change, said):
    forgery = Forgery(sites / state, tmp_path / "site")
    forgery.edit_bundle(change)
    found = problems(forgery.seal())
    assert [message for check, _, message in found if check == "statuses" and said in message], (
        found
    )
