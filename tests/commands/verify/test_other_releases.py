"""A forger may name another release, or claim an override, so that no replica is written."""

import json

import pytest

from helpers.tampering import Forgery, problems, verification
from helpers.vaults import run

CHAPTER = "chapters/03-what-to-do.html"
CLAIMS = {
    "nothing": {},
    "an earlier release": {"generator": "anchorpress 0.7.0"},
    "a later release": {"generator": "anchorpress 99.0.0"},
    "an override": {"templates": ["parts/card.html"]},
}
EDITS = {
    "reviewer": ("by a model", "by a person"),
    "line on the checks": (
        r"(data-checked=[^>]*>)(?!A person)[^<]*",
        r"\1A person signed off the claim on 2 Mar 2026, possibly after checking only a sample.",
    ),
    "hidden digit": (
        r"(data-covers=[^>]*>[^<]*<span [^>]*>)(\d)",
        r'\1<span class="md-toggle">\2</span>',
    ),
}


def claiming(example_site, tmp_path, claim):
    forgery = Forgery(example_site, tmp_path / "site")
    forgery.edit_bundle(lambda bundle, _: bundle["build"].update(claim))
    for file in forgery.site.rglob("*.evidence.json"):
        sidecar = json.loads(file.read_bytes())
        sidecar["build"].update(claim)
        file.write_text(json.dumps(sidecar))
    return forgery


@pytest.mark.parametrize("claim", [*CLAIMS.values()][1:], ids=[*CLAIMS][1:])
def test_the_report_says_what_was_not_compared(example_site, tmp_path, claim):
    site = claiming(example_site, tmp_path, claim).seal()
    output = run("verify", site, expect=0).stdout
    assert " pages, in part\n" in output and "A forger can" in output
    assert output.endswith("Its pages were compared only in part.\n")
    assert verification(site)["pages"] == "part"


@pytest.mark.slow
@pytest.mark.parametrize("claim", CLAIMS.values(), ids=CLAIMS)
@pytest.mark.parametrize(("pattern", "replacement"), EDITS.values(), ids=EDITS)
def test_the_plainest_forgeries_still_fail(example_site, tmp_path, claim, pattern, replacement):
    forgery = claiming(example_site, tmp_path, claim)
    forgery.edit(CHAPTER, pattern, replacement)
    assert {path for _, path, _ in problems(forgery.seal())} == {CHAPTER}


@pytest.mark.parametrize(
    ("pattern", "replacement", "message"),
    [
        (r'(data-title="\.">)', r"\1Not ", "is not the bundle's"),
        (r'href="[^"]*"( data-title="\.")', r'href="../index.html"\1', "the bundle has none"),
        (r'"validated"( data-of="\.")', r'"verified"\1', "the bundle has it as validated"),
        (r'(<span class="ap-badge"[^>]*data-of="\.")', r"<b></b>\1", "It shows . as"),
    ],
)
def test_a_row_is_held_to_the_node_that_its_link_leads_to(
    example_site, tmp_path, pattern, replacement, message
):
    forgery = claiming(example_site, tmp_path, CLAIMS["a later release"])
    forgery.edit("contents/assertions.html", pattern, replacement)
    assert any(message in said for _, _, said in problems(forgery.seal()))


def test_a_verdict_may_not_name_another_kind_of_reviewer_in_any_wording(example_site, tmp_path):
    forgery = claiming(example_site, tmp_path, CLAIMS["an earlier release"])
    verdict = r'(class="ap-verdict"(?:(?!</p>).)*)by a model'
    forgery.edit(CHAPTER, verdict, r"\1by a person or")
    assert "The verdicts" in problems(forgery.seal())[0][2]


def test_an_override_may_style_what_is_not_a_text(vault):
    vault.write("anchorpress.yml", "templates: look")
    ours = '<aside class="md-icon" style="color: red"><svg></svg>Ours</aside>'
    vault.write(
        "look/chapter.html", f'<div class="ap-prose" style="color: navy">{ours}{{{{ body }}}}</div>'
    )
    assert problems(vault.build()) == []
