"""`ground` writes the statement, the assertion and the topic map's entry."""

import shutil
import subprocess
import sys

import pytest

from anchorpress.support.source_date import today

from helpers.grounding import (
    CHAPTER,
    DISTILLATE,
    GATEHOUSE,
    HEADER,
    KEPT,
    LOG,
    add_source,
    at,
    errors,
    graph_of,
    ground,
    refusal,
    site_text,
)
from helpers.interrupted import assert_safe_to_interrupt
from helpers.reviewing import answers, book, judge
from helpers.vaults import files_of, nodes_of, run

FINDINGS, MAP = "40_output/01-findings.md", "30_assertions/MOC-Water.md"
CUT = "30_assertions/metering-cut-use"
LOOKED = at("We looked", FINDINGS)
WITHDRAWN = "- id: {}\n  by: Officer\n  date: 2026-03-01\n  reason: Consent.\n"


def test_the_ids_are_those_of_the_bundle(vault):
    done = ground(
        vault, "--assertion", "The log is at hand", *LOOKED, statement="It is kept.", expect=1
    )
    nodes = nodes_of(vault.build())
    assert done["statement"] == f"{DISTILLATE}#^s3"
    assert nodes[done["statement"]]["text"] == "It is kept."
    assert nodes[done["assertion"]]["title"] == "The log is at hand"
    assert vault.read(MAP).endswith("leaks-fell]]\n- [[30_assertions/the-log-is-at-hand]]\n")
    assert [(f["code"], f["path"]) for f in done["findings"]] == [("W-FIGURE", FINDINGS)]


@pytest.mark.parametrize(
    "typed",
    [f"[[{GATEHOUSE}|x]]", "meter-log#^a3", f"{LOG}.md#^a3", "Meter-Log#a3", "meter-log^a3", "^a3"],
)
def test_a_passage_may_be_named_in_short(vault, typed):
    assert ground(vault, passage=typed)["passage"] == GATEHOUSE


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("meter-lg#^a3", f"Did you mean {GATEHOUSE}?"),
        ("meter-log", "is a source, not a passage"),
        ("meter-log#^s1", f"give its passage, {LOG}#^a1"),
        ("metering-cut-use", "Give it as --assertion"),
        ("readings", "is of a dataset"),
        ("20_distillates/data/readings#^s1", "is of a dataset"),
        ("20_distillates/publications/guide", "is of a publication"),
        ("", "There is no passage"),
    ],
)
def test_what_is_no_passage_is_explained(vault, typed, said):
    assert said in refusal(vault, passage=typed)


@pytest.mark.parametrize(
    "words",
    [
        "See [[glossary/meter]] and ![[x.png]] and [a](b) ^s9",
        "%% no comment %% <!-- nor this --> {>> nor this <<}",
        "# no: heading #private `code` *x* _y_ ==z== ~~w~~ $a$ <b>c</b> &amp; #",
        "- one [^n] ^[aside] {{name}} a | b back\\",
        "publish:: false \"yes\": 'no' ---",
        "Журнал хранится в сторожке",
        "日志保存在门房。",
        "😀 👍",
    ],
)
def test_the_authors_words_stay_text(vault, words):
    done = ground(vault, statement=words, expect=None)
    graph = graph_of(vault)
    assert graph[done["statement"]].text == graph[done["assertion"]].title == words
    assert done["assertion"].isascii()
    assert not errors(vault)
    assert "W-PLACEHOLDER" not in vault.codes()
    assert ground(vault, statement=words, expect=None)["files"] == []


@pytest.mark.parametrize(
    ("words", "said"), [(" \n", "is empty"), ("a\x1b[0m", "control"), ("MOC: a map", "read back")]
)
def test_words_that_no_note_can_hold_are_refused(vault, words, said):
    assert said in refusal(vault, statement=words)


@pytest.mark.parametrize(
    "typed", [CUT, "metering-cut-use", f"[[{CUT}]]", "metering cut use on two sites."]
)
def test_an_assertion_gains_the_grounding(vault, typed):
    done = ground(vault, "--assertion", typed)
    assert done["assertion"] == CUT
    assert f'#^s1]]", "[[{DISTILLATE}#^s3]]"]\n' in vault.read(f"{CUT}.md")
    assert [each["path"] for each in done["files"]] == [f"{DISTILLATE}.md", f"{CUT}.md"]


@pytest.mark.parametrize(
    "typed",
    [
        "metering-cut-us",
        f"{CUT}x",
        "[[metering cut use]]",
        "metering-cut-use.",
        "metering cut-use",
        "glossary/meter",
    ],
)
def test_a_mistyped_id_is_no_claim(vault, typed):
    assert "is not the ID of one assertion" in refusal(vault, "--assertion", typed)


