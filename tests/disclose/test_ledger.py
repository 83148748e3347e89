"""A withdrawal either stops the build or removes its text and all that belongs to it."""

import datetime
import json

import pytest

from helpers import habits
from helpers.leaks import found_in, marker
from helpers.specimens import CHAPTER, DISTILLATE, MAP, SETTINGS, SOURCE, TERM, VERIFIED
from helpers.vaults import nodes_of, run

pytestmark = pytest.mark.slow

LOG, STATEMENTS = SOURCE[:-3], DISTILLATE[:-3]
SECRET, KEPT = marker("secret"), marker("kept")
ENTRY = {"by": "Editor", "date": "2026-03-01", "reason": "Asked."}


def ledger(vault, *entries):
    vault.write("takedowns.yml", "".join(f"- {json.dumps(ENTRY | entry)}\n" for entry in entries))


def refusal(vault):
    output = run("build", vault.root, "-o", vault.site, "--draft", expect=2).output
    assert not vault.site.exists()
    return output


@pytest.mark.parametrize("removed", [False, True])
@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *(
            (typed, f"{LOG}#^a2")
            for typed in (
                "meter-log#^a2",
                "log#^a2",
                "Meter log#^a2",
                "^a2",
                "[[documents/meter-log#^a2|the leaks]]",
                f"{LOG.upper()}#^A2",
                f"{LOG}#a2",
                f"{LOG}^a2",
                f"{LOG}#Leaks#^a2",
                f"{LOG}#^a02",
                f"{LOG}#^2a",
                f"{LOG}#^a22",
                f"{LOG}#^a2-a3",
                f"{LOG}#^a2 (the leaks)",
                f"/home/me/vault/{LOG}.md#^a2",
                "10_markdown/meter-lgo#^a2",
                f"{STATEMENTS}#^a2",
                "sources/documents/meter-log.html#a2",
            )
        ),
        (f"{LOG}#Leaks", LOG),
        ("00_sources/meter-log.pdf", LOG),
        ("10_markdown/documents/", LOG),
        ("10_markdown/documents/m*", LOG),
        ("Metering cut use on two sites", VERIFIED[:-3]),
        ("guide2024", "references/guide2024"),
        (f"{CHAPTER[:-3]}#^1", CHAPTER[:-3]),
    ],
)
def test_an_id_close_to_one_that_exists_is_refused(vault, typed, meant, removed):
    ledger(vault, {"id": typed, "removed": removed})
    advice = refusal(vault).partition("Did you mean ")[2]
    assert meant in advice.strip().removesuffix("?").split(" or ")


def test_the_error_never_advises_removed_and_a_renamed_note_is_found_by_its_block(vault):
    ledger(vault, {"id": "10_markdown/documents/porter#^a2"})
    assert "removed" not in refusal(vault)
    vault.edit(SOURCE, "^a3", "^k3x9qz")
    ledger(vault, {"id": "10_markdown/documents/porter#^k3x9qz", "removed": True})
    assert f"{LOG}#^k3x9qz" in refusal(vault)


@pytest.mark.parametrize(
    "deleted", ["10_markdown/documents/porter", "10_markdown/documents/porter#^a1", f"{LOG}#^a4"]
)
def test_removed_covers_what_has_really_been_deleted(vault, deleted):
    ledger(vault, {"id": deleted, "removed": True})
    assert vault.codes() == set()


@pytest.mark.parametrize("block", ["", "#^a2"])
def test_after_a_renaming_the_advice_leads_to_the_source_and_not_to_its_namesake(vault, block):
    renamed = "10_markdown/documents/site-diary"
    (vault.root / SOURCE).rename(vault.root / f"{renamed}.md")
    vault.write(DISTILLATE, vault.read(DISTILLATE).replace(LOG, renamed))
    ledger(vault, {"id": LOG + block, "removed": True})
    assert f"Did you mean {renamed}{block}" in refusal(vault)


def test_a_deleted_source_may_leave_its_distillate_behind_which_is_withdrawn_too(vault):
    (vault.root / SOURCE).unlink()
    ledger(vault, {"id": LOG, "removed": True})
    assert nodes_of(vault.build("--draft"))[STATEMENTS]["withheld"] == "withdrawn"


