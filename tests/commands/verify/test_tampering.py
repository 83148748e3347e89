"""Each kind of change to a site is found, also when the digests have been recomputed."""

import json
import re
import shutil

import pytest

from helpers.systems import make_link
from helpers.tampering import BUNDLE, Forgery, digest, problems, verification
from helpers.vaults import SMALL, Vault, run

CHAPTER = "chapters/01-findings.html"
EVIDENCE, MARKDOWN, JSON = (
    f"chapters/01-findings.evidence.{end}" for end in ("html", "md", "json")
)
REVIEW = "chapters/01-findings.review.html"
NOTE, SOURCE = "assertions/annual-use.html", "sources/documents/meter-log.html"
PASSAGE, STATEMENT = "10_markdown/documents/meter-log#^a1", "20_distillates/documents/meter-log#^s1"
VERIFIED, GROUNDED = "30_assertions/metering-cut-use", "30_assertions/annual-use"


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    vault = Vault(shutil.copytree(SMALL, tmp_path_factory.mktemp("original") / "vault"))
    verdict = {"id": "20_distillates/publications/guide#^s1", "verdict": "overreaches"}
    vault.write("checks/earlier.jsonl", json.dumps(verdict))
    vault.write("anchorpress.yml", "disclose: {10_markdown/documents/meter-log: full}")
    assert problems(vault.build()) == []
    return vault


@pytest.fixture
def forgery(original, tmp_path):
    return Forgery(original.site, tmp_path / "site")


def test_changed_missing_and_extra_files_are_each_named(forgery):
    forgery.edit("assets/css/site.css", "#fff", "#000")
    (forgery.site / "llms.txt").unlink()
    (forgery.site / "assets" / "added.txt").write_text("new")
    assert [(path, message.split(":")[0]) for _, path, message in problems(forgery.site)] == [
        ("assets/added.txt", "Extra"),
        ("assets/css/site.css", "Changed"),
        ("llms.txt", "Missing"),
    ]
    assert "Verification failed: 3 problems." in run("verify", forgery.site, expect=1).stdout


def test_the_owners_files_are_skipped_and_named(forgery):
    (forgery.site / ".git").mkdir()
    for name in ("CNAME", "SHA256SUMS.sig", ".git/HEAD", ".DS_Store"):
        (forgery.site / name).write_text("theirs")
    report = verification(forgery.site)
    assert report["passed"]
    assert ".DS_Store, CNAME, SHA256SUMS.sig" in report["remarks"][0]


def test_a_folder_cannot_hide_under_a_kept_name(forgery):
    (forgery.site / "CNAME").mkdir()
    (forgery.site / "CNAME" / "page.txt").write_text("extra")
    assert [path for _, path, _ in problems(forgery.site)] == ["CNAME/page.txt"]


def test_a_link_is_not_followed(forgery, tmp_path):
    shutil.move(forgery.site / NOTE, tmp_path / "outside.html")
    make_link(forgery.site / NOTE, tmp_path / "outside.html")
    assert any("It is a link" in message for _, _, message in problems(forgery.site))


@pytest.mark.parametrize("content", [None, b"", b"\xff\xfe nonsense\n", b"0" * 64 + b"  ../x\n"])
def test_a_lost_or_damaged_list_of_digests_fails(forgery, content):
    (forgery.site / "SHA256SUMS").unlink()
    if content is not None:
        (forgery.site / "SHA256SUMS").write_bytes(content)
    assert {check for check, _, _ in problems(forgery.site)} == {"digests"}


def test_the_list_of_digests_may_have_windows_line_ends(forgery):
    sums = forgery.site / "SHA256SUMS"
    sums.write_bytes(sums.read_bytes().replace(b"\n", b"\r\n"))
    assert problems(forgery.site) == []


