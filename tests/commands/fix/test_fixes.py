"""`check --fix` mends what has one right answer, and leaves the rest to the author."""

import pytest

from helpers.vaults import files_of, run

CHAPTER, MAP, TERM = "40_output/01-findings.md", "30_assertions/MOC-Water.md", "glossary/meter.md"
ANNUAL, METERING = "30_assertions/annual-use.md", "30_assertions/metering-cut-use.md"
FELL, LOG = "30_assertions/leaks-fell.md", "20_distillates/documents/meter-log.md"
GUIDE, SOURCE = "20_distillates/publications/guide.md", "10_markdown/documents/meter-log.md"
MIRRORED = '  - "[[30_assertions/leaks-fell]]"\n'
LISTED = "- [[30_assertions/leaks-fell]]\n"
TITLE = "|Metering cut use on two sites]]"

# Each is undone to the byte.
SLIPS = {
    "not in the mirror": ("E-MIRROR", CHAPTER, MIRRORED, ""),
    "posits too few": ("E-MIRROR", CHAPTER, "posits: 1", "posits: 0"),
    "posits too many": ("E-MIRROR", CHAPTER, "posits: 1", "posits: 7"),
    "posits in words": ("E-MIRROR", CHAPTER, "posits: 1", "posits: one"),
    "posits empty": ("E-FRONTMATTER", CHAPTER, "posits: 1", "posits:"),
    "dead in the mirror": ("E-ANCHOR", CHAPTER, MIRRORED, f'{MIRRORED}  - "[[30_assertions/x]]"\n'),
    "misspelt in the mirror": ("E-ANCHOR", CHAPTER, 'leaks-fell]]"', 'leaks-fel]]"'),
    "not in the map": ("E-ORPHAN", MAP, LISTED, ""),
    "alias": ("W-ALIAS", CHAPTER, TITLE, "|Metering cuts use]]"),
    "wrapped alias": ("W-ALIAS", CHAPTER, TITLE, "|Metering\n    cuts use]]"),
    "case in a footnote": ("N-CASE", CHAPTER, "in [[30_assertions/an", "in [[30_Assertions/An"),
    "case in a field": ("N-CASE", ANNUAL, "data/readings#", "Data/Readings#"),
    "case in an anchor": ("N-CASE", LOG, "meter-log#^a1", "Meter-Log#^a1"),
    "case in a map": ("N-CASE", MAP, "annual-use", "ANNUAL-use"),
    "case of a topic": ("N-CASE", ANNUAL, "[[Water]]", "[[water]]"),
    "case of an ID": ("E-ANCHOR", METERING, "meter-log#^s1", "Meter-log#^S1"),
    "case of a passage's ID": ("E-ANCHOR", LOG, "#^a1", "#^A1"),
    "case of a record": ("E-ANCHOR", GUIDE, "reference: g", "reference: G"),
    "case of the type": ("E-FRONTMATTER", TERM, "type: glossary", "type: Glossary"),
    "no quotes in a list": ("E-FRONTMATTER", CHAPTER, MIRRORED, MIRRORED.replace('"', "")),
    "no quotes or list": ("E-FRONTMATTER", ANNUAL, '["[[Water]]"]', "[[Water]]"),
    "no quotes": ("E-FRONTMATTER", LOG, f'"[[{SOURCE[:-3]}]]"', f"[[{SOURCE[:-3]}]]"),
}
UNMIRRORED = (CHAPTER, MIRRORED, "")
UNLISTED = (MAP, LISTED, "")
LEFT = {
    "a misspelt footnote": [(CHAPTER, "in [[30_assertions/annual-use", "in [[30_assertions/anual")],
    "a lost bracket": [(CHAPTER, "and [[30_", "and [30_")],
    "lost brackets": [(CHAPTER, "and [[30_assertions/leaks-fell]]", "and leaks-fell")],
    "a wrong keyword": [(CHAPTER, "[^2]: Grounded in", "[^2]: See")],
    "a misspelt posit": [(CHAPTER, "Posit:", "Posti:")],
    "a lost definition": [(CHAPTER, "[^2]: Grounded in [[30_assertions/annual-use]].\n", "")],
    "a lost posit": [(CHAPTER, "[^4]: Posit:", "So")],
    "an open comment": [(CHAPTER, "## Leaks", "%% Leaks")],
    "a map as evidence": [(CHAPTER, "annual-use]].", "annual-use]], [[30_assertions/MOC-Water]].")],
    "a misspelt field": [(CHAPTER, "posits:", "postis:")],
    "a misspelt entry": [(MAP, "leaks-fell", "leaks-fel")],
    "an open comment in the map": [(MAP, LISTED, f"%% {LISTED}")],
    "an unknown topic": [UNLISTED, (FELL, "[[Water]]", "[[Power]]")],
    "no topic": [UNLISTED, (FELL, '["[[Water]]"]', "[]")],
    "unreadable frontmatter": [UNMIRRORED, (CHAPTER, "checked: {}", "checked: {")],
    "a repeated field": [UNMIRRORED, (CHAPTER, "posits: 1", "posits: 1\nposits: 1")],
    "a status": [(ANNUAL, "status: grounded", "status: Grounded")],
    "dates that are missing": [(ANNUAL, "grounded\nchecked: {}", "validated")],
    "a source": [(SOURCE, "type: representation", "type: Representation")],
    "an alias in a sentence": [(CHAPTER, "at two sites", "at [[annual-use|two sites]]")],
    "a short link's capitals": [(CHAPTER, "Meters cut", "[[Meter]] cut")],
    "two candidates": [(SOURCE, "^a2", "^aB"), (SOURCE, "^a1", "^Ab"), (LOG, "#^a1", "#^ab")],
}


