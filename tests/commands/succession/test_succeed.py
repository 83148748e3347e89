"""A new version of a source takes over what is unchanged, and all that was withheld."""

import shutil
from contextlib import suppress
from itertools import count

import pytest

from anchorpress.cli.reports.succession import succession_lines
from anchorpress.support.errors import AnchorpressError

from helpers.grounding import (
    CHAPTER,
    DISTILLATE,
    HEADER,
    LOG,
    add_source,
    at,
    errors,
    graph_of,
    ground,
    refusal,
    site_text,
    supersede,
)
from helpers.interrupted import assert_safe_to_interrupt
from helpers.vaults import files_of, interrupted_after, run

NEW, SUCCESSOR = f"{LOG}-2026", f"{DISTILLATE}-2026"
FINDINGS, CUT = "40_output/01-findings.md", "30_assertions/metering-cut-use"
USE = "After meters were fitted, use fell by 12% on the north site and by 9% on the south site."
LEAKS = "The crews logged 14 leaks in 2025, against 9 in the year before."
KEPT = "The log is kept in the gatehouse."
LESS_USE, FEWER_LEAKS = USE.replace("12", "11"), LEAKS.replace("14", "13")
WITHDRAWN = "- id: {}\n  by: Officer\n  date: 2026-03-01\n  reason: Consent.\n"
FELL = "Use fell on both sites once they had meters."


def body(*passages):
    return "\n\n".join(f"{text} ^p{number}" for number, text in enumerate(passages, 1))


def test_what_is_unchanged_carries_over(vault):
    vault.write("knowledge/journal.md", "# Journal")
    vault.append(f"{CUT}.md", f"\n## Support\n\n- [[{DISTILLATE}#^s1]] gives the fall.\n")
    untouched = vault.read("30_assertions/annual-use.md")
    result = supersede(vault, body(FEWER_LEAKS, USE))
    graph = graph_of(vault)
    assert [(n.id, n.text, n.rests_on) for n in graph.parts(SUCCESSOR)] == [
        (f"{SUCCESSOR}#^s1", FELL, (f"{NEW}#^p2",))
    ]
    assert 'topics: ["[[Water]]"]\nstatus: grounded\nchecked: {}\n' in vault.read(f"{SUCCESSOR}.md")
    assert "status: superseded" in vault.read(f"{DISTILLATE}.md")
    assert graph[DISTILLATE].related("superseded-by") == [SUCCESSOR]
    assert vault.read(f"{CUT}.md").count(f"[[{SUCCESSOR}#^s1]]") == 2
    assert result.lowered == [(CUT, "verified", "grounded", ())]
    assert vault.read("30_assertions/annual-use.md") == untouched
    assert vault.read("knowledge/journal.md").endswith(f": [[{NEW}]] supersedes [[{LOG}]].")
    assert not errors(vault)
    lines = succession_lines(result)
    assert f"  new {NEW}#^p1: {FEWER_LEAKS}" in lines
    assert f"    {FINDINGS}:23: Whether leaks rose or fell is disputed." in lines


@pytest.mark.parametrize(
    ("old", "new", "carries"),
    [
        ("It’s a “fine” gate – 3 m. ^p1", 'It\'s a "ﬁne"\n*gate* - 3 m. ^x', True),
        ("The gate is red. ^p1", "- The gate is red. ^x", True),
        ("The gate is red. ^p1", "The gate is red. That was untrue. ^x", False),
        ("The gate is red. ^p1", "The gate is ~~red~~. ^x", False),
        ("It draws 1.5 kW. ^p1", "It draws 15 kW. ^x", False),
        ("It draws 5 mW. ^p1", "It draws 5 MW. ^x", False),
        ("It was 5 degrees. ^p1", "It was -5 degrees. ^x", False),
        ("The gate is now here. ^p1", "The gate is nowhere. ^x", False),
        ("## N\n\nNone. ^p1\n\n## S\n\nNone. ^p2", "## N\n\nMany. ^x\n\n## S\n\nNone. ^y", False),
        ("## N\n\nNone. ^p1\n\n## S\n\nNone. ^p2", "## N\n\nNone. ^x\n\n## S\n\nMany. ^y", True),
        ("|A|In|\n|-|-|\n|a|1| ^p1\n|b|2| ^p2", "|A|In|\n|-|-|\n|c|3| ^y\n|a|1| ^x", True),
        ("|A|In|\n|-|-|\n|a|1| ^p1\n|b|2| ^p2", "|A|Out|\n|-|-|\n|a|1| ^x\n|b|2| ^y", False),
        (
            "|A|B|C|\n|-|-|-|\n|a|1|| ^p1\n|b|2|| ^p2",
            "|A|B|C|\n|-|-|-|\n|a||1| ^x\n|b|2|| ^y",
            False,
        ),
    ],
)
def test_only_the_same_words_are_unchanged(vault, old, new, carries):
    source = add_source(vault, "notes", old)
    ground(vault, passage=f"{source}#^p1", statement="It is so.")
    result = supersede(vault, new, old=source, name="notes-2026")
    assert (bool(result.carried), bool(result.left)) == (carries, not carries)