MARKER = r'<a class="ap-marker"[^>]*>1</a>'
EDITS = {
    "sentence": (CHAPTER, "Meters cut use", "Meters raised use", "The text of 40_output"),
    "uncited words": (CHAPTER, "two sites", "ten sites", "running text"),
    "added paragraph": (
        CHAPTER,
        'class="ap-prose"[^>]*>',
        r"\g<0><p>All is well.</p>",
        "running text",
    ),
    "hidden word": (CHAPTER, "rose or fell", "<span hidden>rose or</span> fell", "The text of"),
    "hidden by a slash": (CHAPTER, "rose or fell", "rose <span hidden/>or fell", "The text of"),
    "shown by a stray cell": (CHAPTER, "cut use", "<td hidden>never</td> cut use", "The text of"),
    "shown without scripts": (CHAPTER, "cut use", r"<noscript>no</noscript>\g<0>", "The text of"),
    "hidden with scripts": (CHAPTER, "cut use", r"<noscript>\g<0></noscript>", "The text of"),
    "shadow root": (CHAPTER, "cut use", '<template shadowrootmode="open"></template>', "shadow"),
    "passage on a card": (CHAPTER, "by 12%", "by 21%", f"The text of {PASSAGE}"),
    "passage without its hook": (
        CHAPTER,
        r' data-text="10_markdown/documents/meter-log#\^a1"(.*?)12%',
        r"\g<1>21%",
        "does not show its own text",
    ),
    "marker rewired": (CHAPTER, 'data-opens="card_1"', 'data-opens="card_2"', "The card of"),
    "card rewired": (CHAPTER, 'data-chain="chain_1"', 'data-chain="chain_2"', "The card of"),
    "card shadowed": (CHAPTER, "<h1", '<template id="card_1"></template><h1', "opens no card"),
    "attribute repeated": (CHAPTER, 'data-opens="card_1"', r'data-opens="card_2" \g<0>', "card of"),
    "other side dropped": (CHAPTER, '<div data-chain="chain_4"></div>', "", "The card of"),
    "step relinked": (CHAPTER, "meter-log.html#a1", "meter-log.html#a2", f"beneath {STATEMENT}"),
    "endnote rewired": (CHAPTER, 'href="#note_1"', 'href="#note_2"', "to an endnote"),
    "marker removed": (CHAPTER, MARKER, "", "is missing"),
    "marker moved": (CHAPTER, f"({MARKER})(.*?)(<a class)", r"\2\1\3", "follow the words"),
    "marker's label": (CHAPTER, 'data-label="Grounded"', 'data-label="Verified"', "not labelled"),
    "verdict": (CHAPTER, r'(id="chain_4".*?)overreaches', r"\1fully supports", "The verdicts"),
    "verdict removed": (EVIDENCE, '<p class="ap-verdict".*?</p>', "", "The verdicts"),
    "caveat removed": (CHAPTER, '<p class="ap-caveat">.*?</p>', "", "was not compared"),
    "posit": (CHAPTER, r'(id="card_4".*?)worked twice', r"\1worked always", "reasoning"),
    "outcome": (CHAPTER, "got the same result", "proved it", "computation"),
    "badge's label": (NOTE, ">Grounded<", ">Verified<", f"The badge of {GROUNDED}"),
    "badge's status": (NOTE, '"grounded"([^>]*)>Grounded', r'"verified"\1>Verified', "as verified"),
    "badge's date": (CHAPTER, "<small>2 Feb 2026", "<small>9 Dec 2026", "The badge of"),
    "badge without hooks": (NOTE, ' data-status="[^>]*>Grounded', ">Verified", "the status of"),
    "title": (NOTE, r"(<h1.*?)310", r"\g<1>130", "The title of"),
    "note's text": (NOTE, "add up to 310", "add up to 130", f"The text of {GROUNDED}"),
    "note's grounding": (NOTE, '<ul class="ap-chain">.*</ul></li></ul>', "", f"beneath {GROUNDED}"),
    "source's whole text": (SOURCE, r"(ap-document.*?)>Leaks<", r"\1>Rumours<", "running text"),
    "build ID": ("index.html", "sha256:.", "sha256:x", "build ID"),
    "sidecar's passage": (EVIDENCE, "by 12%", "by 21%", f"The text of {PASSAGE}"),
    "sidecar's entry": (EVIDENCE, 'class="ap-entry" id="c-', 'id="x-', "no entry"),
    "Markdown sentence": (MARKDOWN, "Meters cut use", "Meters raised use", "The text of 40_output"),
    "Markdown passage": (MARKDOWN, "by 12%", "by 21%", f"The text of {PASSAGE}"),
    "Markdown title": (MARKDOWN, "on two sites", "on ten sites", f"The step for {VERIFIED}"),
    "Markdown status": (MARKDOWN, r"Assertion\*\* \(Grounded", "Assertion** (Verified", GROUNDED),
    "Markdown marker": (MARKDOWN, r"\): Grounded", "): Verified", "not labelled"),
    "Markdown link": (MARKDOWN, "#a1", "#a2", f"beneath {STATEMENT}"),
    "Markdown verdict": (MARKDOWN, r"\*overreaches", "*fully supports", "The verdicts"),
    "Markdown warning": (MARKDOWN, "overreaches", "fully supports", "where the bundle gives"),
    "Markdown posit": (MARKDOWN, "worked twice", "worked always", "reasoning"),
    "Markdown entry": (MARKDOWN, "### .*?(?=### )", "", "no entry"),
    "JSON text": (JSON, "by 12%", "by 21%", f"Its node {PASSAGE}"),
    "JSON status": (JSON, r'("id":"30_assertions/annual-use".*?)grounded', r"\1verified", GROUNDED),
    "JSON edge": (JSON, r'\{"from":"30_assertions/annual-use"[^{}]*\},', "", "Its edges"),
    "JSON cut short": (JSON, '"edges".*', "", "not well-formed"),
    "deep nesting": (NOTE, "<h1", "<div>" * 5000 + "<h1", "nested too deeply"),
    "bundle's ID": (BUNDLE, '"language":"en"', '"language":"de"', "The build ID"),
    "bundle's shape": (BUNDLE, '"draft":false', '"draft":"no"', "damaged"),
    "schema file": ("bundle/provenance.schema.json", '"required"', '"wanted"', "not the schema"),
}


