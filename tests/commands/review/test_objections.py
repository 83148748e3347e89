"""Which verdict stands, and what an open objection holds down."""

import itertools
import json
import shutil

import pytest

from anchorpress.emit.bundle import build_id
from anchorpress.project.options import BuildOptions

from helpers.leaks import found_in, marker
from helpers.reviewing import CHAPTER, CUT, LOG, PASS, PASSAGES, ROSE, answers, book, judge
from helpers.signed import (
    ANNUAL,
    AUDITOR,
    MODEL,
    SECOND,
    declare,
    edition_of,
    give,
    rename,
    sign,
    standing,
)
from helpers.vaults import Vault, bundle_of, files_of, make_edition, nodes_of, run

SENTENCE = "Meters cut use on both."
DOWN, RECORDED = ("grounded", None), ("verified", "recorded")


def citations(site):
    return {node["text"]: node for node in nodes_of(site).values() if node["kind"] == "citation"}


def queries(node):
    return [reason for reason in node.get("reasons", []) if "query" in reason]


def verdicts(vault, pair=f"{LOG}#^s1"):
    own = (v for v in edition_of(vault).verdicts[pair] if v.reviewer_kind == "person")
    return [(verdict.verdict, verdict.history) for verdict in own]


@pytest.mark.parametrize("reviewer", [AUDITOR, SECOND, MODEL])
@pytest.mark.parametrize(
    ("pair", "held"),
    [(f"{LOG}#^s1", [LOG, CUT, CHAPTER]), (CUT, [CUT, CHAPTER]), (SENTENCE, [CHAPTER])],
)
@pytest.mark.slow
def test_an_objection_holds_down_all_that_rests_on_its_pair(vault, pair, held, reviewer):
    declare(vault)
    give(vault, pair, "contradicts", **reviewer)
    site = vault.build()
    nodes, cited = nodes_of(site), citations(site)
    assert [note for note in (LOG, CUT, ANNUAL, CHAPTER) if queries(nodes[note])] == held
    for note in held:
        assert (nodes[note]["status"], nodes[note]["declared_status"]) == ("grounded", "verified")
    assert cited[SENTENCE]["status"] == "grounded"
    assert [(q["query"], q["detail"]) for q in queries(cited[SENTENCE])] == [
        ("W-OBJECTION", "contradicts")
    ]
    assert cited["Together they drew 310 m³."]["status"] == "verified"
    assert vault.codes() == {"W-OBJECTION"}
    run("check", vault.root, "--strict", expect=1)
    assert "not ready" in run("check", vault.root, "--chapter", CHAPTER, expect=1).stdout
    assert CHAPTER not in make_edition(vault.root, BuildOptions(min_status="validated")).nodes


def test_what_rests_on_another_statement_of_the_note_is_lowered_but_not_queried(vault):
    declare(vault)
    give(vault, f"{LOG}#^s2", "overreaches", **AUDITOR)
    edition = edition_of(vault)
    assert standing(vault, CUT, CHAPTER) == [DOWN, DOWN]
    assert [edition[note].queried for note in (LOG, ROSE, CUT, CHAPTER)] == [1, 1, 0, 0]
    assert [(r.code, r.node) for r in edition[CUT].status_info.reasons] == [("lower-anchor", LOG)]
    assert edition.status(edition[ROSE]) == "contested"


@pytest.mark.parametrize("backwards", [False, True])
@pytest.mark.parametrize(("first", "last"), [(PASS, "contradicts"), ("contradicts", PASS)])
@pytest.mark.parametrize(
    "moments",
    [
        ({"date": "2026-03-02"}, {"date": "2026-03-03"}),
        ({"recorded_at": "2026-03-02T09:00:00Z"}, {"recorded_at": "2026-03-02T09:00:00.250Z"}),
        ({"recorded_at": "2026-03-02T12:00:00+05:00"}, {"recorded_at": "2026-03-02T08:00:00Z"}),
    ],
)
@pytest.mark.slow
def test_the_latest_verdict_stands_whichever_was_booked_first(
    vault, moments, first, last, backwards
):
    declare(vault)
    given = [(first, moments[0]), (last, moments[1] | {"reviewer": "the  Auditor"})]
    for verdict, fields in given[::-1] if backwards else given:
        give(vault, f"{LOG}#^s1", verdict, **AUDITOR | fields)
    assert verdicts(vault) == [(first, True), (last, False)]
    assert vault.codes() == (set() if last == PASS else {"W-OBJECTION"})