def test_a_name_is_free_in_any_case_of_letters(vault):
    assert ground(vault, "--assertion", "MOC water")["assertion"] == "30_assertions/moc-water-2"
    assert ground(vault, "--assertion", "Meter!")["assertion"] == "30_assertions/meter-2"


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("takedowns.yml", WITHDRAWN.format(f"{DISTILLATE}#^s3") + "  removed: true\n"),
        ("checks/old.jsonl", f'{{"id": "{DISTILLATE}#^s3", "verdict": "fully supports"}}\n'),
        ("knowledge/journal.md", "We dropped [[meter-log#^s3]].\n"),
        (f"{DISTILLATE}.md", None),
    ],
)
def test_an_id_that_is_still_named_is_not_used_again(vault, path, text):
    vault.write(path, text or vault.read(path) + "\n%% - Was so. ^s3 %%\n")
    assert ground(vault)["statement"] == f"{DISTILLATE}#^s4"


def test_a_source_gets_its_distillate_and_a_topic_its_map(vault):
    source = add_source(vault, "notes", "The gate is red. ^p1")
    done = ground(
        vault, "--topic", "Straßen & Tore", passage=f"{source}#^p1", statement="It is red."
    )
    assert [each["path"] for each in done["files"] if each["action"] == "created"] == [
        "20_distillates/documents/notes.md",
        "30_assertions/it-is-red.md",
        "30_assertions/MOC-Straßen-&-Tore.md",
    ]
    assert vault.findings() == []


def test_the_topic_is_the_only_one_at_hand(vault):
    source = add_source(vault, "notes", "The gate is red. ^p1")
    assert ground(vault, passage=f"{source}#^p1", statement="It is red.")["topic"] == "Water"
    assert ground(vault, "--topic", "Gates")["topic"] == "Gates"
    assert ground(vault, "--topic", "[[gates]]")["files"] == []
    assert ground(vault, statement="It is kept.")["topic"] == "Water"
    other = add_source(vault, "other", "The door is blue. ^p1")
    assert ground(vault, passage=f"{other}#^p1", statement="It is blue.")["topic"] == "General"
    assert "cannot name a topic" in refusal(vault, "--topic", "../Water")
    assert not errors(vault)


@pytest.mark.parametrize("date", ["2026-02-02", today()])
def test_no_status_outlasts_the_edit(vault, date):
    for path in (f"{DISTILLATE}.md", f"{CUT}.md"):
        vault.write(path, vault.read(path).replace("2026-02-02", date))
    done = ground(vault)
    assert [(each["note"], each["after"]) for each in done["lowered"]] == [
        (DISTILLATE, "grounded"),
        (CUT, "grounded"),
    ]
    assert f"updated: {today()}" in vault.read(f"{DISTILLATE}.md")
    assert "updated: 2026-01-05" in vault.read(f"{CUT}.md")
    assert not errors(vault)
    run("promote", vault.root, "--apply", expect=0)
    assert "status: grounded" in vault.read(f"{DISTILLATE}.md")


def test_a_statement_that_is_there_lowers_nothing(vault):
    words = "Use fell on both sites once they had meters."
    done = ground(vault, passage=f"{LOG}#^a1", statement=words)
    assert (done["statement"], done["lowered"]) == (f"{DISTILLATE}#^s1", [])


def test_a_review_of_the_new_pairs_restores_the_statuses(vault):
    book(vault, date=today())
    done = ground(vault, "--assertion", CUT)
    new = answers(vault, "--pending")
    assert [each["id"] for each in new] == [done["statement"], f"{CUT}<-{done['statement']}"]
    judge(vault, new, "--apply")
    run("promote", vault.root, "--apply", expect=0)
    graph = graph_of(vault)
    assert [graph.status(graph[name]) for name in (DISTILLATE, CUT)] == ["validated"] * 2


def test_stored_verdicts_stay_bound(example):
    before = graph_of(example).verdicts
    passage = "10_markdown/documents/leak-survey-2025"
    passage = graph_of(example).parts(passage)[0].id
    ground(
        example,
        "--assertion",
        "the-survey-found-61-leaks",
        passage=passage,
        statement="A survey ran.",
    )
    assert graph_of(example).verdicts == before
    assert not errors(example)


def test_a_wrong_figure_is_reported_and_can_be_replaced(vault):
    vault.edit(FINDINGS, "We looked at two sites.", "Crews logged 14 leaks.")
    start, flags = files_of(vault.root), at("Crews logged", FINDINGS)
    right = {"passage": f"{LOG}#^a2", "statement": "There were 14 leaks."}
    wrong = ground(vault, *flags, **right | {"statement": "There were 41 leaks."}, expect=1)
    assert [finding["code"] for finding in wrong["findings"]] == ["W-FIGURE", "W-FIGURE"]
    names = [wrong["statement"], wrong["assertion"]]
    assert ground(vault, *flags, **right)["leftovers"] == names

    flags += tuple(word for name in names for word in ("--replaces", name))
    arguments = "ground", vault.root, right["passage"], "--statement", right["statement"], *flags
    assert_safe_to_interrupt(vault, *arguments)
    assert not any(
        b"41" in data for path, data in files_of(vault.root).items() if data != start.get(path)
    )
    assert "Crews logged 14 leaks.[^6] Meters" in vault.read(FINDINGS)
    assert vault.codes() == {"W-STALE"}


