"""Fenced code is coloured, keeps its characters, and verifies under another Pygments."""

from html import escape

import pytest
from pygments.lexers import get_all_lexers

from anchorpress.emit.site.render import code_colours
from anchorpress.emit.site.render.code_colours import coloured_code, without_colours

from helpers.vaults import files_of, run

CHAPTER, PAGE = "40_output/01-findings.md", "chapters/01-findings.html"
FENCE = '```python\nif total > 412:  # "<b>"\n    print("ok")\n```\n'
AWKWARD = "\n\ufeff\tif a<b && c: # <script>'\"\r\n  /* é \\ 水 \x0c `x` ${1} 0x1F\n\n$ ls  "


def keeps_every_character(language):
    fence = '<code tabindex="0">{}</code>'.format
    page = fence(coloured_code(AWKWARD, language)).encode()
    return without_colours(page) == fence(escape(AWKWARD)).encode()


@pytest.mark.parametrize("language", ["python", "html", "console", "raw", "", "dataview", "../x"])
def test_every_character_is_kept(language):
    assert keeps_every_character(language)


@pytest.mark.slow
def test_every_character_is_kept_in_every_language():
    languages = [names[0] for _, names, _, _ in get_all_lexers(plugins=False) if names]
    assert [name for name in languages if not keeps_every_character(name)] == []


@pytest.mark.parametrize(
    ("language", "code"), [("SQL", "select 1"), ("js", "const a"), ("yml", "key: 1"), ("sh", "if")]
)
def test_a_language_is_known_by_the_names_that_authors_type(language, code):
    assert coloured_code(code, language).startswith('<span class="ap-code-keyword">')


def test_only_the_authors_code_is_coloured(vault):
    vault.edit(CHAPTER, "## Leaks", f"{FENCE}\n## Leaks")
    vault.append("10_markdown/documents/meter-log.md", f"\n{FENCE}")
    vault.write("anchorpress.yml", "sources: full")
    pages = {path: data for path, data in files_of(vault.build()).items() if path.endswith(".html")}
    assert [path for path, data in pages.items() if b"ap-code-" in data] == [PAGE]
    assert b"total &gt; 412" in pages["sources/documents/meter-log.html"]


def test_a_site_verifies_where_code_gets_other_colours(vault, monkeypatch):
    vault.edit(CHAPTER, "## Leaks", f"{FENCE}\n## Leaks")
    vault.append(CHAPTER, "\n" + "".join(f"    {line}\n" for line in FENCE.splitlines()))
    for note in ("glossary/meter.md", "30_assertions/annual-use.md"):
        vault.append(note, f"\n{FENCE}")
    site = vault.build()
    monkeypatch.setattr(code_colours, "_colour", lambda kind: "name" * (kind == "Operator"))
    assert "colours of code" in run("verify", site, "--vault", vault.root, expect=0).output
    page = site / PAGE
    page.write_bytes(page.read_bytes().replace(b">412<", b">421<"))
    assert "differs from the rebuilt" in run("verify", site, "--vault", vault.root, expect=1).output
