"""E-DISCLOSURE: published text must not repeat a private text."""

import pytest

from helpers.vaults import bundle_of, files_of, run

SOURCE = "10_markdown/documents/meter-log"
DISTILLATE = "20_distillates/documents/meter-log"
TERM = "glossary/meter.md"
ASSERTION, CHAPTER = "30_assertions/metering-cut-use.md", "40_output/01-findings.md"
TWELVE = "the night porter sold copper pipe from the yard to his cousin"
WAIVER = f"allow: [{{code: E-DISCLOSURE, path: {TERM}, reason: Agreed.}}]\n"


@pytest.fixture
def vault(vault):
    vault.append(f"{SOURCE}.md", f"\nIn May {TWELVE} twice. ^a4\n")
    vault.write("anchorpress.yml", "audiences: {board: The board}\n")
    return vault


def close(vault, rule="confidential"):
    if rule == "withdrawn":
        entry = f"id: '{SOURCE}#^a4', by: Editor, date: 2026-03-01, reason: Asked."
        vault.write("takedowns.yml", f"- {{{entry}}}")
    else:
        key = "confidential: true" if rule == "confidential" else "audience: [board]"
        vault.edit(f"{SOURCE}.md", "created:", f"{key}\ncreated:")


def repeats(vault):
    findings = vault.findings("--no-computations")
    return [(f["path"], f["line"]) for f in findings if f["code"] == "E-DISCLOSURE"]


@pytest.mark.parametrize("rule", ["confidential", "restricted", "withdrawn"])
def test_twelve_words_stop_even_a_draft_and_are_not_printed(vault, rule):
    vault.append(TERM, f"\nSo {TWELVE}.\n")
    assert repeats(vault) == []
    close(vault, rule)
    assert repeats(vault) == [(TERM, 12)]
    result = run("build", vault.root, "-o", vault.site, "--draft", "--no-computations", expect=1)
    assert "E-DISCLOSURE" in result.output
    assert "porter" not in result.output
    assert not vault.site.exists()


def test_eleven_words_pass(vault):
    close(vault)
    vault.append(TERM, f"\nSo {TWELVE.removesuffix('cousin')}aunt.\n")
    assert repeats(vault) == []


@pytest.mark.parametrize(
    "copy",
    [
        TWELVE.upper(),
        TWELVE.replace(" sold ", ", “sold” – "),
        TWELVE.replace("copper pipe", "**cop**per `pipe`"),
        TWELVE.replace("copper", "cop\xadper"),
        TWELVE.replace("copper", "%% really? %% copper"),
        TWELVE.replace(" from", "\n\n- from"),
        TWELVE.replace("yard", "[[30_assertions/annual-use|yard]]"),
        f"```\n{TWELVE}\n```",
    ],
)
def test_the_form_of_the_words_makes_no_difference(vault, copy):
    close(vault)
    vault.append(TERM, f"\n{copy}\n")
    assert len(repeats(vault)) == 1


def test_a_footnote_mark_in_the_source_does_not_break_the_run(vault):
    close(vault)
    vault.edit(f"{SOURCE}.md", "copper pipe", "copper pipe[^1]")
    vault.append(f"{SOURCE}.md", "\n[^1]: Ten metres.\n")
    vault.append(TERM, f"\n{TWELVE}\n")
    assert len(repeats(vault)) == 1