def test_what_has_the_authors_own_text_is_never_deleted(vault):
    (vault.root / "glossary/meter.md").unlink()
    names = ("--replaces", CUT, "--replaces", f"{DISTILLATE}#^s1")
    done = ground(
        vault, *at("Meters cut", FINDINGS), *names, statement="Use fell.", passage=f"{LOG}#^a1"
    )
    assert [each["kept_because"] for each in done["replaced"]] == [
        "it has more than a title",
        f"{CUT} links to it",
    ]
    assert CUT not in vault.read(FINDINGS)
    assert not errors(vault)
    assert "no statement or assertion" in refusal(vault, "--replaces", "nothing-like-it")


def test_a_quotation_and_a_copy_are_compared(vault):
    vault.write(
        "00_sources/notes.txt", "The old gate by the road is 3 m wide and is painted red.\n"
    )
    source = add_source(
        vault, "notes", "The old gate by the road is 8 m wide and is painted red. ^p1"
    )
    vault.edit(f"{source}.md", "notes.pdf", "notes.txt")
    words = "It says “the gate is painted bright green”."
    done = ground(vault, passage=f"{source}#^p1", statement=words, expect=1)
    assert {finding["code"] for finding in done["findings"]} == {"W-DIFFERS", "W-QUOTE"}
    assert f"--supersedes {source}" in done["advice"][-1]


@pytest.mark.parametrize("name", [GATEHOUSE, LOG, DISTILLATE])
def test_nothing_new_rests_on_what_is_withdrawn(vault, name):
    vault.write("takedowns.yml", WITHDRAWN.format(name))
    assert "takedowns.yml withdraws" in refusal(vault)


def test_a_superseded_source_names_its_successor(example):
    output = refusal(example, passage="meter-test-report#^a4")
    assert "nearest passage is 10_markdown/documents/meter-test-report-2026-01-19#^b5" in output


def test_a_confidential_statement_does_not_become_a_title(vault):
    secret = "The zanzibar valve was left open by the night crew for the whole of last winter."
    source = add_source(vault, "notes", f"# Quokka\n\n{secret} ^p1", "confidential: true\n")
    own = {"passage": f"{source}#^p1", "statement": "The zanzibar valve was open."}
    assert "Give --assertion" in refusal(vault, **own)
    assert "E-DISCLOSURE" in refusal(vault, "--assertion", secret, **own)
    ground(vault, "--assertion", "A valve was open", **own)
    text = site_text(vault.build()).lower()
    assert "a valve was open" in text
    assert "zanzibar" not in text
    assert "quokka" not in text


@pytest.mark.parametrize("field", ["audience: [board]\n", "publish: false\n", "draft: true\n"])
def test_an_assertion_is_restricted_as_its_source_is(vault, field):
    vault.write("anchorpress.yml", "audiences: {board: The board}\n")
    source = add_source(vault, "notes", "The zanzibar valve was open. ^p1", field)
    own = {"passage": f"{source}#^p1", "statement": "Zanzibar was open."}
    assert "E-AUDIENCE" in refusal(vault, *LOOKED, **own)
    ground(vault, **own)
    ground(vault, "--topic", "Quokka", "--assertion", "Zanzibar leaked", **own)
    assert "would publish 30_assertions/MOC-Quokka" in refusal(vault, "--topic", "Quokka")
    text = site_text(vault.build()).lower()
    assert "zanzibar" not in text
    assert "quokka" not in text


def test_the_default_topic_may_list_restricted_and_public_assertions(vault):
    vault.write("30_assertions/MOC-Gates.md", vault.read(MAP).replace("Water", "Gates"))
    for name, field in (("closed", "publish: false\n"), ("open", "")):
        source = add_source(vault, name, "It is so. ^p1", field)
        assert (
            ground(vault, passage=f"{source}#^p1", statement=f"A {name}ish gate.")["topic"]
            == "General"
        )
    text = site_text(vault.build())
    assert ("closedish" in text, "openish" in text) == (False, True)


def test_citing_one_side_of_a_dispute_is_reported(vault):
    vault.write(CHAPTER, f"{HEADER}Leaks rose.\n")
    done = ground(vault, "--assertion", "leaks-rose", *at("leaks rose"))
    assert [finding["code"] for finding in done["findings"]] == ["W-CONTESTED"]