def fix(vault, *flags, expect=0):
    return run("check", vault.root, "--fix", *flags, expect=expect).output


def damage(vault, *edits):
    for edit in edits:
        vault.edit(*edit)
    return files_of(vault.root)


def as_on_windows(vault, path):
    vault.write(path, "\ufeff" + vault.read(path).rstrip("\n").replace("\n", "\r\n"))


@pytest.mark.parametrize("windows", [False, True])
@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_is_undone(vault, slip, windows):
    code, path, right, wrong = SLIPS[slip]
    text = vault.read(path)
    if windows:
        as_on_windows(vault, path)
    sound = files_of(vault.root)
    vault.write(path, text)
    vault.edit(path, right, wrong)
    if windows:
        as_on_windows(vault, path)
    assert "--fix can mend 1 finding." in run("check", vault.root).output
    assert f"{path}: fixed {code}: " in fix(vault, "--strict")
    assert files_of(vault.root) == sound


@pytest.mark.parametrize("case", LEFT)
def test_what_needs_a_choice_or_follows_from_something_else_is_left(vault, case):
    damaged = damage(vault, *LEFT[case])
    plain = run("check", vault.root)
    assert "--fix can" not in plain.output
    assert "Nothing for --fix to mend." in fix(vault, expect=plain.exit_code)
    assert files_of(vault.root) == damaged


def test_an_uncited_assertion_leaves_the_mirror_even_if_a_posit_links_to_it(vault):
    damage(
        vault,
        (CHAPTER, "[^2]: Grounded in", "[^2]: Posit: as in"),
        (CHAPTER, 'annual-use]]"', 'annual-use]]" # check this'),
    )
    fix(vault)
    assert 'cut-use]]"\n  # check this\n  - "[[30_assertions/leaks-rose' in vault.read(CHAPTER)
    assert "posits: 2\n" in vault.read(CHAPTER)


def test_absent_fields_are_added(vault):
    text = vault.read(CHAPTER)
    fields = text[text.index("checked:") : text.index("created:")]
    vault.edit(CHAPTER, fields, "")
    fix(vault, "--strict")
    assert sorted(vault.read(CHAPTER).split("\n")) == sorted(text.split("\n"))