@pytest.mark.parametrize(("path", "pattern", "replacement", "said"), EDITS.values(), ids=EDITS)
def test_an_edit_is_found_with_the_digests_recomputed(forgery, path, pattern, replacement, said):
    forgery.edit(path, pattern, replacement)
    found = problems(forgery.seal())
    assert "digests" not in {check for check, _, _ in found}
    assert [message for _, place, message in found if place == path and said in message], found


@pytest.mark.parametrize("path", [NOTE, EVIDENCE, MARKDOWN, JSON, "index.html"])
def test_a_file_that_the_bundle_calls_for_cannot_be_dropped(forgery, path):
    (forgery.site / path).unlink()
    assert [place for _, place, _ in problems(forgery.seal())] == [path]


def rests(upper, lower):
    return lambda bundle, _: bundle["edges"].append(
        {"from": upper, "to": lower, "kind": "rests-on"}
    )


def sets(node, **fields):
    return lambda _, nodes: nodes[node].update(fields)


CHECKED = dict.fromkeys(("validation", "machine-review", "verification"), "2026-02-02")
BUNDLE_EDITS = {
    "text": (sets(PASSAGE, text="Other."), "texts", "does not match its digest"),
    "text and digest": (sets(STATEMENT, text="No.", sha256=digest("No.")), "pages", "The text of"),
    "withheld text": (sets(PASSAGE, withheld="confidential"), "texts", "is withheld"),
    "repeated ID": (lambda b, nodes: b["nodes"].append(nodes[PASSAGE]), "schema", "2 nodes"),
    "dangling edge": (rests(GROUNDED, "nowhere"), "edges", "has no node nowhere"),
    "cycle": (rests(PASSAGE, VERIFIED), "edges", "form a cycle"),
    "added support": (rests(GROUNDED, STATEMENT), "pages", f"beneath {GROUNDED}"),
    "unknown status": (sets(GROUNDED, status="true"), "statuses", "is not in"),
    "unchecked status": (sets(GROUNDED, status="verified"), "statuses", "without the check"),
    "above its anchor": (
        sets(GROUNDED, status="verified", checked=CHECKED),
        "statuses",
        "rests on",
    ),
    "stale check": (sets(VERIFIED, facts={"updated": "2026-03-01"}), "statuses", "edited after"),
    "statement": (sets(STATEMENT, status="grounded"), "statuses", "its distillate is"),
    "chapter": (
        sets("40_output/01-findings", status="verified", checked=CHECKED),
        "statuses",
        f"rests on {GROUNDED}",
    ),
    "draft": (lambda bundle, _: bundle["build"].update(draft=True), "pages", "draft banner"),
}


