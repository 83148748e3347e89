"""A sound site is what its bundle gives, however its vault is written."""

import pytest

from helpers.ard import CLASSIC, POSITION, Research
from helpers.doubts import plant_doubts
from helpers.hostile import hostile_vault
from helpers.planted import Planted, Setting
from helpers.reviewing import CHAPTER, CUT, LOG, PASSAGES
from helpers.rich_text import PICTURE, write_rich_text
from helpers.tampering import Forgery, problems, verification
from helpers.vaults import Vault, nodes_of

ODD_BLOCKS = """\
![[30_assertions/annual-use]]

> [!warning]+
> Mind the 77 gaps.^[An aside.[^1]]

# A second title with a [[glossary/meter|link]]

Uncited are 99 pumps. Meters cut 47%.[^1] Meters cut 47%.[^1]
Meters cut 47%.[^1][^2]

### Deep ![](use.svg) $x^2$ ~~not~~

- An item ![[20_distillates/documents/meter-log]]
  1. Below it, 98 more. ^inner

| A | B |
|---|---|
| 55[^1] | 55[^1] |
| | |

A paragraph with an ID and https://example.org/a_(b). ^named

![[30_assertions/metering-cut-use#Statement]] and ![[10_markdown/documents/meter-log#Use]]

![[20_distillates/documents/meter-log#Core statements]]

![[10_markdown/documents/meter-log]]

![[10_markdown/documents/meter-log#Use]]

![[40_output/02-second]]

![[glossary/meter]]

```mermaid
graph LR; a-->b
```

```python
print("4" < 12)  # note
```

---

~~It fell. It rose.~~ We think so.[^7] And again.[^7] See [[30_assertions/nowhere]].

[^7]: Posit: as said before[^1] and *here*[^2]. Open evidence question: is it so?[^1]
"""


def passes(site):
    report = verification(site)
    assert report["problems"] == []
    assert report["pages"] == "whole"


@pytest.mark.parametrize(("language", "sources"), [("en", "full"), ("de", "full"), ("en", "cited")])
def test_every_kind_of_block(vault, language, sources):
    write_rich_text(vault)
    vault.write(
        "anchorpress.yml", f"language: {language}\nsources: {sources}\nlogo: 40_output/use.svg"
    )
    vault.write("40_output/02-second.md", vault.read(f"{CHAPTER}.md"))
    vault.edit(f"{CHAPTER}.md", "We looked at", f"{ODD_BLOCKS}\nWe looked at")
    vault.edit(
        f"{CUT}.md", "Both sites used less water", f"![[{LOG}#^s1]] ![](../40_output/use.svg)"
    )
    vault.edit(PASSAGES, "## Use", "Its own note.[^a b]\n\n[^a b]: Small print.\n\n## Use")
    passes(vault.build("--draft"))


@pytest.mark.parametrize("only_pair", [False, True])
def test_an_item_about_a_restricted_note_leaves_no_sign_and_raises_no_alarm(vault, only_pair):
    vault.write("anchorpress.yml", "audiences: {board: The board}")
    vault.edit("glossary/meter.md", "---\n", "---\naudience: [board]\n")
    vault.edit(f"{CUT}.md", "were fitted.", "were fitted.\n\n- [[glossary/meter]] says why.")
    if only_pair:
        vault.edit(PASSAGES, "---\n", "---\nconfidential: true\n")
        head = vault.read(f"{CHAPTER}.md").partition("# Findings")[0]
        vault.write(f"{CHAPTER}.md", f"{head}Meters cut use.[^1]\n\n[^1]: Grounded in [[{CUT}]].\n")
    passes(site := vault.build("--draft"))
    assert "data-closed" in (page := (site / "chapters/01-findings.review.html").read_text("utf-8"))
    assert ("data-sheet" in page) != only_pair
    assert "redacted" not in nodes_of(site)[CUT]


def test_a_reference_cannot_lead_elsewhere_than_it_says(example_site, tmp_path):
    forgery = Forgery(example_site, tmp_path / "site")
    forgery.edit("contents/sources.html", 'href="https://doi.org/', 'href="https://example.org/')
    assert [path for _, path, _ in problems(forgery.seal())] == ["contents/sources.html"]


def test_a_chapter_that_is_cited_may_have_figures(tmp_path):
    research = Research.copy(CLASSIC, tmp_path / "ard")
    research.append(POSITION, "\nIt takes 77 days.\n")
    passes(site := research.build("--draft"))
    assert nodes_of(site)[POSITION.removesuffix(".md")]["uncited_figures"]


def test_a_footnote_that_is_withdrawn_with_its_passage(vault):
    vault.edit(PASSAGES, "^a3", "[^a] ^a3")
    vault.append(PASSAGES, "\n[^a]: Small print. ^f1\n")
    vault.write("anchorpress.yml", "sources: full")
    entry = f"id: {PASSAGES.removesuffix('.md')}#^a3, by: Editor, date: 2026-03-01, reason: No."
    vault.write("takedowns.yml", f"- {{{entry}}}")
    passes(vault.build())


def test_old_links_and_former_chapters_are_compared_too(vault, tmp_path):
    vault.write("40_output/02-second.md", vault.read(f"{CHAPTER}.md").replace("We ", "They "))
    vault.build("--zip", tmp_path / "earlier.zip")
    (vault.root / "40_output/02-second.md").unlink()
    vault.edit(f"{CHAPTER}.md", "looked at two sites", "looked at just two sites")
    passes(site := vault.build("--since", tmp_path / "earlier.zip"))
    forgery = Forgery(site, tmp_path / "forged")
    edits = {"01-findings": "(<p data-old-ids[^>]*>)", "02-second": "(<h1>)"}
    for name, pattern in edits.items():
        forgery.edit(f"chapters/{name}.html", pattern, r"\1Not so: ")
    failed = [path for _, path, _ in problems(forgery.seal())]
    assert failed == [f"chapters/{name}.html" for name in edits]


def test_a_note_in_another_language_and_a_sites_own_look(vault):
    plant_doubts(vault)
    vault.write("look.css", "h1 { color: navy }")
    vault.write("logo.svg", PICTURE)
    settings = (
        "citation-style: ieee\nextra-css: [look.css]\nfooter: Ours\nurl: https://example.org/a/"
    )
    vault.write("anchorpress.yml", f"{settings}\ncontact: a@example.org\nsummary: {CHAPTER}")
    for note in (f"{CHAPTER}.md", PASSAGES):
        vault.edit(note, "---\n", "---\nlang: de\n")
    passes(vault.build("--draft"))


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("sources", ["none", "full"])
def test_every_way_of_withholding(tmp_path, language, sources):
    vault, setting = Vault(tmp_path / "planted"), Setting(sources=sources, draft=True)
    Planted(vault, 2, setting)
    vault.append("anchorpress.yml", f"\nlanguage: {language}\n")
    passes(vault.build("--no-computations", *setting.flags))


@pytest.mark.slow
def test_markup_in_every_field(tmp_path):
    vault, flags = hostile_vault(tmp_path / "hostile", "https://example.org/")
    passes(vault.build(*flags))