@pytest.mark.parametrize(
    ("above", "carries"),
    [
        ("|Site|Use||\n|-|-|-|\n||{}|Mean| ^a", False),
        ("|Site|Use|Mean|\n|-|-|-|\n|{}||| ^a\n|South|3|4| ^b", False),
        ("|Site|Use|Mean|\n|-|-|-|\n|{}||| ^a\n|Spring||| ^b", True),
        ("||Use|Mean|\n|-|-|-|\n|South|{}|4| ^a", True),
    ],
)
def test_a_row_means_the_same_only_under_the_rows_that_label_it(vault, above, carries):
    table = above + "\n|North|1|2| ^p1"
    source = add_source(vault, "notes", table.format(2024))
    ground(vault, passage=f"{source}#^p1", statement="It is so.")
    result = supersede(vault, table.format(2025), old=source, name="notes-2026")
    assert [left.cause for left in result.left] == ([] if carries else ["moved"])


# `^p1` is cited. `^x` is where its statement belongs, if anywhere. `|` ends a line.
@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("## North||None. ^p1", "## South||None. ^y", "moved"),
        ("## 2024||### N||None. ^p1", "## 2025||### N||None. ^y", "moved"),
        ("# N||None. ^p1||# S||Many. ^p2", "# N||Many. ^z||# S||None. ^y", "moved"),
        ("Adopted:||- The plan. ^p1", "Rejected:||- The plan. ^y", "moved"),
        ("- North ^p0|\t- None. ^p1", "- South ^z|\t- None. ^y", "moved"),
        ("Was it dry? ^q||No. ^p1", "Was it wet? ^q||No. ^y", "moved"),
        ("## 3 Leaks||None. ^p1", "## 4 Leaks||None. ^y", "moved"),
        ("## 2.1 Leaks||None. ^p1", "## 2.4 LEAKS||None. ^x", None),
        ("# Draft||## N||None. ^p1", "# Final||## N||None. ^x", None),
        ("## N||None. ^p1||## S||Many. ^p2", "## S||Many. ^z||## N||None. ^x", None),
        ("## A||Go. ^p0||## N||None. ^p1", "## A||Go. ^y||N ^z||None. ^x", None),
        ("## N||None. ^p1", "## Retracted||### N||None. ^y", "moved"),
        ("## N||### Proposed||None. ^p1", "## N||None. ^y", "moved"),
        ("## N||None. ^p1", "None. ^x", None),
        ("- The plan. ^p1", "Rejected: ^z||- The plan. ^y", "moved"),
        ("Rejected: ^a||- The plan. ^p1", "- The plan. ^y", "moved"),
        ("None.<sup>1</sup> ^p1||¹ By day. ^a", "None.<sup>1</sup> ^y||¹ By night. ^z", "moved"),
        ("None.¹ ^p1||1\\. By day. ^a", "None.¹ ^y||1\\. By night. ^z", "moved"),
        ("None.¹ ^p1||¹ By day. ^a||² Dry. ^b", "None.¹ ^x||¹ By day. ^y||² Wet. ^z", None),
        ("## N||None. ^p1||## S||None. ^p2", "## S||None. ^y||## N||None. ^x", None),
        ("## N||None. ^p1", "## S||None. ^y||## N||None. ^x", None),
        ("## N||None. ^p1||## S||None. ^p2", "## N||Many. ^z||## S||None. ^y", "gone"),
        (
            "A said. ^a||No. ^p1||B said. ^b||No. ^p2",
            "B said. ^b||No. ^y||A said. ^a||No. ^x",
            None,
        ),
        (
            "A said. ^a||No. ^p1||B said. ^b||No. ^p2",
            "A said. ^a||Yes. ^z||B said. ^b||No. ^y",
            "several",
        ),
        (
            "A said. ^a||No. ^p1||B said. ^b||No. ^p2",
            "A said. ^a||No. ^x||B said. ^b||Yes. ^y",
            None,
        ),
        (
            "B said. ^b||No. ^p2||A said. ^a||No. ^p1",
            "B said. ^b||No. ^y||A said. ^a||Yes. ^z",
            "several",
        ),
        (
            "A said. ^a||No. ^p1||B said. ^b||No. ^p2",
            "A said. ^a||Yes. ^z||C said. ^c||No. ^y||B said. ^b||No. ^w",
            "several",
        ),
        ("A said. ^a||No. ^p1", "B said. ^b||No. ^y||C said. ^c||No. ^z", "several"),
        ("No. ^a||No. ^p1||No. ^b||No. ^c", "No. ^a||No. ^x||No. ^b||No. ^c", None),
    ],
)
def test_the_same_words_must_stand_in_a_place_that_means_the_same(vault, old, new, cause):
    source = add_source(vault, "notes", old.replace("|", "\n"))
    ground(vault, passage=f"{source}#^p1", statement="Part 3 says so.", expect=None)
    result = supersede(vault, new.replace("|", "\n"), old=source, name="notes-2026")
    assert [left.cause for left in result.left] == ([cause] if cause else [])
    cited = [graph_of(vault)[name].rests_on for name in result.carried.values()]
    assert cited == ([] if cause else [(f"{source}-2026#^x",)])


