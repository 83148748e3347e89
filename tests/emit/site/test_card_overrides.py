"""A vault's overrides of the macros that make cards, steps and badges."""

import re
from functools import partial
from pathlib import Path

import pytest
from msgspec.structs import replace
from pypdf import PdfReader

from anchorpress.emit.registry import listed_outputs
from anchorpress.model.edition import Branding
from anchorpress.support.errors import AnchorpressError

from helpers import handmade
from helpers.markup import parse, words
from helpers.restyled import RESTYLED, restyle
from helpers.tampering import problems, verification
from helpers.vaults import PROJECT

pytestmark = pytest.mark.slow

CARD_PARTS = [f"parts/{name}.html" for name in ("card", "chain", "node", "status", "rows")]


def pages(templates, **about):
    about = replace(handmade.every_state().about, branding=Branding(templates=templates), **about)
    outputs = listed_outputs(handmade.every_state(about=about))
    return {out.path: out.render().decode() for out in outputs if out.path.endswith(".html")}


def counts(site, pattern):
    found = {path: len(re.findall(pattern, html)) for path, html in site.items()}
    return {path: count for path, count in found.items() if count}


@pytest.fixture(scope="module")
def plain():
    return pages({})


@pytest.fixture(scope="module")
def restyled():
    return pages(RESTYLED)


def test_a_badge_is_replaced_wherever_one_is_shown(plain, restyled):
    assert counts(restyled, "house-badge") == counts(plain, "ap-badge") != {}
    assert counts(restyled, "ap-badge") == {}


def test_a_step_is_replaced_in_cards_sidecars_and_notes(plain, restyled):
    shown = counts(restyled, "house-step")
    assert shown == counts(plain, '<div class="ap-step" data-kind="(?!posit)')
    assert {path.partition("/")[0] for path in shown} >= {"chapters", "assertions", "sources"}
    assert any(path.endswith(".evidence.html") for path in shown)


def test_the_card_of_every_citation_is_replaced(restyled):
    cards = []
    for page in map(parse, restyled.values()):
        for marker in page.iterfind(".//a[@data-cite]"):
            if marker.get("data-tone") != "posit":
                cards.append(page.find(f".//template[@id='{marker.get('data-opens')}']"))
    firsts = (next(part for part in card if part.get("class") != "ap-warnings") for card in cards)
    assert cards and all(words(first) == "From the archive" for first in firsts)


def test_vault_text_stays_text_in_an_override(plain, restyled):
    def hostile(site):
        return {path: words(parse(html)).count(handmade.HOSTILE) for path, html in site.items()}

    assert hostile(restyled) == hostile(plain) and any(hostile(plain).values())
    assert counts(restyled, "<script>alert") == {}


def test_an_override_gets_each_nodes_own_values(restyled):
    assert 'title="gnol' in "".join(restyled.values())


def test_copies_of_our_templates_change_nothing(plain):
    """Overrides are called for each node, and our own macros once for many."""
    copies = {name: Path(PROJECT, "templates", name).read_text("utf-8") for name in CARD_PARTS}
    copied = pages(copies)
    # Under an override, a list's row spells out the ID that it otherwise leaves to its link.
    bare = partial(re.sub, r'(data-of|data-title)="[^"]+"', r"\1")
    assert [p for p in plain if bare(plain[p]) != bare(copied[p])] == ["index.html"]  # build ID


def test_our_macros_call_a_replaced_one_of_their_file():
    override = "{% macro mention(cited, others) %}<hr class=own>{% endmacro %}"
    site = pages({"parts/card.html": override})
    assert counts(site, "<hr class=own>") and counts(site, "data-chain") == {}


@pytest.mark.parametrize(
    ("override", "said"),
    [
        ("{% macro badge(a, b, c) %}\n{{ nothing }}{% endmacro %}", ", line 2: 'nothing'"),
        ("\n\n{% macro badge( %}", ", line 3: "),
        ("{% macro badge(a) %}{% endmacro %}", ": macro 'badge' takes"),
        ("{% macro bagde(a, b, c) %}{% endmacro %}", " defines none of its macros: badge, "),
        ("{% macro badge(a, b, c) %}{{ badge(a, b, c) }}{% endmacro %}", ", line 1: maximum"),
        ("{% macro badge(a, b, c) %}{{ t._entries }}{% endmacro %}", ", line 1: access"),
        ("{% set badge = 1 %}", ": 'int' object"),
    ],
)
def test_a_faulty_macro_is_named_among_sound_overrides(override, said):
    with pytest.raises(AnchorpressError, match=re.escape(f"override parts/status.html{said}")):
        pages(RESTYLED | {"parts/status.html": override})


def test_a_restyled_site_verifies_and_its_pdfs_are_not_restyled(vault):
    restyle(vault)
    site = vault.build("--pdf")
    report = verification(site)
    assert report["passed"] and "parts/chain.html" in report["remarks"][0]
    assert verification(site, "--vault", vault.root)["passed"]
    sidecar = PdfReader(site / "chapters/01-findings.evidence.pdf")
    text = " ".join(page.extract_text() for page in sidecar.pages)
    assert "Passage" in text and "Exhibit:" not in text


def test_an_override_cannot_pass_off_another_status_as_ours(vault):
    vault.write("anchorpress.yml", "templates: look")
    vault.write(
        "look/parts/status.html",
        '{% import "default/parts/status.html" as default %}{% macro badge(status, date, id) %}'
        '{{ default.badge(status, date, id) | replace(status.label, "Proven") }}{% endmacro %}',
    )
    assert "does not read as" in str(problems(vault.build()))


def test_the_example_in_the_guide_works(vault):
    guide = (PROJECT / "docs/branding.md").read_text("utf-8")
    vault.write("anchorpress.yml", "templates: look")
    for source, name in re.findall(r"```jinja\n(\{# (\S+) #\}.*?)```", guide, re.DOTALL):
        vault.write(name, source)
    site = vault.build()
    page = (site / "chapters/01-findings.html").read_text("utf-8")
    assert "Adopted by the board." in page and 'class="exhibit"' in page
    assert verification(site)["passed"]