@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        ("40_output/01-findings.md", "We looked at two sites", TWELVE),
        ("40_output/01-findings.md", "what worked twice", TWELVE),
        ("40_output/01-findings.md", "annual-use]].", f"annual-use]], where {TWELVE}."),
        ("40_output/01-findings.md", "posits:", f"part: {TWELVE}\nposits:"),
        ("30_assertions/annual-use.md", "The sites used", TWELVE),
        ("30_assertions/annual-use.md", "## Statement", f"## {TWELVE}\n\nNo.\n\n## Statement"),
        ("30_assertions/MOC-Water.md", "annual-use]]", f"annual-use]] {TWELVE}"),
        ("20_distillates/data/readings.md", "The two sites", TWELVE),
        ("20_distillates/publications/guide.md", "p. 4", TWELVE),
        ("README.md", "Opening", TWELVE),
        ("anchorpress.yml", "audiences", f"description: {TWELVE}\naudiences"),
        (
            "anchorpress.yml",
            "audiences",
            f"allow: [{{code: W-STALE, reason: {TWELVE}}}]\naudiences",
        ),
        ("takedowns.yml", "Asked.", TWELVE),
    ],
)
def test_every_published_text_is_scanned(vault, path, old, new):
    close(vault, "withdrawn")
    vault.append("anchorpress.yml", "sources: full\n")
    vault.write("README.md", "# Audit\n\nOpening\n")
    vault.edit(path, old, new)
    assert [found for found, _ in repeats(vault)] == [path]


def test_a_confidential_publications_quotation_is_source_text(vault):
    guide = "20_distillates/publications/guide.md"
    vault.edit(f"{SOURCE}.md", "porter", "guard")
    vault.edit(guide, "Wherever meters went in", TWELVE)
    vault.edit(guide, "created:", "confidential: true\ncreated:")
    vault.append(TERM, f"\n{TWELVE}\n")
    assert repeats(vault) == [(TERM, 12)]


def test_a_released_distillate_may_repeat_its_source_and_no_other_note_may(vault):
    close(vault)
    vault.edit(f"{DISTILLATE}.md", "Use fell", TWELVE)
    vault.append("anchorpress.yml", f"release: [{DISTILLATE}]\n")
    assert repeats(vault) == []
    vault.append(TERM, f"\n{TWELVE}\n")
    assert repeats(vault) == [(TERM, 12)]


@pytest.mark.parametrize(
    ("path", "old"), [("10_markdown/data/readings.md", "Cubic"), (f"{SOURCE}.md", "Meter log")]
)
def test_words_that_a_published_source_or_a_title_has_too_are_no_secret(vault, path, old):
    close(vault)
    vault.append("anchorpress.yml", "sources: full\n")
    vault.append(TERM, f"\n{TWELVE}\n")
    vault.edit(path, old, TWELVE)
    assert repeats(vault) == []


def test_a_note_may_repeat_what_all_its_readers_may_see(vault):
    close(vault, "restricted")
    vault.append(TERM, f"\n{TWELVE}\n")
    vault.edit(TERM, "created:", "audience: [board]\ncreated:")
    assert repeats(vault) == []


@pytest.mark.parametrize("path", ["path: glossary/*, ", "path: glossary/, ", ""])
def test_a_waiver_names_one_note(vault, path):
    vault.append("anchorpress.yml", WAIVER.replace(f"path: {TERM}, ", path))
    vault.build("--no-computations", expect=2)


def test_a_waiver_is_listed_in_the_site(vault):
    close(vault)
    vault.append(TERM, f"\n{TWELVE}\n")
    vault.append("anchorpress.yml", WAIVER)
    assert [w["reason"] for w in bundle_of(vault.build("--no-computations"))["waivers"]] == [
        "Agreed."
    ]


def test_a_waiver_does_not_reveal_what_a_restricted_source_says(vault):
    close(vault, "restricted")
    vault.append(TERM, f"\n{TWELVE}\n")
    vault.append("anchorpress.yml", WAIVER)
    before = files_of(vault.build("--no-computations"))
    vault.edit(f"{SOURCE}.md", "porter", "guard")
    assert files_of(vault.build("--no-computations")) == before


def withdraw(vault, name):
    vault.write("takedowns.yml", f"- {{id: '{name}', by: Editor, date: 2026-03-01, reason: No.}}")