@pytest.mark.parametrize(
    ("text", "said"),
    [("## {}\n\nNone. ^p1", "{}"), ("|A|{}|\n|-|-|\n|a|1| ^p1\n|b|2| ^p2", "A | {}")],
)
def test_what_changed_above_a_passage_is_shown_and_ground_moves_on(vault, text, said):
    source = add_source(vault, "notes", text.format("In"))
    first = ground(vault, passage=f"{source}#^p1", statement="It is so.")
    lines = succession_lines(supersede(vault, text.format("Out"), old=source, name="notes-2026"))
    assert {f"  old under: {said.format('In')}", f"  new under: {said.format('Out')}"} <= set(lines)
    done = ground(vault, passage=f"{source}-2026#^p1", statement="It is so.")
    assert done["dropped"] == [first["statement"]]


def test_another_conversion_of_the_same_file_may_have_other_headings(vault):
    source = add_source(vault, "notes", f"## Page one\n\n{KEPT} ^p1")
    vault.edit(f"{source}.md", "notes.pdf", "notes-2026.pdf")
    ground(vault, passage=f"{source}#^p1")
    assert supersede(vault, f"## Keeping\n\n{KEPT} ^x", old=source, name="notes-2026").carried


def test_a_posit_that_follows_from_a_reached_sentence_is_named(vault):
    text = (
        "Use fell.[^1] Fit more.[^2] Hire fitters.[^3] Rest.[^4]\n\n"
        f"[^1]: Grounded in [[{CUT}]].\n"
        "[^2]: Posit: from [^1].\n[^3]: Posit: from [^2].\n[^4]: Posit: we are tired.\n"
    )
    vault.write(CHAPTER, HEADER + text)
    reached = supersede(vault, body(LESS_USE, LEAKS)).left[0].reached[CUT]
    assert [(each.words, each.is_posit) for each in reached if each.path == CHAPTER] == [
        ("Fit more.", True),
        ("Hire fitters.", True),
        ("Use fell.", False),
    ]