def test_footnotes_in_a_range_and_on_consecutive_lines_are_withdrawn_with_their_passage(vault):
    vault.edit(SOURCE, "before. ^a2", "before.<sup>2–4</sup> ^a2")
    vault.append(SOURCE, f"\n<sup>1</sup> One.\n<sup>3</sup> {SECRET}\n\n<sup>5</sup> {KEPT}\n")
    vault.write(SETTINGS, "sources: full\n")
    ledger(vault, {"id": f"{LOG}#^a2"})
    assert found_in(vault.build(), [SECRET, KEPT]).keys() == {KEPT}


@pytest.mark.parametrize("slip", ["#^s9", ""])
def test_a_typo_in_a_link_to_a_withdrawn_note_does_not_call_it_deleted(vault, slip):
    vault.edit(VERIFIED, "meter-log#^s1", f"meter-log{slip}")
    ledger(vault, {"id": STATEMENTS})
    (message,) = (f["message"] for f in vault.findings() if f["code"] == "E-ANCHOR")
    assert ("has no block ^s9" if slip else "names no statement") in message


def test_the_statement_on_a_deleted_passage_is_withdrawn_too(vault):
    vault.edit(SOURCE, " ^a2", "")
    vault.edit(DISTILLATE, "More leaks", SECRET)
    ledger(vault, {"id": f"{LOG}#^a2", "removed": True})
    assert found_in(vault.build("--draft"), [SECRET]) == {}
    fixes = [finding["fix"] for finding in vault.findings() if finding["code"] == "E-ANCHOR"]
    assert fixes == ["Delete what was based on it."]


@pytest.mark.parametrize(
    ("days", "epoch", "lifts"), [(1, "", True), (3, "", False), (3650, "", False), (0, "0", False)]
)
def test_a_revocation_in_the_future_is_refused(vault, monkeypatch, days, epoch, lifts):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", epoch)
    date = str(datetime.date.today() + datetime.timedelta(days))
    ledger(vault, {"id": TERM, "date": "2020-01-01"}, {"revokes": TERM, "date": date})
    if lifts:
        assert "text" in nodes_of(vault.build())[TERM[:-3]]
    else:
        assert "is in the future" in refusal(vault)


def test_a_withdrawal_in_the_future_takes_effect_at_once(vault):
    ledger(vault, {"id": TERM, "date": "2999-01-01"})
    assert nodes_of(vault.build())[TERM[:-3]]["withheld"] == "withdrawn"


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        ({"revokes": TERM, "date": "2026-02-01"}, "dated before the withdrawal"),
        ({"revokes": TERM, "id": LOG}, "both `id` and `revokes`"),
    ],
)
def test_an_unclear_revocation_is_refused(vault, second, cause):
    ledger(vault, {"id": TERM}, second)
    assert cause in refusal(vault)


@pytest.mark.parametrize(
    "name",
    [
        *("take-downs.yml", ".takedowns.yml", "takedowns.json", "takedowns.md", "Takedowns.YML"),
        *("takedowns-2026.yml", "withdrawals.yml", "checks/takedowns.yml", "takedowns 2.yml"),
        *(".anchorpress.yml", "anchorpres.yml", "anchorpress.yml.txt"),
    ],
)
def test_a_control_file_that_would_go_unread_is_refused(vault, name):
    vault.write(name, "")
    assert f"{name} looks like" in refusal(vault)


def test_no_advice_overwrites_the_real_ledger_and_its_neighbours_pass(vault):
    ledger(vault, {"id": TERM})
    for name in (
        "takedowns.md",
        "takedowns.yml.bak",
        "anchorpress.board.yml",
        "anchorpress-de.yml",
    ):
        vault.write(name, "")
    vault.write("samples/one/takedowns.yml", "")
    vault.write("samples/one/40_output/01.md", "")
    assert vault.codes() == set()
    vault.write("takedowns.yaml", "")
    assert "Merge it into takedowns.yml" in refusal(vault)


