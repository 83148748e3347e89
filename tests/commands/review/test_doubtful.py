"""`--doubtful` selects the pairs that the tracing doubts, and tells the reviewer nothing of it."""

import sys

import pytest

from helpers.doubts import plant_doubts, plant_negation, queried
from helpers.reviewing import CHAPTER, CUT, LOG, book, kept, prompts
from helpers.signed import AUDITOR, MODEL
from helpers.tampering import Forgery, problems
from helpers.vaults import run


def notes(vault, *flags):
    return sorted(prompt["note"] for prompt in prompts(vault, "--doubtful", *flags))


def test_it_takes_every_scope_unless_one_is_named(vault):
    plant_doubts(vault)
    assert notes(vault) == [LOG, CUT, CHAPTER]
    assert notes(vault, "--scope", "all") == [LOG, CUT]
    assert notes(vault, "--path", "40_") == [CHAPTER]


def test_it_takes_the_very_pair_of_a_negation(vault):
    plant_negation(vault)
    assert "N-NEGATION" in vault.codes()
    assert [prompt["id"] for prompt in prompts(vault, "--doubtful")] == [f"{LOG}#^s2"]


def test_a_waived_query_is_no_doubt(vault):
    plant_doubts(vault)
    vault.write("anchorpress.yml", f"allow:\n- {{code: W-FIGURE, path: {CUT}, reason: Known.}}\n")
    assert notes(vault) == [LOG, CHAPTER]


def test_without_a_doubt_it_says_so(vault):
    result = run("review", "emit", vault.root, "--doubtful", "--out", "-", expect=1)
    assert result.stdout == "No doubtful pair is selected.\n"


def test_a_prompt_is_the_same_whether_or_not_its_pair_is_in_doubt(vault):
    plant_doubts(vault)
    doubted = prompts(vault, "--doubtful")
    waivers = "".join(f"- {{code: {code}, reason: Known.}}\n" for code in ("W-FIGURE", "W-QUOTE"))
    vault.write("anchorpress.yml", f"allow:\n{waivers}")
    assert queried(vault) == []
    every = prompts(vault) + prompts(vault, "--scope", "chapter")
    assert len(doubted) == 3 and all(prompt in every for prompt in doubted)


def test_run_asks_about_those_pairs_alone_and_a_model_closes_nothing(vault, tmp_path):
    plant_doubts(vault)
    before = queried(vault)
    script = tmp_path / "agree.py"
    script.write_text("import sys\nsys.stdin.buffer.read()\nprint('fully supports')\n")
    command = f'"{sys.executable}" "{script}"'
    run("review", "run", vault.root, "--doubtful", "--command", command, "--apply", expect=0)
    assert len(kept(vault)) == 3
    assert queried(vault) == before and len(before) == 4


def test_a_person_closes_them(vault):
    plant_doubts(vault)
    book(vault, "--doubtful", **MODEL)
    book(vault, "--doubtful", **AUDITOR)
    assert queried(vault) == []


@pytest.mark.parametrize(
    ("pattern", "replacement", "message"),
    [
        ('"47%","missing"', '"47%","found"', "figures and quotations"),
        (r"null,false,true,\[\]", "null,false,false,[]", "figures and quotations"),
        (
            r',\["quote",[^]]*\],null,false,true,\[\]\]',
            "",
            "figures and quotations",
        ),
        (r'("#\^a1","passage".*?true,)\[\d+\]', r"\g<2>[1]", "figures and quotations"),
        (r'(\["source",\d+,\d+,\[\],)true', r"\g<2>false", "negation"),
    ],
)
def test_verify_holds_the_page_to_the_bundle(vault, tmp_path, pattern, replacement, message):
    plant_doubts(vault)
    plant_negation(vault)
    site = vault.build("--no-computations")
    assert problems(site) == []
    forgery = Forgery(site, tmp_path / "forged")
    page = "chapters/01-findings.review.html"
    forgery.edit(page, f"(data-sheet.*?){pattern}", rf"\g<1>{replacement}")
    [(_, path, said), *_] = problems(forgery.seal())
    assert path == page and message in said
