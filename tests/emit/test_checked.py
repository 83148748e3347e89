"""The one line on how far a footnote was checked, and the line on who wrote its source."""

import pytest

from anchorpress.emit.checked import in_words, of_sentence
from anchorpress.emit.interface_text import text_for
from anchorpress.emit.site.render.credits import creator, year
from anchorpress.model.verdicts import Verdict

from helpers.markup import parse, words
from helpers.queried import of_class

TEXT = text_for("en", "vault")


def lines(site, path):
    page = parse((site / path).read_bytes())
    for marker in of_class(page, "ap-marker"):
        line = page.find(f".//template[@id='{marker.get('data-opens')}']/*[@data-checked]")
        yield marker.get("data-label"), "" if line is None else words(line)


def test_each_line_of_the_example_is_true_to_its_label(example_site):
    opening = {
        "Verified": "A person signed off the claim on ",
        "Validated": "A language model judged on ",
        "Verified (declared)": "The authors say that the claim was signed off on ",
        "Validated (declared)": "The authors say that a language model checked the claim on ",
        "Grounded": "The claim is linked to its evidence, but does not count as checked.",
        "Contested": "While it is disputed",
        "Queried": "While a query is open",
    }
    chapters = ("01-how-much-is-lost", "02-where-it-goes", "03-what-to-do")
    found = [line for name in chapters for line in lines(example_site, f"chapters/{name}.html")]
    assert len({label for label, _ in found}) > 5
    for label, line in found:
        assert line == "" if label == "Posit" else line.startswith(opening[label])


def test_the_date_is_that_of_the_review_and_not_of_a_later_check_of_the_form(vault):
    path = vault.root / "30_assertions/metering-cut-use.md"
    own = [line for line in path.read_text("utf-8").splitlines() if "validation:" in line]
    assert len(own) == 1
    vault.edit(path.relative_to(vault.root).as_posix(), "validation: 2026-0", "validation: 2026-1")
    (label, line), *_ = lines(vault.build("--no-computations"), "chapters/01-findings.html")
    assert label == "Verified (declared)" and " Feb 2026" in line


def passed(kind, binding="bound", verdict="fully supports", **more):
    return Verdict(verdict, binding, "someone", kind, "2026-03-01", **more)


@pytest.mark.parametrize(
    ("links", "said"),
    [
        ([[passed("person"), passed("machine")]], "A person found on 1 Mar 2026"),
        ([[passed("machine")], [passed("machine"), passed("person")]], "A language model found"),
        ([[passed("unknown")]], "A reviewer, who may be a person or a model"),
        ([[passed("person")], []], ""),
        ([[passed("person", "changed")]], ""),
        ([[passed("person", "unbound")]], ""),
        ([[passed("person", history=True)]], ""),
        ([[passed("person", partial=True)]], ""),
        ([[passed("person"), passed("machine", verdict="overreaches")]], ""),
        ([], ""),
    ],
)
def test_a_sentence_is_called_supported_only_if_each_link_stands_passed(links, said):
    line = in_words(TEXT, of_sentence(links))
    assert line.startswith(said) and bool(line) == bool(said)


@pytest.mark.parametrize(
    ("record", "who", "when"),
    [
        ({"author": [{"given": "A", "family": "Bee"}], "issued": "2021-03"}, "A Bee", "2021"),
        ({"author": ["W", "X", "Y", "Z"], "issued": "2019/2021"}, "W and others", "2019–2021"),
        ({"editor": [{"literal": "Office"}], "issued": {"literal": "MMX"}}, "Office (ed.)", "MMX"),
        ({"author": [], "authority": "High Court"}, "High Court", ""),
        ({}, "", ""),
    ],
)
def test_who_and_when(record, who, when):
    assert (creator(TEXT, record), year(record)) == (who, when)


def test_the_bar_counts_sentences_and_not_markers(vault):
    vault.edit("40_output/01-findings.md", "on both.[^1]", "on both,[^1] as measured.[^1]")
    page = parse((vault.build() / "chapters/01-findings.html").read_bytes())
    bar = of_class(page, "ap-bar")[0]
    assert words(bar).startswith("5 sentences:") and "No footnote 1" in words(bar)