@pytest.mark.parametrize(("change", "check", "said"), BUNDLE_EDITS.values(), ids=BUNDLE_EDITS)
def test_a_forged_bundle_is_found_with_its_id_recomputed(forgery, change, check, said):
    forgery.edit_bundle(change)
    found = problems(forgery.seal())
    assert not [message for _, _, message in found if "build ID" in message or "Changed" in message]
    assert [message for name, _, message in found if name == check and said in message], found


def test_only_the_vault_exposes_a_forgery_that_agrees_with_itself(forgery, original):
    old = "After meters were fitted, use fell by 12% on the north site and by 9% on the south site."
    new = old.replace("12%", "21%")
    for file in filter(lambda file: file.is_file(), forgery.site.rglob("*")):
        content = file.read_bytes().replace(b"by 12%", b"by 21%")
        file.write_bytes(content.replace(digest(old).encode(), digest(new).encode()))
    sheet = (forgery.site / REVIEW).read_text("utf-8")
    for text in map(json.loads, re.findall(r'"[^"]*by 21%[^"]*"', sheet)):
        sheet = sheet.replace(digest(text.replace("21%", "12%")), digest(text))
    (forgery.site / REVIEW).write_text(sheet, "utf-8")
    forgery.edit_bundle(lambda *_: None)
    bundle = json.loads((forgery.site / BUNDLE).read_bytes())
    whole = next(n for n in bundle["nodes"] if n["id"] == "10_markdown/documents/meter-log")
    forgery.edit(JSON, whole["sha256"], digest(whole["text"]))
    forgery.edit_bundle(sets(whole["id"], sha256=digest(whole["text"])))
    assert "consistency, not authorship" in run("verify", forgery.seal(), expect=0).stdout
    found = problems(forgery.site, "--vault", original.root)
    assert ("vault", BUNDLE, f"{PASSAGE} is different in the vault.") in found


def test_the_vault_exposes_a_changed_export_and_an_added_file(forgery, original):
    forgery.edit("llms.txt", "Findings", "Rumours")
    (forgery.site / "added.txt").write_text("new")
    assert "exports" in verification(forgery.seal())["limits"]
    found = problems(forgery.site, "--vault", original.root)
    assert [path for _, path, _ in found] == ["llms.txt", "added.txt"]


def test_a_later_version_is_not_judged(forgery):
    forgery.edit(BUNDLE, '"version":1', '"version":2')
    assert "Upgrade" in run("verify", forgery.site, expect=2).stderr


def test_a_forged_title_cannot_steer_the_terminal(forgery):
    forgery.edit_bundle(lambda bundle, _: bundle["project"].update(title="\x1b[2Jx\nok     vault"))
    output = run("verify", forgery.seal()).stdout
    assert "[2Jx ok" in output and "\x1b" not in output


@pytest.mark.parametrize(
    ("pattern", "replacement", "message"),
    [
        ("by 12%", "by 21%", "text to review"),
        (r'"[0-9a-f]{64}"', f'"{"0" * 64}"', "text to review"),
        (r'\["chapter",0,1\]', '["chapter",1,0]', "the bundle does not"),
        (r'\["chapter",0,1\]', '["chapter",0,999]', "cannot be read"),
        (r'"texts":\["[^"]*"', '"texts":[[0]', "cannot be read"),
        (r'"texts":\["[^"]*"', '"texts":[[1,1]', "cannot be read"),
        (r'"chapters/"', '"https://example.org/"', "What it tells a reviewer"),
    ],
)
def test_a_reviewer_is_shown_the_texts_that_a_verdict_binds_to(
    forgery, pattern, replacement, message
):
    forgery.edit(REVIEW, f"(data-sheet.*?){pattern}", rf"\g<1>{replacement}")
    [(_, path, said), *_] = problems(forgery.seal())
    assert path == REVIEW and message in said