@pytest.mark.parametrize("timed", [{}, {"recorded_at": "2026-03-02T09:00:00Z"}])
def test_without_a_time_the_last_booked_verdict_of_a_day_stands(vault, timed):
    declare(vault)
    steps = [(PASS, timed, ()), ("contradicts", {}, ("--date", "2026-03-02")), (PASS, {}, ())]
    for verdict, fields, flags in [*steps, ("contradicts", {}, ())]:
        give(vault, f"{LOG}#^s1", verdict, *flags, **AUDITOR | fields)
        assert verdicts(vault)[-1] == (verdict, False)


def test_a_correction_leaves_the_pair_unreviewed_and_a_pass_closes_it(vault):
    sign(vault)
    give(vault, f"{LOG}#^s1", "overreaches", **AUDITOR)
    vault.edit(f"{LOG}.md", "Use fell on both", "Logged use fell on both")
    assert (vault.codes(), standing(vault, CHAPTER)) == ({"N-CHANGED"}, DOWN)
    book(vault, "--pending", date="2026-03-03", **MODEL)
    book(vault, date="2026-03-04", **AUDITOR)
    assert (vault.codes(), standing(vault, CHAPTER)) == (set(), RECORDED)
    assert verdicts(vault) == [(PASS, True), ("overreaches", True), (PASS, False)]


@pytest.mark.parametrize(
    ("objector", "passer", "closed"),
    [
        (MODEL, AUDITOR, True),
        (MODEL, MODEL | {"reviewer": "Another model"}, False),
        (AUDITOR, MODEL, False),
        (AUDITOR, SECOND, False),
        (AUDITOR, MODEL | {"reviewer": "The auditor"}, False),
    ],
)
def test_who_can_close_an_objection(vault, objector, passer, closed):
    declare(vault)
    give(vault, CUT, "overreaches", **objector)
    give(vault, CUT, PASS, date="2026-03-03", **passer)
    assert standing(vault, CHAPTER)[0] == ("verified" if closed else "grounded")


@pytest.mark.parametrize(
    "batches",
    [
        [(PASS, AUDITOR), (PASS, SECOND)],
        [(PASS, MODEL), ("contradicts", AUDITOR)],
        [(PASS, AUDITOR), ("contradicts", SECOND)],
        [(PASS, AUDITOR), ("contradicts", AUDITOR)],
        [("overreaches", MODEL), (PASS, AUDITOR)],
        [(PASS, MODEL), ("contradicts", AUDITOR), (PASS, AUDITOR)],
    ],
)
@pytest.mark.parametrize("by_option", [False, True])
@pytest.mark.slow
def test_the_order_of_booking_changes_nothing(vault, tmp_path, batches, by_option):
    every = answers(vault) + answers(vault, "--scope", "chapter")
    bundles = set()
    for number, order in enumerate(itertools.permutations(enumerate(batches, 1))):
        copy = Vault(shutil.copytree(vault.root, tmp_path / str(number) / "vault"))
        for day, (verdict, reviewer) in order:
            date = f"2026-03-0{day}"
            given = [answer | reviewer | {"verdict": verdict, "date": date} for answer in every]
            judge(copy, given, "--apply", *(["--date", date] * by_option))
        bundles.add(build_id(edition_of(copy)))
    assert len(bundles) == 1


def waive(vault, **fields):
    waiver = {"code": "W-OBJECTION", "reason": "The log names both sites."} | fields
    vault.write("anchorpress.yml", json.dumps({"allow": [waiver]}))


def test_a_waiver_closes_a_models_objection_and_shows_its_reason(vault):
    declare(vault)
    give(vault, f"{LOG}#^s1", "overreaches", **MODEL)
    waive(vault, path=LOG)
    run("check", vault.root, "--strict", expect=0)
    sentence = citations(vault.build())[SENTENCE]
    assert (sentence["status"], sentence["basis"]) == ("verified", "declared")
    assert [(r["code"], r["reply"]) for r in sentence["reasons"]] == [
        ("waived", "The log names both sites.")
    ]
    assert [
        v["history"] for e in bundle_of(vault.site)["edges"] for v in e.get("verdicts", [])
    ] == [True]


def test_a_waiver_only_replies_to_a_persons_objection(vault):
    declare(vault)
    give(vault, f"{LOG}#^s1", "overreaches", **AUDITOR)
    waive(vault)
    run("check", vault.root, "--strict", expect=0)
    sentence = citations(vault.build())[SENTENCE]
    assert sentence["status"] == "grounded"
    assert [query["reply"] for query in queries(sentence)] == ["The log names both sites."]