@pytest.mark.parametrize(
    "typed",
    [
        "* Use *fell* by the [[glossary/meter|dial]] ([[meter-log#^a1|p. 1]]), %% so %% well. ^s1",
        f"- Use fell\n  on both sites. [[{LOG}#^a1]] ^s1",
        f"- Use fell: [[{LOG}#^a1]] ^s1\n  - in the north\n  - in the south",
        f"- Leaks. [[{LOG}#^a3]] ^s9\n\t- Use fell. [[{LOG}#^a1]] ^s1",
        f"Use fell. [here](../../{LOG}.md#^a1) ^s1\n",
    ],
)
def test_a_statement_keeps_its_words_however_it_is_typed(vault, typed):
    vault.edit(f"{DISTILLATE}.md", f"- {FELL} [[{LOG}#^a1]] ^s1", typed)
    supersede(vault, body(USE))
    graph = graph_of(vault)
    assert graph[f"{SUCCESSOR}#^s1"].text == graph[f"{DISTILLATE}#^s1"].text
    assert not errors(vault)


def test_ground_moves_an_assertion_off_the_changed_passage(vault):
    supersede(vault, body(LESS_USE, LEAKS, KEPT))
    other = ground(vault, "--assertion", "leaks-rose", passage=f"{NEW}#^p3")
    done = ground(vault, "--assertion", CUT, passage=f"{NEW}#^p1", statement=FELL)
    assert (other["dropped"], done["dropped"]) == ([], [f"{DISTILLATE}#^s1"])
    assert graph_of(vault)[CUT].rests_on == (f"{SUCCESSOR}#^s4",)
    assert not errors(vault)


def test_another_passage_does_not_stand_in_unless_the_author_says_so(vault):
    supersede(vault, body(LESS_USE, LEAKS, KEPT))
    old, own = f"{DISTILLATE}#^s1", {"passage": f"{NEW}#^p3"}
    assert ground(vault, "--assertion", CUT, **own)["leftovers"] == [old]
    assert ground(vault, "--assertion", CUT, "--replaces", old, **own, expect=1)["dropped"] == [old]
    assert f"{FELL} [[{LOG}#^a1]] ^s1" in vault.read(f"{DISTILLATE}.md")


def test_if_nothing_carries_over_the_first_ground_completes_it(vault):
    vault.write("knowledge/journal.md", "# Journal\n")
    before = files_of(vault.root)
    result = supersede(vault, body(LESS_USE, FEWER_LEAKS))
    assert files_of(vault.root).items() - before.items() == {
        (f"{NEW}.md", vault.read(f"{NEW}.md").encode())
    }
    assert [left.cause for left in result.left] == ["changed", "changed"]
    assert f"superseded by {NEW}" in refusal(vault)
    flags = "--statement", FELL, "--assertion", CUT
    assert_safe_to_interrupt(vault, "ground", vault.root, f"{NEW}#^p1", *flags)
    graph = graph_of(vault)
    assert graph[DISTILLATE].related("superseded-by") == [SUCCESSOR]
    assert graph[CUT].rests_on == (f"{SUCCESSOR}#^s3",)
    assert vault.read("knowledge/journal.md").count("supersedes") == 1
    assert not errors(vault)


def test_a_copy_with_a_wrong_digit_is_corrected_without_editing_a_note(vault):
    right = "The old gate by the road is 3 m wide and is painted red."
    vault.write("00_sources/notes.txt", f"{right}\n")
    source = add_source(vault, "notes", body(right.replace("3", "8")))
    vault.edit(f"{source}.md", "notes.pdf", "notes.txt")
    vault.edit(FINDINGS, "We looked at two sites.", "The gate is 8 m wide.")
    flags = at("The gate is", FINDINGS)
    wrong = ground(vault, *flags, passage=f"{source}#^p1", statement="It is 8 m wide.", expect=1)
    supersede(vault, body(right), old=source, name="notes-2026")
    vault.edit(f"{source}-2026.md", "notes-2026.pdf", "notes.txt")
    vault.edit(FINDINGS, "8 m", "3 m")
    flags += ("--replaces", wrong["assertion"])
    ground(vault, *flags, passage=f"{source}-2026#^p1", statement="It is 3 m wide.")
    assert vault.findings() == []


def test_a_source_without_a_distillate_has_nothing_to_hand_over(vault):
    source = add_source(vault, "notes", body(KEPT))
    assert supersede(vault, body(KEPT), old=source, name="notes-2026").superseded is None
    assert ground(vault, passage=f"{source}-2026#^p1")["statement"].endswith("notes-2026#^s1")
    assert not errors(vault)


