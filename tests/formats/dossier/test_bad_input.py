"""Files as people save them, and files that are damaged."""

import pytest

from anchorpress.pipeline import compile_vault
from anchorpress.project.options import BuildOptions
from anchorpress.support.errors import AnchorpressError

from helpers.dossier import BERTHS, BIBLIOGRAPHY, SURVEY
from helpers.fuzz import damaged
from helpers.links import dead_links
from helpers.vaults import files_of, run

pytestmark = pytest.mark.slow

SCRAPS = (
    *("[", "]", "{", "}", "@", "[@", "@{", ";", "|", "`", "```\n", "\n", "\n## ", "$", "%", "\\"),
    *("\\cite", "\\cite[", "\\verb", "\\begin{", "\\section{", "\\frac", "\\href", "\\iffalse "),
    *("<!--", " and ", ",,,", "=", '"', "@string{", "\ue000", "\u2e39", "é", "\n---\n"),
)


def test_a_windows_checkout_gives_the_same_site(drafts, drafts_site):
    for path, content in files_of(drafts.root).items():
        drafts.write(path, b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n"))
    assert files_of(drafts.build()) == files_of(drafts_site)


def test_another_encoding_is_named_as_the_cause(drafts):
    drafts.write(BERTHS, "Hütte".encode("latin-1"))
    assert [f["path"] for f in drafts.findings() if "UTF-8" in f["message"]] == [BERTHS]
    drafts.write(BIBLIOGRAPHY, "@misc{a, title = {Hütte}}".encode("latin-1"))
    assert "bib is not encoded as UTF-8" in run("check", drafts.root, expect=2).output
    (drafts.root / BIBLIOGRAPHY).unlink()
    assert "bib is absent" in run("check", drafts.root, expect=2).output


def test_odd_keys_and_twin_drafts_get_pages_of_their_own(drafts):
    keys = ("../up", "a#^b", "Doe:2020", "doe:2020", "<b>")
    drafts.append(BIBLIOGRAPHY, "".join(f"@misc{{{key}, title = {{T}}}}\n" for key in keys))
    drafts.write("content/drafts/new.md", " ".join(f"So [@{{{key}}}]." for key in keys))
    drafts.write("content/drafts/new.tex", f"So \\cite{{{','.join(keys)}}}.")
    drafts.write(
        "content/dossiers/new/evidence.md", "".join(f"## `{k}`\nclaim: c\nquote: q\n" for k in keys)
    )
    site = drafts.build()
    assert len(list(site.glob("sources/publications/*.html"))) == 3 + len(keys)
    assert dead_links(site) == []


def test_too_many_citations_are_refused(drafts):
    drafts.write(SURVEY, "[" + "@a;" * 500 + "]" + " @a" * 20_000)
    assert "limit of 20,000" in run("check", drafts.root, expect=2).output


def test_a_folder_without_drafts_is_refused(tmp_path):
    assert "no draft" in run("check", tmp_path, "--from", "dossier", expect=2).output


def test_damage_ends_in_findings(drafts):
    paths = [path for path in files_of(drafts.root) if "/" in path] + [
        SURVEY,
        BERTHS,
        BIBLIOGRAPHY,
    ] * 3
    built = 0
    for _ in damaged(drafts, paths, SCRAPS, rounds=250, seed=1):
        try:
            built += compile_vault(drafts.root, BuildOptions(draft=True)).edition is not None
        except AnchorpressError:
            continue
    assert built > 200