@pytest.mark.parametrize("text", ["s2", "^s2", "More leaks were logged in 2025 than in 2024."])
def test_a_waivers_text_narrows_it(vault, text):
    book(vault, "--path", LOG, verdict="overreaches", **MODEL)
    waive(vault, path=LOG, text=text)
    (finding,) = vault.findings()
    assert f"{LOG}#^s1" in finding["message"]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"text": None}, "`text` has no value"),
        ({"code": "W-STALE", "text": "x"}, "takes no `text`"),
    ],
)
def test_a_text_that_would_narrow_nothing_is_refused(vault, fields, message):
    waive(vault, **fields)
    assert message in run("check", vault.root, expect=2).stderr


@pytest.mark.parametrize(
    ("pair", "old", "new"),
    [
        (f"{LOG}#^s1", LOG, "20_distillates/documents/log"),
        (f"{LOG}#^s1", PASSAGES[:-3], "10_markdown/documents/log"),
        (CUT, CUT, "30_assertions/use-fell"),
        (CUT, LOG, "20_distillates/documents/log"),
        (SENTENCE, CUT, "30_assertions/use-fell"),
        (SENTENCE, CHAPTER, "40_output/02-results"),
    ],
)
@pytest.mark.slow
def test_an_objection_follows_a_rename_and_can_still_be_closed(vault, pair, old, new):
    sign(vault)
    give(vault, pair, "contradicts", **AUDITOR)
    rename(vault, old, new)
    chapter = new if old == CHAPTER else CHAPTER
    assert (vault.codes(), standing(vault, chapter)) == ({"W-OBJECTION"}, DOWN)
    give(vault, pair.replace(old, new), PASS, date="2026-03-03", **AUDITOR)
    assert (vault.codes(), standing(vault, chapter)) == (set(), RECORDED)


def test_a_pass_that_is_dated_in_the_future_closes_nothing(vault):
    declare(vault)
    give(vault, CUT, "contradicts", **AUDITOR)
    give(vault, CUT, PASS, date="2026-03-03", **AUDITOR)
    last = sorted((vault.root / "checks").iterdir())[-1]
    last.write_bytes(last.read_bytes().replace(b"2026-03-03", b"2926-03-03"))
    assert vault.codes() == {"W-OBJECTION", "N-RECORD"}
    before = files_of(vault.root)
    judge(vault, answers(vault), "--apply", "--date", "2926-03-03", expect=2)
    assert files_of(vault.root) == before


def test_an_objection_to_a_restricted_note_shows_only_that_it_is_open(vault):
    name, reply = marker("name"), marker("reply")
    vault.edit(f"{LOG}.md", "status:", "audience: [board]\nstatus:")
    vault.write(
        f"{CHAPTER}.md",
        vault.read(f"{CHAPTER}.md").replace("status:", "audience: [board]\nstatus:"),
    )
    give_hidden = answers(
        vault, "--path", LOG, verdict="contradicts", **AUDITOR | {"reviewer": name}
    )
    waiver = {"code": "W-OBJECTION", "reason": reply}
    vault.write("anchorpress.yml", json.dumps({"audiences": {"board": "B"}, "allow": [waiver]}))
    judge(vault, give_hidden, "--apply")
    site = vault.build()
    assert nodes_of(site)[CUT]["status"] == "grounded"
    assert queries(nodes_of(site)[CUT]) == [{"code": "adverse-verdict", "query": "W-OBJECTION"}]
    assert (found_in(site, [name, reply]), bundle_of(site)["waivers"]) == ({}, [])


def test_judge_names_an_objection_that_a_person_has_overruled(vault):
    give(vault, CUT, PASS, **AUDITOR)
    output = give(vault, CUT, "overreaches", date="2026-03-03", **MODEL)
    assert "overreaches (A model, machine, 2026-03-03), overruled by a person's pass" in output


def test_judge_names_an_objection_that_its_reviewer_has_replaced(vault):
    give(vault, CUT, PASS, date="2026-03-03", **AUDITOR)
    assert "replaced by their later verdict" in give(vault, CUT, "contradicts", **AUDITOR)


def test_findings_on_an_assertions_review_point_at_its_words(vault):
    def lines_of(code):
        lines = vault.read(f"{CUT}.md").splitlines()
        return [lines[f["line"] - 1] for f in vault.findings() if f["code"] == code]

    give(vault, CUT, "contradicts", **AUDITOR)
    assert lines_of("W-OBJECTION") == ["Both sites used less water after meters were fitted."]
    give(vault, CUT, PASS, date="2026-03-03", **AUDITOR)
    vault.edit(f"{CUT}.md", "less water", "far less water")
    assert lines_of("N-CHANGED") == ["Both sites used far less water after meters were fitted."]