@pytest.mark.parametrize(
    ("path", "old", "rule", "repeater"),
    [
        (f"{DISTILLATE}.md", "Use fell", f"{DISTILLATE}#^s1", ASSERTION),
        (f"{DISTILLATE}.md", "Use fell", f"{SOURCE}#^a1", ASSERTION),
        (f"{DISTILLATE}.md", "Use fell", f"{DISTILLATE}#^s1", "20_distillates/data/readings.md"),
        (f"{DISTILLATE}.md", "Did the crews", "confidential: true", ASSERTION),
        (f"{DISTILLATE}.md", "Use fell", "audience: [board]", CHAPTER),
        ("30_assertions/leaks-fell.md", "## Statement\n", "30_assertions/leaks-fell", CHAPTER),
        ("30_assertions/leaks-fell.md", "## Statement\n", "30_assertions/leaks-fell", ASSERTION),
        (TERM, "A device", "publish: false", CHAPTER),
        (CHAPTER, "We looked", "audience: [board]", "30_assertions/MOC-Water.md"),
    ],
)
def test_what_authors_wrote_is_private_too(vault, path, old, rule, repeater):
    words = "a clerk in the stores took bribes from two of the pipe suppliers for years"
    vault.edit(path, old, f"{old} {words}" if "#" not in old else f"{old}\n{words}\n")
    vault.append(repeater, f"\n## More\n\n{words}\n")
    assert repeats(vault) == []
    if ": " in rule:
        vault.edit(path, "created:", f"{rule}\ncreated:")
    else:
        withdraw(vault, rule)
    assert [found for found, _ in repeats(vault)] == [repeater]


def test_a_private_note_may_repeat_what_is_public_beside_or_beneath_it(vault):
    words = "a clerk in the stores took bribes from two of the pipe suppliers for years"
    for path in (CHAPTER, ASSERTION, TERM):
        vault.append(path, f"\n{words}\n")
    vault.write("40_output/02-board.md", vault.read(CHAPTER))
    vault.edit("40_output/02-board.md", "created:", "audience: [board]\ncreated:")
    assert repeats(vault) == []


@pytest.mark.parametrize(("level", "found"), [("cited", [(TERM, 12)]), ("full", [])])
def test_an_older_version_excuses_a_repeat_only_if_it_is_published(vault, level, found):
    vault.write(f"{SOURCE}-2024.md", vault.read(f"{SOURCE}.md"))
    vault.append("anchorpress.yml", f"disclose: {{{SOURCE}-2024: {level}}}\n")
    close(vault)
    vault.append(TERM, f"\n{TWELVE}\n")
    assert repeats(vault) == found


@pytest.mark.parametrize(("name", "stops"), [(f"{SOURCE}#^a4", True), (SOURCE, False)])
def test_a_withdrawn_passage_is_in_no_other_version_but_a_source_may_be_replaced(
    vault, name, stops
):
    vault.write(f"{SOURCE}-2024.md", vault.read(f"{SOURCE}.md"))
    vault.append("anchorpress.yml", "sources: full\n")
    withdraw(vault, name)
    assert repeats(vault) == [(f"{SOURCE}-2024.md", 29)] * stops


@pytest.mark.parametrize("origin", ["withdrawn", "another source"])
def test_a_release_covers_the_own_confidential_source_alone(vault, origin):
    close(vault)
    vault.append("anchorpress.yml", f"release: [{DISTILLATE}]\n")
    vault.edit(f"{DISTILLATE}.md", "Use fell", TWELVE)
    if origin == "withdrawn":
        close(vault, "withdrawn")
    else:
        vault.write("10_markdown/documents/other.md", vault.read(f"{SOURCE}.md"))
        vault.edit(f"{SOURCE}.md", "porter", "guard")
    assert [found for found, _ in repeats(vault)] == [f"{DISTILLATE}.md"]


def test_the_running_text_of_a_confidential_dataset_is_private(vault):
    vault.append("10_markdown/data/readings.csv", f'east,"So {TWELVE}"\n')
    vault.append(TERM, f"\n{TWELVE}\n")
    vault.edit("10_markdown/data/readings.md", "confidential: false", "confidential: true")
    assert repeats(vault) == [(TERM, 12)]