def test_a_markdown_link_and_a_picture_are_respelt_but_no_quotation(vault):
    vault.write("attachments/A dial.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>')
    links = "[it](../30_Assertions/Annual-use.md#Statement) ![A dial](../attachments/a%20Dial.svg)"
    vault.append(TERM, f"\n{links}\n\n> {links}\n")
    fix(vault)
    own = "[it](../30_assertions/annual-use.md#Statement) ![A dial](../attachments/A%20dial.svg)"
    assert vault.read(TERM).endswith(f"\n{own}\n\n> {links}\n")


def test_a_link_in_a_comment_is_never_edited(vault):
    link = "[[30_Assertions/annual-use]]"
    vault.append(TERM, f"\n{link} %% {link} %%\n\n[[30_Assertions/leaks-rose]]\n%% {link} %%\n")
    fix(vault)
    end = f"\n{link.lower()} %% {link} %%\n\n[[30_assertions/leaks-rose]]\n%% {link} %%\n"
    assert vault.read(TERM).endswith(end)


def test_a_short_link_is_respelt_where_it_is_no_word_of_the_text(vault):
    damage(vault, (MAP, "30_assertions/annual-use", "Annual-Use"))
    damage(vault, (CHAPTER, "Meters cut", "[[Meter|Meters]] cut"))
    fix(vault)
    assert "- [[annual-use]]" in vault.read(MAP) and "[[meter|Meters]]" in vault.read(CHAPTER)


def test_words_of_a_posit_keep_nothing_in_the_mirror(vault):
    damage(
        vault, (CHAPTER, "Grounded in [[30_assertions/annual-use]]", "Posit: annual-use says so")
    )
    fix(vault)
    assert "[[30_assertions/annual-use]]" not in vault.read(CHAPTER)


def test_a_title_with_plain_signs_is_an_alias(vault):
    vault.edit(METERING, "use on two sites", "use by 12% at R&D\u00a0sites")
    fix(vault)
    assert "|Metering cut use by 12% at R&D\u00a0sites]]" in vault.read(CHAPTER)


def test_a_title_with_markup_is_no_alias(vault):
    vault.edit(METERING, "on two sites", r"on \*those\* sites \| here")
    fix(vault, "--strict")
    assert "[^1]: Grounded in [[30_assertions/metering-cut-use]].\n" in vault.read(CHAPTER)


@pytest.mark.parametrize("key", ["audience: [board]", "publish: false"])
def test_a_private_title_becomes_no_alias(vault, key):
    vault.write("anchorpress.yml", "audiences:\n  board: The board\n")
    damage(
        vault,
        (METERING, "type: assertion", f"type: assertion\n{key}"),
        (METERING, "# Metering cut use on two sites", "# Quarrymen tampered"),
    )
    output = fix(vault, expect=1)
    assert "[[30_assertions/metering-cut-use]]." in vault.read(CHAPTER)
    assert "Quarrymen" not in output + vault.read(CHAPTER)


@pytest.mark.parametrize("key", ["audience: [board]", "publish: false"])
def test_listing_a_private_assertion_changes_no_byte_of_the_site(vault, key):
    vault.write("anchorpress.yml", "audiences:\n  board: The board\n")
    vault.write("30_assertions/quarry.md", vault.read(FELL).replace("contested-with", "see"))
    vault.edit("30_assertions/quarry.md", "status: contested", f"status: grounded\n{key}")
    before = files_of(vault.build("--draft", expect=None))
    fix(vault)
    assert vault.read(MAP).endswith("- [[30_assertions/quarry]]\n")
    assert files_of(vault.build("--draft")) == before


def test_an_assertion_with_two_topics_is_listed_under_the_first(vault):
    power = "30_assertions/MOC-Power.md"
    vault.write(power, vault.read(MAP).partition("- ")[0].replace("Water", "Power"))
    damage(vault, UNLISTED, (FELL, '["[[Water]]"]', '["[[Power]]", "[[Water]]"]'))
    fix(vault)
    assert LISTED in vault.read(power) and LISTED not in vault.read(MAP)


def test_a_waived_finding_is_left_and_so_is_what_follows_from_one(vault):
    waivers = "".join(f"  - {{code: {code}, reason: Known}}\n" for code in ("E-ORPHAN", "E-ANCHOR"))
    vault.write("anchorpress.yml", f"allow:\n{waivers}")
    damaged = damage(vault, UNLISTED, *LEFT["a misspelt footnote"])
    assert "error E-MIRROR" in fix(vault, expect=1)
    assert files_of(vault.root) == damaged


def test_the_manifest_and_what_it_lists_are_left(vault):
    vault.write("manifest.json", f'{{"files": [{{"path": "{CHAPTER}", "sha256": "{"0" * 64}"}}]}}')
    damaged = damage(vault, UNMIRRORED)
    assert "--fix can" not in run("check", vault.root).output
    assert "W-MANIFEST" in fix(vault, expect=1)
    assert files_of(vault.root) == damaged