def test_three_versions_form_a_chain(vault):
    supersede(vault, body(USE, FEWER_LEAKS))
    with pytest.raises(AnchorpressError, match=f"Name its successor, {NEW}"):
        supersede(vault, body(USE), name="meter-log-2027")
    result = supersede(vault, body(USE, FEWER_LEAKS), old=NEW, name="meter-log-2027")
    assert graph_of(vault)[CUT].rests_on == (f"{DISTILLATE}-2027#^s1",)
    assert [left.statement.id for left in result.left] == [f"{DISTILLATE}#^s2"]
    done = ground(vault, "--assertion", "leaks-rose", passage=f"{LOG}-2027#^p2", statement="More.")
    assert (done["statement"], done["dropped"]) == (f"{DISTILLATE}-2027#^s3", [f"{DISTILLATE}#^s2"])
    assert not errors(vault)


def test_a_pending_version_may_be_superseded(vault):
    supersede(vault, body(LESS_USE))
    result = supersede(vault, body(USE), old=NEW, name="meter-log-2027")
    assert result.carried == {f"{DISTILLATE}#^s1": f"{DISTILLATE}-2027#^s1"}
    assert graph_of(vault)[DISTILLATE].related("superseded-by") == [f"{DISTILLATE}-2027"]
    assert not errors(vault)


def test_it_is_safe_to_interrupt(vault):
    vault.write("knowledge/journal.md", "# Journal\n")
    vault.write("anchorpress.yml", f"disclose:\n  {LOG}: none\n")
    vault.write("takedowns.yml", WITHDRAWN.format(f"{LOG}#^a3"))
    start, text = shutil.copytree(vault.root, vault.root.with_name("start")), body(USE, LEAKS, KEPT)
    supersede(vault, text)
    whole = files_of(vault.root)
    for done in count():
        shutil.rmtree(vault.root)
        shutil.copytree(start, vault.root)
        with suppress(KeyboardInterrupt), interrupted_after(done):
            supersede(vault, text)
        stopped = files_of(vault.root) != whole
        supersede(vault, text)
        assert files_of(vault.root) == whole
        if not stopped:
            break
    assert done > 5


@pytest.mark.parametrize("default", ["none", "cited", "full"])
@pytest.mark.parametrize("level", ["none", "cited", "full"])
@pytest.mark.parametrize("use", [USE, LESS_USE])
def test_the_level_holds(vault, default, level, use):
    settings = f"sources: {default}\ndisclose: {{{LOG}: {level}}}  # own\n"
    vault.write("anchorpress.yml", settings)
    supersede(vault, body(use, "A zanzibar remark."))
    text = site_text(vault.build())
    assert ("zanzibar" in text, "north site" in text) == (level == "full", level != "none")


@pytest.mark.parametrize("default", ["none", "cited", "full"])
@pytest.mark.parametrize(
    "again",
    [[USE], [LESS_USE], [f"We must add something. {USE} {KEPT} {KEPT} {KEPT}"], USE.split(" and ")],
)
def test_a_withdrawn_passage_stays_withdrawn(vault, default, again):
    vault.write("anchorpress.yml", f"sources: {default}\n")
    vault.write("takedowns.yml", WITHDRAWN.format(f"{LOG}#^a1").replace("\n", "\r\n").strip())
    result = supersede(vault, body(LEAKS, *again))
    assert result.withdrawn == [f"{NEW}#^p{n + 2}" for n in range(len(again))]
    text = site_text(vault.build()) + "".join(succession_lines(result))
    assert not [words for words in ("north site", "south site", FELL) if words in text]


@pytest.mark.parametrize("default", ["none", "cited", "full"])
def test_a_withdrawn_statement_is_not_copied(vault, default):
    vault.write("anchorpress.yml", f"sources: {default}\n")
    vault.write("takedowns.yml", WITHDRAWN.format(f"{DISTILLATE}#^s1"))
    assert list(supersede(vault, body(USE, LEAKS)).carried) == [f"{DISTILLATE}#^s2"]
    assert FELL not in site_text(vault.build())
    assert "has these words" in refusal(vault, passage=f"{NEW}#^p1", statement=FELL)


