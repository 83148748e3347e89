"""`find` searches the vault itself, and gives IDs that other commands take."""

import json
import shlex
import sys
from pathlib import Path

import pytest

from helpers.vaults import EXAMPLE, PROJECT, files_of, nodes_of, run

LOG, CHAPTER = "10_markdown/documents/meter-log", "40_output/01-findings.md"
NOTES = "10_markdown/documents/notes"


def results(root, query, *flags):
    found = run("find", root, query, "--format", "json", *flags, expect=0)
    return json.loads(found.stdout)["results"]


def with_passages(vault, *passages, fields=""):
    head = vault.read(f"{LOG}.md").partition("created:")[0] + fields
    body = "".join(f"{text} ^p{number}\n\n" for number, text in enumerate(passages, 1))
    vault.write(f"{NOTES}.md", f"{head}---\n\n# Notes\n\n## Spring\n\n{body}")


def numbers(vault, query):
    """Of the passages that `with_passages` wrote, in the order found."""
    found = (result["id"] for result in results(vault.root, query, "--kind", "passage"))
    return [int(name.removeprefix(f"{NOTES}#^p")) for name in found if name.startswith(NOTES)]


def test_each_result_has_the_bundles_id_kind_and_text(example_site):
    nodes, kinds = nodes_of(example_site), set()
    for chapter in [node for node in nodes.values() if node.get("sentences")]:
        names = (f"{chapter['id']}#{each.get('id')}" for each in chapter["sentences"])
        nodes |= {name: {"kind": "sentence"} for name in names}
    for result in results(EXAMPLE, "the", "--limit", "0"):
        if not result["private"] and (node := nodes.get(result["id"])):
            kinds.add(result["kind"])
            assert result["kind"] == node["kind"] or node["kind"] == "chapter"
            if result["kind"] in ("passage", "quotation", "statement") and node.get("text"):
                assert result["text"] == node["text"]
    assert kinds >= {"passage", "quotation", "statement", "assertion", "sentence", "posit", "term"}


def test_a_confidential_uncited_passage_is_found_with_its_place(vault):
    with_passages(vault, "Nothing here.", "Otters block the sluice.", fields="confidential: true\n")
    (result,) = results(vault.root, "otters")
    assert result == {
        "id": f"{NOTES}#^p2",
        "kind": "passage",
        "text": "Otters block the sluice.",
        "path": f"{NOTES}.md",
        "line": result["line"],
        "headings": ["Spring"],
        "columns": [],
        "partial": False,
        "superseded": False,
        "withdrawn": False,
        "private": True,
    }
    assert vault.read(f"{NOTES}.md").split("\n")[result["line"] - 1].startswith("Otters")


def test_the_phrase_comes_first_then_all_words_then_most(vault):
    with_passages(
        vault,
        "Otters block a weir.",
        "Sluices, sluices and otters: they block and block.",
        "It is said that an otter blocked sluices, in more words than those above need.",
        "It is said that otters block sluices, in far more words than any of those above need.",
        "Otters swim.",
    )
    assert numbers(vault, "otters block sluices") == [4, 3, 2, 1]


def test_a_header_row_and_headings_count_but_less_than_own_words(vault):
    table = "| Food | Calories |\n|---|---|\n| Leaves | 50 | ^p1\n| Grain | 200 |"
    with_passages(vault, "Ducks eat.", table, "In spring, grain has few calories.")
    vault.edit(f"{NOTES}.md", "eat. ^p1", "eat. ^p0")
    assert numbers(vault, "grain calories") == [3, 2]
    assert numbers(vault, "spring ducks") == [0]
    (row,) = results(vault.root, "leaves calories")
    assert (row["columns"], row["partial"]) == (["Food", "Calories"], False)
    assert "  Food | Calories\n  Leaves | 50\n" in run("find", vault.root, "leaves").stdout


def test_one_of_two_words_is_enough_only_if_nothing_has_both(vault):
    with_passages(vault, "Otters swim.", "Herons fish.", "Otters fish.")
    assert numbers(vault, "otters fish") == [3]
    assert [r["partial"] for r in results(vault.root, "otters herons")] == [True] * 3
    assert "None of these has all" in run("find", vault.root, "otters herons").stdout


@pytest.mark.parametrize(
    "query", [f"{LOG}#^a2", "Meter-Log#a2", f"[[{LOG}.md#^a2|the log]]", "#^a2"]
)
def test_an_id_finds_its_text_alone(vault, query):
    assert [result["id"] for result in results(vault.root, query)] == [f"{LOG}#^a2"]


def test_an_id_that_names_nothing_is_not_searched_as_words(vault):
    assert results(vault.root, "meter log") and not results(vault.root, "meter-log#^a99")


def test_a_rare_word_counts_for_more(vault):
    with_passages(vault, *["The weir was opened."] * 5, "The sluice was opened.")
    assert numbers(vault, "The weir and the sluice were opened")[0] == 6


def test_an_authors_sentence_brings_the_passage_that_supports_it():
    sentence = "Most leaks on the old cast-iron mains turned out to be at lead-caulked joints."
    first = results(EXAMPLE, sentence)[0]
    assert first["id"] == "10_markdown/documents/leak-survey-2025#^k1"


def test_a_passage_comes_before_a_statement_that_repeats_it(vault):
    with_passages(vault, "It was reported at some length that both otters left in the spring.")
    vault.edit("20_distillates/documents/meter-log.md", "\n- ", "\n- Both otters left. ")
    assert [r["kind"] for r in results(vault.root, "both otters left")] == ["passage", "statement"]