def test_a_note_that_cannot_be_read_is_not_edited(vault):
    vault.append(f"{CUT}.md", "\0")
    assert "no safe place" in refusal(vault, "--assertion", CUT)


def test_old_errors_do_not_stop_it_and_no_script_runs(vault):
    vault.write("30_assertions/broken.md", "---\ntype: [\n---\n")
    vault.write("tools/analysis/total.py", "open('ran', 'w')\n")
    ground(vault)
    assert not (vault.root / "ran").exists()


def test_a_read_only_note_above_stops_it(vault):
    (vault.root / f"{CUT}.md").chmod(0o444)
    assert "read-only" in refusal(vault)


def test_each_files_manner_is_kept(vault):
    def saved(text):
        text = text.replace("\n- ", "\n*\t").rstrip("\n")
        return ("\ufeff" + text.replace("\n", "\r\n")).encode()

    plain = type(vault)(shutil.copytree(vault.root, vault.root.with_name("plain")))
    paths = (f"{DISTILLATE}.md", f"{CUT}.md", MAP, FINDINGS)
    for path in paths:
        vault.write(path, saved(vault.read(path)))
    for each in (vault, plain):
        ground(each, *at("Meters cut", FINDINGS))
    for path in paths:
        assert (vault.root / path).read_bytes() == saved(plain.read(path))


@pytest.mark.parametrize("flags", [("--topic", "Gates"), ("--assertion", CUT), ()])
def test_it_is_safe_to_interrupt(vault, flags):
    passage = f"{add_source(vault, 'notes', 'It is kept. ^p1')}#^p1" if flags else GATEHOUSE
    flags += at("Meters cut", FINDINGS)
    assert_safe_to_interrupt(vault, "ground", vault.root, passage, "--statement", KEPT, *flags)


def test_runs_at_once_lose_nothing(vault):
    command = [sys.executable, "-m", "anchorpress", "ground", vault.root, GATEHOUSE, "--statement"]
    words = ["It is kept.", "It is stored.", "It is at hand."]
    runs = [subprocess.Popen([*command, each], stdout=subprocess.DEVNULL) for each in words]
    assert [each.wait() for each in runs] == [0, 0, 0]
    assert sorted(node.text for node in graph_of(vault).above(GATEHOUSE)) == sorted(words)
    assert not errors(vault)


def test_one_wrong_figure_and_one_deletion_are_each_told_once(vault):
    vault.edit(FINDINGS, "We looked at two sites.", "Crews logged 41 leaks.")
    command = "ground", vault.root, f"{LOG}#^a2", *at("Crews logged", FINDINGS), "--statement"
    output = run(*command, "There were 41 leaks.", expect=1).output
    wrong = "30_assertions/there-were-41-leaks"
    assert output.count("W-FIGURE") == 1
    title = (vault.root / f"{wrong}.md").read_text("utf-8").partition("\n# ")[0].count("\n") + 2
    assert f"also in {wrong}.md:{title}, {FINDINGS}:" in output
    assert run(*command, "There were 14 leaks.", "--replaces", wrong).output.count(wrong) == 1


def test_a_replaced_assertion_with_further_groundings_is_kept(vault):
    old = ground(vault)["assertion"]
    ground(vault, "--assertion", old, passage=f"{LOG}#^a2", statement="Leaks are logged.")
    done = ground(vault, "--assertion", "A log is kept", "--replaces", old)
    assert done["replaced"] == [{"id": old, "kept_because": "it rests on several statements"}]


def test_that_a_new_footnote_lacks_a_review_is_no_finding(example):
    example.edit("40_output/01-how-much-is-lost.md", "Closing that", "It matters. Closing that")
    flags = at("It matters", "01-how-much-is-lost")
    done = ground(example, *flags, passage="leak-survey-2025#o2", statement="A repeat is due.")
    assert done["findings"] == []
    assert "N-CHANGED" in example.codes()


def test_an_old_doubt_in_an_assertions_own_paragraph_does_not_fail_a_sound_grounding(vault):
    vault.append(f"{CUT}.md", "\nThat is 77 days of supply.\n")
    done = ground(vault, "--assertion", CUT, passage=f"{LOG}#^a1", statement="Use fell.")
    assert ([f["code"] for f in done["findings"]], done["advice"]) == (["W-FIGURE"], [])
    assert ground(vault, passage=f"{LOG}#^a1", statement="Use fell.")["leftovers"] == []


def test_no_new_topic_is_made_for_a_distillate_that_has_several(vault):
    ground(vault, "--topic", "Gates")
    vault.edit(f"{DISTILLATE}.md", '["[[Water]]"]', '["[[Water]]", "[[Gates]]"]')
    assert ground(vault, statement="It is kept.")["topic"] == "Water"