@pytest.mark.parametrize(
    "ledger",
    [
        WITHDRAWN.format(LOG),
        WITHDRAWN.format(DISTILLATE),
        WITHDRAWN.format(f"{LOG}#^a4") + "  removed: true\n",
    ],
)
def test_what_is_withdrawn_whole_or_deleted_has_no_successor(vault, ledger):
    vault.write("takedowns.yml", ledger)
    with pytest.raises(AnchorpressError, match=r"takedowns\.yml"):
        supersede(vault, body(USE))


@pytest.mark.parametrize("default", ["none", "cited", "full"])
@pytest.mark.parametrize("use", [USE, LESS_USE])
@pytest.mark.parametrize("field", ["confidential: true", "audience: [board]", "draft: true"])
def test_the_distillates_privacy_holds(vault, default, use, field):
    vault.write("anchorpress.yml", f"sources: {default}\naudiences: {{board: The board}}\n")
    vault.edit(f"{DISTILLATE}.md", "status:", f"{field}\nstatus:")
    secret = "confidential" in field
    if secret:
        with pytest.raises(AnchorpressError, match="is confidential"):
            supersede(vault, body(use))
    supersede(vault, body(use), f"{field}\n" * secret)
    ground(vault, "--assertion", CUT, passage=f"{NEW}#^p1", statement="Zanzibar used less.")
    text = site_text(vault.build())
    assert "Zanzibar" not in text
    assert FELL not in text
    assert ("north site" in text) == (default == "full" and not secret)


def add_command(vault, *passages, name="log.txt", old=LOG):
    file = vault.root.with_name(name)
    file.write_text("\n\n".join(passages) + "\n", "utf-8")
    return "add", vault.root, file, "--date", "2026-06-01", "--supersedes", old


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("takedowns.yml", WITHDRAWN.format(f"{LOG}#^a1")),
        ("anchorpress.yml", f"sources: full\ndisclose:\n  {LOG}: none\n"),
        (f"{DISTILLATE}.md", None),
    ],
)
def test_no_stop_of_add_publishes_what_was_withheld(vault, path, text):
    vault.write("anchorpress.yml", "sources: full\n")
    vault.write(path, text or vault.read(path).replace("status:", "confidential: true\nstatus:"))
    start = shutil.copytree(vault.root, vault.root.with_name("start"))
    command = add_command(vault, LEAKS, LESS_USE)
    for done in count():
        shutil.rmtree(vault.root)
        shutil.copytree(start, vault.root)
        with interrupted_after(done):
            stopped = "Interrupted" in run(*command).output
        if run("build", vault.root, "-o", vault.site, "--draft").exit_code == 0:
            assert "north site" not in site_text(vault.site)
        run(*command, expect=0)
        assert not errors(vault)
        if not stopped:
            break
    assert "north site" not in site_text(vault.build())


def test_a_datasets_succession_waits_for_its_distillate(vault):
    old, distillate = "10_markdown/data/readings", "20_distillates/data/readings"
    command = add_command(vault, "site,use\nnorth,1", name="readings.csv", old=old)
    assert "No computation carries over" in run(*command, expect=0).output
    text = vault.read(f"{distillate}.md").replace(f"[[{old}]]", f"[[{old}-2026-06-01]]")
    vault.write(f"{distillate}-2026-06-01.md", text)
    run(*command, expect=0)
    assert graph_of(vault)[distillate].related("superseded-by") == [f"{distillate}-2026-06-01"]
    assert not errors(vault)


@pytest.mark.parametrize(("title", "due"), [("Notes", "Our name"), ("Earlier notes", "Notes")])
def test_the_distillate_keeps_its_title_while_the_source_does(vault, title, due):
    source = add_source(vault, "notes", body(KEPT))
    ground(vault, passage=f"{source}#^p1")
    vault.edit("20_distillates/documents/notes.md", "Distillate: Notes", "Distillate: Our name")
    vault.edit(f"{source}.md", "title: Notes", f"title: {title}")
    result = supersede(vault, body(KEPT), old=source, name="notes-2026")
    assert graph_of(vault)[result.successor].title == due