@pytest.mark.parametrize(
    ("text", "query", "miss"),
    [
        ("The CAFÉ’s “Zürich” branch.", "\"cafe's 'zurich'\"", "cafeteria"),
        ("Otters were swimming.", "otter swims", "other"),
        ("Die Leitungen der Straße.", "leitung strasse", "Leiter"),
        ("It cost 1,200 euros.", "1200", "200"),
        ("It cost 1\u00a0200 euros.", "1,200", "1,201"),
        ("It fell by 3.5%.", "3,5 %", "35"),
        ("It fell by 3.5% in the north.", "-3.5% north", "5%"),
        ("自来水的漏损率下降了。", "漏损率", "漏水"),
        ("水道の漏水率が下がった。", "漏水率は下がる", "下水"),
        ("Потери воды снизились.", "потеря вода", "поток"),
        ("انخفضت خسائر الْمِيَاه.", "مياه", "مدينة"),
    ],
)
def test_spelling_does_not_matter_but_words_and_figures_do(vault, text, query, miss):
    with_passages(vault, text)
    assert numbers(vault, query) == [1]
    assert numbers(vault, miss) == []


@pytest.mark.parametrize(
    "query", ["", " ", '"', "*", "(", "\\", "\x1b[2J", "zebra", "\udcff", "-x"]
)
def test_no_query_is_an_error(vault, query):
    assert results(vault.root, query) == []
    assert run("find", vault.root, query, expect=0).stdout == "Nothing was found.\n"


def test_a_sentence_without_a_footnote_is_found_on_its_own_line(vault):
    vault.edit(CHAPTER, "m³.[^2]", "m³.[^2]\nOtters *were* seen\nthere.")
    (result,) = results(vault.root, "otters seen there")
    assert (result["kind"], result["text"]) == ("sentence", "Otters were seen there.")
    assert vault.read(CHAPTER).split("\n")[result["line"] - 1] == "Otters *were* seen"


def test_text_without_a_block_id_is_found_under_its_source(vault):
    vault.append(f"{LOG}.md", "\nOtters were seen.\n")
    assert [(r["id"], r["kind"]) for r in results(vault.root, "otters")] == [(LOG, "source")]


def test_what_is_withdrawn_or_superseded_is_marked_and_comes_last(vault):
    with_passages(vault, "Meters.", "Meters and otters.", fields=f'supersedes: "[[{LOG}]]"\n')
    entry = f'- {{id: "{NOTES}#^p1", by: Editor, date: 2026-03-01, reason: Wrong}}\n'
    vault.write("takedowns.yml", entry)
    first, *others = results(vault.root, "meters", "--kind", "passage")
    assert first["id"] == f"{NOTES}#^p2" and not (first["superseded"] or first["withdrawn"])
    marks = {(r["id"].partition("#")[0], r["superseded"], r["withdrawn"]) for r in others}
    assert marks == {(NOTES, False, True), (LOG, True, False)}
    assert "passage, superseded" in run("find", vault.root, "meters", "--limit=0").stdout


def test_a_source_is_superseded_with_its_distillate():
    found = results(EXAMPLE, "sampled meters recorded less water", "--limit", "0")
    old = [r["id"].partition("#")[0].endswith("/meter-test-report") for r in found]
    assert old == [r["superseded"] for r in found] and any(old) and not old[0]


def test_it_runs_nothing_opens_no_original_and_writes_nothing(example, monkeypatch):
    example.edit("30_assertions/the-loss-ran-all-year.md", "status:", "status: [")
    for script in (example.root / "tools/analysis").glob("*.py"):
        script.write_text("open('ran', 'w')")
    before, opened, open_file = files_of(example.root), [], Path.open
    monkeypatch.setattr(Path, "open", lambda *a, **k: opened.append(a[0]) or open_file(*a, **k))
    assert results(example.root, "cast iron")
    assert not [file for file in opened if "00_sources" in str(file)]
    assert files_of(example.root) == before and any("00_sources" in path for path in before)


def test_text_shows_the_matching_part_and_no_control_character(vault):
    with_passages(vault, f"{'Before it. ' * 80}Otters \x1b[2J block it. {'After it. ' * 80}")
    name, place, words, *_ = run("find", vault.root, "otters block", expect=0).stdout.split("\n")
    assert name.endswith("  passage") and place.endswith("  Spring")
    assert words.startswith("  …") and words.endswith("…") and len(words) < 320
    assert "Otters \ufffd[2J block" in words


@pytest.mark.skipif(sys.platform == "win32", reason="It reads the line as a POSIX shell does.")
def test_the_printed_command_grounds_the_passage(vault):
    with_passages(vault, "Otters block the sluice.")
    line = run("find", vault.root, "otters", expect=0).stdout.splitlines()[-1]
    words = shlex.split(line.partition(": anchorpress ")[2], comments=True)
    run(*words, "--topic", "Water", expect=0)
    assert f"[[{NOTES}#^p1]]" in vault.read("20_distillates/documents/notes.md")


def test_the_limit_says_how_many_more_there_are(vault):
    with_passages(vault, *["Otters."] * 14)
    assert "10 results, and 4 more." in run("find", vault.root, "otters").stdout
    report = json.loads(run("find", vault.root, "otters", "--limit=3", "--format=json").stdout)
    assert (len(report["results"]), report["more"]) == (3, 11)
    assert numbers(vault, "otters") == list(range(1, 15))


@pytest.mark.parametrize(
    ("name", "kind"), [("ard/classic", "passage"), ("dossier", "statement"), ("ksor", "sentence")]
)
def test_the_other_formats_are_searched(name, kind):
    output = run("find", PROJECT / "examples" / name, "low water", "--kind", kind, expect=0).stdout
    assert "low water" in output and "ground" not in output