@pytest.mark.parametrize(
    ("mark", "footnote"), [*habits.FOOTNOTES, ("^{}^", "^{}^ {}"), ("[^{}]", "[^{}]: {} ^f1")]
)
def test_a_passage_is_withdrawn_with_its_footnote(vault, mark, footnote):
    vault.edit(SOURCE, "before. ^a2", f"in 2024{mark.format(1)} ^a2")
    vault.edit(SOURCE, "gatehouse. ^a3", f"gatehouse.{mark.format(2)} ^a3")
    kept = footnote.format(2, KEPT).replace("^f1", "^f2")
    vault.append(SOURCE, f"\n{footnote.format(1, SECRET)}\n\n{kept}\n")
    vault.write(SETTINGS, "sources: full\n")
    ledger(vault, {"id": f"{LOG}#^a2"})
    assert found_in(vault.build(), [SECRET, KEPT]).keys() == {KEPT}


def test_a_footnote_is_withdrawn_with_its_own_footnote_and_the_statement_on_it(vault):
    vault.edit(SOURCE, "^a3", "[^a] ^a3")
    vault.append(SOURCE, f"\n[^a]: See[^b].\n\n[^b]: {SECRET} ^f1\n")
    vault.edit(DISTILLATE, "^s2\n", f"^s2\n- {SECRET} [[{LOG}#^f1]] ^s3\n")
    vault.write(SETTINGS, "sources: full\n")
    ledger(vault, {"id": f"{LOG}#^a3"})
    assert found_in(vault.build(), [SECRET]) == {}


@pytest.mark.parametrize(
    ("path", "text", "withdrawn"),
    [
        (DISTILLATE, f"\n## Terms\n\n- **Leak**: {{}} [[{LOG}#^a2]]\n- {KEPT}\n", f"{LOG}#^a2"),
        (DISTILLATE, f"\n| a | b |\n|-|-|\n| {{}} | [[{LOG}#^a2]] |\n| {KEPT} | |\n", f"{LOG}#^a2"),
        (DISTILLATE, f"\nSo.[^1] [[{LOG}#^a2]]\n\n[^1]: {{}}\n\n{KEPT}\n", f"{LOG}#^a2"),
        (
            DISTILLATE,
            f"\n## Core statements\n\n- So.[^1] [[{LOG}#^a3]] ^s3\n"
            f"\n## More\n\n{KEPT}\n\n[^1]: {{}}\n",
            f"{LOG}#^a3",
        ),
        (VERIFIED, f"\n## Support\n\n- [[{STATEMENTS}#^s1]], {{}}\n- {KEPT}\n", f"{LOG}#^a1"),
        (CHAPTER, f"\n> {{}} [[{LOG}#^a3|{SECRET}]]\n\n{KEPT}\n", f"{LOG}#^a3"),
        (MAP, f"- [[{VERIFIED[:-3]}]]: {{}}\n- {KEPT}\n", VERIFIED),
    ],
    ids=["term", "row", "its footnote", "statement's footnote", "support", "quotation", "topic"],
)
def test_what_is_drawn_from_a_withdrawn_text_is_withdrawn_too(vault, path, text, withdrawn):
    vault.append(path, text.format(SECRET))
    ledger(vault, {"id": withdrawn})
    assert found_in(vault.build(), [SECRET, KEPT]).keys() == {KEPT}
    run("verify", vault.site, expect=0)


@pytest.mark.parametrize("rule", ["confidential: true", "audience: [board]", "withdrawn"])
def test_a_glossary_entry_is_withdrawn_with_the_passage_that_it_is_anchored_in(vault, rule):
    vault.write(SETTINGS, "audiences: {board: The board}\n")
    vault.edit(TERM, "A device", f"{SECRET} [[{LOG}#^a3]].\n\n{SECRET}")
    if rule == "withdrawn":
        ledger(vault, {"id": f"{LOG}#^a3"})
    else:
        vault.edit(SOURCE, "created:", f"{rule}\ncreated:")
        assert vault.codes() == {"N-WITHHELD"}
    assert found_in(vault.build(), [SECRET]) == {}
    vault.append(SETTINGS, f"release: [{TERM}]\n")
    assert bool(found_in(vault.build(), [SECRET])) == (rule == "confidential: true")
