"""Each clause of each rule: a change that raises it, with its message, and near misses."""

import json
import re

import pytest

from anchorpress.formats.vault.check.registry import RULES

from helpers.specimens import *  # noqa: F403
from helpers.vaults import SMALL, run

# ruff: noqa: F405

BLOCK = "[[10_markdown/documents/meter-log#^a1]]"
STATEMENT = "[[20_distillates/documents/meter-log#^s1]]"
RECORDS = "checks/reviews.jsonl"
WORDS = "After meters were fitted, use fell by 12% on the north site and by 9% on the south"
NOTES = [SOURCE, DATA, DISTILLATE, PUBLICATION, FIGURES, VERIFIED, GROUNDED, ROSE, FELL, CHAPTER]
CONFIDENTIAL = edit(SOURCE, "confidential: false", "confidential: true")
BOARD = write(SETTINGS, "audiences: {board: The board}")
CHECKED = "checked: {validation: 2026-02-02, machine-review: 2026-02-02}"
ORIGINAL = "00_sources/guide.txt"
NEGATED = "Use did not fall on both sites once they had meters"
LISTED = manifest(SOURCE, DATA)


def validated(path):
    return edit(path, "status: grounded\nchecked: {}", f"status: validated\n{CHECKED}")


def verdict(**fields):
    return write(
        RECORDS, json.dumps({"id": STATEMENT[2:-2], "verdict": "fully supports", **fields})
    )


# For each code: the changes that raise it, by words of the message, and those that do not.
ANCHORS_WAIVED = write(SETTINGS, "allow: [{code: E-ANCHOR, reason: Later.}]")

RAISED = {
    "E-FRONTMATTER": {
        "is absent": write(TERM, "# Meter\n"),
        "very first line": edit(TERM, "---", "\n---"),
        "never closed": edit(TERM, "\n---\n", "\n"),
        "`[` is not closed": field(TERM, "scope: [open"),
        "with a tab": edit(VERIFIED, "  validation", "\tvalidation"),
        "aliases": field(TERM, "a: &x [1]\nb: *x"),
        "no keys with values": write(TERM, "---\n- term\n---\n"),
        "on lines 4 and 7": field(GROUNDED, "status: verified"),
        "`type: memo` is unknown": edit(TERM, "glossary", "memo"),
        "`type` is missing": edit(TERM, "type: glossary\n", ""),
        "`term` is missing": edit(TERM, "term: meter\n", ""),
        "`posits` is empty": edit(CHAPTER, "posits: 1", "posits:"),
        "belongs in 40_output/": edit(GROUNDED, "assertion", "chapter"),
        "`status: ai-agent-reviewed`": edit(GROUNDED, "grounded", "ai-agent-reviewed"),
        "`status: contested`": edit(CHAPTER, "grounded", "contested"),
        "`source-type: film`": edit(FIGURES, "source-type: data", "source-type: film"),
        "`channel: post`": edit(SOURCE, "handover", "post"),
        "`created: 2026-02-30` is not a date": edit(TERM, "2026-01-05", "2026-02-30"),
        "`created` is not a date": edit(TERM, "2026-01-05", "{{date}}"),
        "`representation` contains": edit(FIGURES, '"[[10_markdown/data/readings]]"', "readings"),
        "`data` contains": edit(DATA, f'"[[{DATASET}]]"', DATASET),
        "`superseded-by` contains": field(FIGURES, "superseded-by: guide"),
        "`contested-with` contains": edit(ROSE, '"[[30_assertions/leaks-fell]]"', "leaks-fell"),
        "A link is not in quotes": edit(VERIFIED, f'["{STATEMENT}"]', STATEMENT),
        "`assertions` contains": edit(CHAPTER, '"[[30_assertions/annual-use]]"', "annual-use"),
        "`topics` contains": edit(ROSE, '"[[Water]]"', "Water"),
        "`source` is missing": edit(SOURCE, "\nsource:", "\norigin:"),
        "`converter` is missing": edit(SOURCE, "converter: Docling\n", ""),
        "`data` is missing": edit(DATA, "\ndata:", "\nfile:"),
        "`metadata` is not a mapping": edit(DATA, "metadata:", "metadata: none\nabout:"),
        "`source-type: publication`": edit(SOURCE, "type: document", "type: publication"),
        "`reference` is missing": edit(PUBLICATION, "reference: guide2024\n", ""),
        "`reference` must be a single string": edit(PUBLICATION, ": guide2024", ": [[guide2024]]"),
        "`representation` is missing": edit(FIGURES, "representation:", "of:"),
        "has a `channel`": field(DISTILLATE, "channel: import"),
        "named MOC-Water-use.md": edit(MAP, "topic: Water", "topic: Water use"),
        "not valid JSON": append(LIBRARY, ","),
        "no usable `id`": write("references/more.json", '[{"id": null}]'),
    },
    "E-ANCHOR": {
        "[[10_markdown/data/lost]] names no note": edit(FIGURES, "data/readings]]", "data/lost]]"),
        "names no file": remove(DATASET),
        "[[newer]]": field(FIGURES, 'superseded-by: "[[newer]]"'),
        "leaks-sank": edit(ROSE, "leaks-fell", "leaks-sank"),
        "has no block ^s7": edit(VERIFIED, "#^s1", "#^s7"),
        "names no statement": edit(VERIFIED, "#^s1", ""),
        "names no passage": edit(DISTILLATE, "#^a1", "#^"),
        "has no block ^a7": edit(DISTILLATE, "#^a1", "#Use#^a7"),
        "yearly-use": edit(CHAPTER, "annual-use", "yearly-use"),
        "[[nowhere#^b1]]": append(TERM, "[[nowhere#^b1]]"),
        "[[glossary/valve]]": append(TERM, "[[glossary/valve]]"),
        "[[glossary/tap]]": edit(FIGURES, "- The two", "See [[glossary/tap]].\n\n- The two"),
        "may mean": append(TERM, "[[meter-log#^zz]]"),
        "No record": edit(PUBLICATION, ": guide2024", ": guide2042"),
    },
    "E-LAYER": {
        "`representation`": edit(FIGURES, "10_markdown/data/readings", GROUNDED[:-3]),
        "A statement's anchor": edit(DISTILLATE, BLOCK, "[[guide#^s1]]"),
        "`data`": together(copy(DATASET, "raw.csv"), edit(DATA, DATASET, "raw.csv")),
        "not to 00_sources/": edit(DATA, DATASET, "00_sources/readings.csv"),
        "`grounding`": edit(VERIFIED, STATEMENT, BLOCK),
        "`superseded-by`": field(FIGURES, 'superseded-by: "[[annual-use]]"'),
        "`contested-with`": edit(ROSE, "30_assertions/leaks-fell", "guide"),
        "`assertions`": edit(CHAPTER, "30_assertions/annual-use", "guide"),
        "`Grounded in`": edit(CHAPTER, "in [[30_assertions/annual-use]]", f"in {STATEMENT}"),
    },
    "E-DUPLICATE": {
        "^a2 is already used": edit(SOURCE, "^a3", "^a2"),
        "^s1 is already used": edit(DISTILLATE, "^s2", "^s1"),
        "meter-log is a distillate of the same": copy(
            DISTILLATE, "20_distillates/documents/second.md"
        ),
        "guide is a distillate of the same": copy(
            PUBLICATION, "20_distillates/publications/second.md"
        ),
        "`guide2024` is also at": copy(LIBRARY, "references/more.json"),
    },
    "E-STATEMENT": {
        "no core statements": edit(FIGURES, "Core statements", "Findings"),
        "has no ID": edit(DISTILLATE, " ^s2", ""),
        "defined outside": edit(DISTILLATE, "in 2025?", "in 2025? ^q1"),
        "0 block anchors": edit(DISTILLATE, BLOCK, ""),
        "2 block anchors": edit(DISTILLATE, BLOCK, f"{BLOCK} {BLOCK.replace('a1', 'a3')}"),
        "not its own source": together(
            copy(SOURCE, "10_markdown/documents/other.md"),
            edit(DISTILLATE, "meter-log#^a1", "other#^a1"),
        ),
        "no quotation": edit(PUBLICATION, "  > ", "\n## Terms\n\n"),
        "not in the form": edit(PUBLICATION, " (guide2024, p. 4)", ""),
        "0 computations": edit(FIGURES, "  - computation", "\n## Terms\n\n"),
    },
    "E-QUOTE": {"is missing": edit(PUBLICATION, "checked:\n  quote: 2026-02-02", "checked: {}")},
    "E-COMPUTATION": {
        "names no script": edit(FIGURES, f" {SCRIPT}", ""),
        "passes arguments": edit(FIGURES, "total.py", "total.py --year 2025"),
        "total.py is outside": together(
            copy(SCRIPT, "total.py"), edit(FIGURES, SCRIPT, "total.py")
        ),
        "tools/x.py is outside": edit(FIGURES, "total.py", "../x.py"),
        "does not exist": remove(SCRIPT),
        "states no result": edit(FIGURES, " → `310`", ""),
        "exit status 1: ZeroDivisionError": append(SCRIPT, "1 / 0\n"),
        "printed '311', not '310'": edit(DATASET, "130", "131"),
    },
    "E-TOPIC": {"“Power”": edit(FIGURES, "[[Water]]", "[[Power]]")},
    "E-GROUNDING": {"is empty": edit(VERIFIED, f' ["{STATEMENT}"]', "")},
    "E-CONTESTED": {
        "names no counterpart": edit(GROUNDED, "grounded", "contested"),
        "is missing": together(remove(FELL), ANCHORS_WAIVED),
        "does not have `status: contested`": edit(FELL, "status: contested", "status: grounded"),
        "does not link back": edit(FELL, "leaks-rose", "annual-use"),
    },
    "E-FOOTNOTE": {
        "[^9] is used but not defined": edit(CHAPTER, "[^2]\n", "[^2][^9]\n"),
        "[^2] is defined but not used": edit(CHAPTER, "[^2]\n", "\n"),
        "already defined on line 25": append(CHAPTER, "[^1]: Grounded in [[annual-use]].\n"),
        "starts with neither": edit(CHAPTER, "[^2]: Grounded in", "[^2]: Data from"),
        "links no assertion": edit(CHAPTER, "in [[30_assertions/annual-use]]", "in the data"),
        "which is not an assertion": edit(
            CHAPTER, "in [[30_assertions/annual-use]]", "in [[MOC-Water]]"
        ),
    },
    "E-MIRROR": {
        "does not list": edit(CHAPTER, '  - "[[30_assertions/annual-use]]"\n', ""),
        "no `Grounded in` footnote": edit(CHAPTER, "[^2]: Grounded in", "[^2]: Posit: as in"),
        "says 2, but the chapter has 1": edit(CHAPTER, "posits: 1", "posits: 2"),
    },
    "E-ORPHAN": {
        "No topic map": edit(MAP, "- [[30_assertions/leaks-fell]]", "%% [[leaks-fell]] %%")
    },
    "E-STATUS": {
        "needs `checked.validation`": edit(CHAPTER, "grounded", "validated"),
        "needs `checked.machine-review`": edit(VERIFIED, "  machine-review: 2026-02-02\n", ""),
        "needs `checked.verification`": edit(VERIFIED, "  verification: 2026-02-02\n", ""),
        "not a mapping": edit(GROUNDED, "checked: {}", "checked: [validation]"),
        "`checked.validation` is not a date": edit(VERIFIED, "2026-02-02", "2026-2-2"),
        "`checked.quote` is not a date": edit(PUBLICATION, "2026-02-02", "20260202"),
    },
    "E-LADDER": {
        "readings is grounded": validated(GROUNDED),
        "is validated": edit(DISTILLATE, "status: verified", "status: validated"),
        "is superseded": edit(DISTILLATE, "status: verified", "status: superseded"),
        "leaks-rose is contested": validated(CHAPTER),
        "is broken": together(edit(VERIFIED, "#^s1", "#^s7"), ANCHORS_WAIVED),
    },
    "E-MANIFEST": {
        "not valid JSON": write(MANIFEST, "{"),
        "no list under `files`": write(MANIFEST, "[]"),
        "64 hex digits": write(MANIFEST, '{"files": [{"path": "a", "sha256": "b"}]}'),
        "does not exist": manifest("00_sources/meter-log.pdf"),
        "outside the vault": manifest("../elsewhere.md"),
        "does not match its digest": together(LISTED, append(SOURCE, "\n")),
    },
    "E-AUDIENCE": {
        "declare no audience": field(TERM, "audience: [board]"),
        "names no audience": field(TERM, "audience: []"),
        "Not every reader": together(BOARD, field(GROUNDED, "audience: [board]")),
        "neither true nor false": edit(SOURCE, "confidential: false", "confidential: maybe"),
        "`audiences` looks like": field(TERM, "audiences: [board]"),
        "is not a source": field(TERM, "confidential: true"),
    },
    "E-DISCLOSURE": {"": together(CONFIDENTIAL, append(TERM, WORDS))},
    "W-YAML": {"is a comment": edit(SOURCE, "title: Meter log", "title: Meter log #2")},
    "W-LAYOUT": {"20_claims/": copy(GROUNDED, "20_claims/annual-use.md")},
    "W-PLACEHOLDER": {
        "{{a}}": append(CHAPTER, "{{a}}"),
        "{{b}}": write("knowledge/plan.md", "{{b}}"),
        "{{c}}": write("CLAUDE.md", "{{c}}"),
        "{{d}}": write("HOME.md", "{{d}}"),
    },
    "W-VERSION": {"has no": edit(PUBLICATION, "checked-against: second edition\n", "")},
    "W-STALE": {
        "`quote`": edit(PUBLICATION, "updated: 2026-01-05", "updated: 2026-02-03"),
        f"of {SOURCE[:-3]} (2026-02-03)": edit(
            SOURCE, "updated: 2026-01-05", "updated: 2026-02-03"
        ),
    },
    "W-FUTURE": {"`checked.quote`": edit(PUBLICATION, "quote: 2026", "quote: 2962")},
    "W-STATUS": {
        "as superseded": field(FIGURES, 'superseded-by: "[[guide]]"'),
        "as contested": field(GROUNDED, 'contested-with: ["[[leaks-rose]]"]'),
    },
    "W-DUPLICATE-GROUNDING": {
        "equals": edit(ROSE, "#^s2", "#^s1"),
        "is a subset of": edit(ROSE, '#^s2]]"', f'#^s2]]", "{STATEMENT}"'),
    },
    "W-CONTESTED": {"none of its": edit(CHAPTER, " and [[30_assertions/leaks-fell]]", "")},
    "W-ALIAS": {"“Metering cut use”": edit(CHAPTER, " on two sites]]", "]]")},
    "W-UNANCHORED": {"list has no": edit(CHAPTER, "## Leaks", "- One\n- Two\n\n## Leaks")},
    "W-COVERAGE": {
        "2 of 5": append(SOURCE, "\nMore. ^b1\n\nMore. ^b2\n"),
        "under 70%": write(SETTINGS, "min-coverage: 0.7"),
    },
    "W-EMPTY": {"no source": remove(*NOTES)},
    "W-NO-OUTPUT": {"no chapter": remove(CHAPTER)},
    "W-MANIFEST": {"does not list": manifest(SOURCE)},
    "N-CHANGED": {"has changed": verdict(upper_sha256="0" * 64, lower_sha256="0" * 64)},
    "W-DIFFERS": {
        "differs from": write(ORIGINAL, "Wherever meters went in, leaks grew larger."),
        "is not in": write(ORIGINAL, "A text on quite another subject."),
    },
    "W-FIGURE": {"301 is not in the evidence": edit(CHAPTER, "310", "301")},
    "W-QUOTE": {"“use rose by a lot” is not": edit(CHAPTER, "both.", "both: “use rose by a lot”.")},
    "N-NEGATION": {"says nearly the same": edit(VERIFIED, "Both sites used less", f"{NEGATED}. A")},
    "N-UNCITED": {"77 has no footnote": edit(CHAPTER, "two sites.", "77 sites.")},
    "N-UNREADABLE": {"could not be compared": write("00_sources/guide.pdf", "%PDF-1.7")},
    "N-RECORD": {"JSON": write(RECORDS, "=======")},
    "W-RECORD": {"JSON": write(RECORDS, "{")},
    "N-AMBIGUOUS": {"may mean": append(TERM, "[[readings]]")},
    "N-CASE": {"differs in case": append(TERM, "[[30_Assertions/annual-use]]")},
    "N-LINK": {"names no note": append(TERM, "[[nowhere]]")},
    "N-HEADING": {"no heading “Kinds”": append(TERM, "[[#Kinds]]")},
    "N-EMBED": {"link to its source": append(TERM, "![[readings.csv]]")},
    "N-IMAGE": {
        "an original": together(write("00_sources/a.png", "."), append(TERM, "![[a.png]]"))
    },
    "N-EMBED-CYCLE": {
        "leads back": together(append(TERM, "![[annual-use]]"), append(GROUNDED, "![[meter]]")),
        "#^a": together(
            edit(SOURCE, "^a1", "![[#^a3]] ^a1"), edit(SOURCE, " ^a3", " ![[#^a1]] ^a3")
        ),
    },
    "N-SYNTAX": {"<div>": append(TERM, "<div>Boxed</div>")},
    "N-COMMENT": {"never closed": append(TERM, "<!-- to do")},
    "N-SOURCE-COMMENT": {"counts as": append(SOURCE, "\n<!-- image -->\n")},
    "N-DATASET": {"UTF-8": together(write(SETTINGS, "sources: full"), write(DATASET, b"s\xfcd"))},
    "N-CONFLICT": {"not read": copy(TERM, "glossary/meter 2.md")},
}

PASSED = {
    "E-FRONTMATTER": [
        field(TERM, "content: a\nhandler: b\non: c\nscope: {status: d}\nstatus2: e"),
        edit(TERM, "2026-01-05", '"2026-01-05"'),
        together(
            copy(MAP, "30_assertions/MOC-A-b.md"),
            edit("30_assertions/MOC-A-b.md", ": Water", ": A b"),
        ),
        write("references/more.json", '{"id": 7}'),
    ],
    "E-ANCHOR": [
        append(TERM, "[[00_sources/a.pdf#^b]] [[knowledge/plan]] [[30_assertions/]]"),
        append(TERM, "\n> [[30_assertions/quoted]]\n\n`[[30_assertions/typed]]`"),
        edit(DISTILLATE, "#^a1", "#Use#^a1"),
    ],
    "E-LAYER": [edit(DISTILLATE, BLOCK, f"{BLOCK} Compare [[guide#^s1]].")],
    "E-DUPLICATE": [
        append(DATA, "\nThe same ID in another file. ^a1\n"),
        together(
            copy(PUBLICATION, "20_distillates/third.md"), edit(PUBLICATION, "second", "first")
        ),
    ],
    "E-STATEMENT": [
        edit(DISTILLATE, "## Core", "### Core"),
        edit(DISTILLATE, "in 2025?", "in 2025 (^s1, ^s2)?"),
    ],
    "E-QUOTE": [edit(PUBLICATION, "2026-02-02", '"2026-02-02"')],
    "E-COMPUTATION": [append(SCRIPT, "print()\n"), edit(FIGURES, "python ", "python3 ./")],
    "E-TOPIC": [edit(FIGURES, "[[Water]]", "[[MOC-Water]]")],
    "E-GROUNDING": [edit(VERIFIED, f'["{STATEMENT}"]', f'"{STATEMENT}"')],
    "E-CONTESTED": [field(GROUNDED, "contested-with: []")],
    "E-FOOTNOTE": [
        edit(CHAPTER, "[^2]: Grounded in", "[^2]: Grounded in\n   "),
        edit(CHAPTER, "[^2]\n", "[^2][^1] Type `[^7]`.\n"),
        append(SOURCE, "\nIts own note.[^1]\n\n[^1]: See above.\n[^2]: Unused.\n"),
    ],
    "E-MIRROR": [
        together(
            edit(CHAPTER, '  - "[[30_assertions/annual-use]]"\n', ""),
            edit(CHAPTER, "[^2]: Grounded in", "[^2]: Posit: as in"),
            edit(CHAPTER, "posits: 1", "posits: 2"),
        )
    ],
    "E-ORPHAN": [edit(MAP, "30_assertions/leaks-fell", "leaks-fell|Fewer leaks")],
    "E-STATUS": [
        together(
            edit(CHAPTER, "grounded\nchecked: {}", "validated\nchecked: {validation: 2026-02-02}"),
            write(SETTINGS, "allow: [{code: E-LADDER, reason: Not what is tried here.}]"),
        )
    ],
    "E-LADDER": [together(validated(FIGURES), validated(GROUNDED))],
    "E-MANIFEST": [
        together(LISTED, lambda v: v.write(SOURCE, v.read(SOURCE).replace("\n", "\r\n"))),
        together(lambda v: v.write(SOURCE, v.read(SOURCE).replace("\n", "\r\n")), LISTED),
    ],
    "E-AUDIENCE": [together(BOARD, field(TERM, "audience: [board]\nconfidence: high"))],
    "E-DISCLOSURE": [append(TERM, WORDS), together(CONFIDENTIAL, append(TERM, WORDS[:40]))],
    "W-YAML": [edit(SOURCE, "title: Meter log", "title: Meter log # to do")],
    "W-LAYOUT": [write("20_claims/list.txt", "No note.")],
    "W-PLACEHOLDER": [write("templates/note.md", "{{a}}"), append(TERM, "{a} {{")],
    "W-VERSION": [edit(PUBLICATION, "second edition", "2024")],
    "W-STALE": [
        edit(VERIFIED, "updated: 2026-01-05", "updated: 2026-02-02"),
        field(SOURCE, "checked: {validation: 2025-01-01}"),
        edit(SOURCE, "updated: 2026-01-05", "updated: 2026-02-02"),
        edit(PUBLICATION, "quote: 2026-02-02", "quote: 2026-01-02\n  validation: 2026-01-05"),
    ],
    "W-FUTURE": [field(SOURCE, "checked: {validation: 2962-01-01}")],
    "W-STATUS": [
        together(field(FIGURES, 'superseded-by: ""'), field(GROUNDED, "contested-with: []")),
        edit(FIGURES, "status: grounded", 'status: superseded\nsuperseded-by: "[[guide]]"'),
    ],
    "W-DUPLICATE-GROUNDING": [
        together(
            edit(ROSE, '#^s2]]"', '#^s2]]", "[[readings#^s1]]"'),
            edit(GROUNDED, '#^s1]]"', '#^s1]]", "[[guide#^s1]]"'),
            edit(FELL, '#^s1]]"', '#^s1]]", "[[meter-log#^s2]]"'),
        )
    ],
    "W-CONTESTED": [
        together(
            edit(CHAPTER, " and [[30_assertions/leaks-fell]]", ""),
            edit(CHAPTER, "annual-use]].", "annual-use]], [[leaks-fell]]."),
        )
    ],
    "W-ALIAS": [edit(CHAPTER, "We looked", "[[annual-use|In other words]], we looked")],
    "W-UNANCHORED": [edit(CHAPTER, "## Leaks", "### Aside\n\n    code\n\n---\n\n## Leaks")],
    "W-COVERAGE": [append(SOURCE, "\nMore. ^b1\n"), copy(SOURCE, "10_markdown/undistilled.md")],
    "W-EMPTY": [
        together(
            remove(*NOTES[1:], MAP, TERM),
            write(SETTINGS, "allow: [{code: W-NO-OUTPUT, reason: Early.}]"),
        )
    ],
    "W-NO-OUTPUT": [together(copy(CHAPTER, "40_output/blog/a.md"), remove(CHAPTER))],
    "W-MANIFEST": [LISTED],
    "N-CHANGED": [verdict()],
    "W-DIFFERS": [write(ORIGINAL, "Wherever meters went\nin, leaks grew rarer. So it goes.")],
    "W-FIGURE": [edit(CHAPTER, "310", "about 300")],
    "W-QUOTE": [edit(CHAPTER, "both.", "both: “After meters were fitted, use fell”.")],
    "N-NEGATION": [edit(VERIFIED, "fitted.", "fitted, and not by chance.")],
    "N-UNCITED": [edit(CHAPTER, "two sites.", "14 leaks.")],
    "N-UNREADABLE": [write("00_sources/uncited.pdf", "%PDF-1.7")],
    "N-RECORD": [together(verdict(reviewer="a model"), append(RECORDS, "\n\n"))],
    "W-RECORD": [verdict(reviewer="a model")],
    "N-AMBIGUOUS": [append(TERM, "[[guide]] [[meter-log#^s1]] [[meter-log#^a1]]")],
    "N-CASE": [append(TERM, "[[Annual-Use]]\n\n> [[30_Assertions/annual-use]]")],
    "N-LINK": [append(TERM, "[[readings.csv]] [a](https://example.org)\n\n> [[nowhere]]")],
    "N-HEADING": [append(TERM, "[[01-findings#leaks]] [[annual-use#Statement]] [[#Meter]]")],
    "N-EMBED": [append(TERM, "![[01-findings#Use]] `![[a.mp3]]`")],
    "N-IMAGE": [together(write("files/a.png", "."), append(TERM, "![[a.png#center|300]]"))],
    "N-EMBED-CYCLE": [append(TERM, "![[annual-use]]"), edit(SOURCE, " ^a3", " ![[#^a1]] ^a3")],
    "N-SYNTAX": [append(TERM, "`<div>` and 10<sup>3</sup>")],
    "N-COMMENT": [append(TERM, "`%%` <!-- done -->")],
    "N-SOURCE-COMMENT": [append(SOURCE, "\n`<!-- image -->`\n")],
    "N-DATASET": [write(DATASET, b"s\xfcd"), write(SETTINGS, "sources: full")],
    "N-CONFLICT": [copy(TERM, "glossary/Wasser (Konfliktanalyse).md")],
}

# Raised by a flag or by a build, and so tried in the tests at the end.
APART = {"E-SCOPE", "N-ORIGINAL-ABSENT", "N-LICENCE"}
APART |= {"N-PAGE"}  # tried in test_originals.py
# Tried in test_consent.py, and in the tests of disclosure.
APART |= {"W-OBJECTION", "W-UNTRUSTED", "E-COPY", "E-COMMENT", "N-WITHHELD", "N-FACSIMILE"}


def flags_for(code):
    return () if code == "E-COMPUTATION" else ("--no-computations",)


def test_the_small_vault_has_no_finding():
    assert run("check", SMALL, "--strict", expect=0).stdout == "0 errors, 0 warnings, 0 notes.\n"


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.code)
def test_every_rule_is_documented_and_tried(rule):
    assert re.fullmatch(r"[EWN](-[A-Z]+)+", rule.code)
    assert all(text.strip().endswith(".") for text in (rule.summary, rule.why, rule.fix))
    assert rule.code in APART or (RAISED[rule.code] and PASSED[rule.code])


@pytest.mark.parametrize("rule", [r for r in RULES if r.example], ids=lambda rule: rule.code)
def test_the_documented_example_raises_its_rule(vault, rule):
    vault.edit(*rule.example)
    assert rule.code in vault.codes(*flags_for(rule.code))


@pytest.mark.parametrize(("code", "words"), [(c, w) for c, cases in RAISED.items() for w in cases])
def test_a_defect_is_found(vault, code, words):
    RAISED[code][words](vault)
    findings = vault.findings(*flags_for(code))
    found = [f for f in findings if f["code"] == code and words in f["message"]]
    assert found, findings
    for finding in found:
        assert finding["fix"]
        if finding["path"]:
            assert 1 <= finding["line"] <= vault.read(finding["path"]).count("\n") + 1


@pytest.mark.parametrize(("code", "n"), [(c, n) for c in PASSED for n in range(len(PASSED[c]))])
def test_a_near_miss_raises_nothing(vault, code, n):
    PASSED[code][n](vault)
    assert vault.findings(*flags_for(code)) == []


def test_a_chapter_must_be_named(vault):
    assert vault.codes("--chapter", GROUNDED) == {"E-SCOPE"}
    assert vault.codes("--chapter", "01-findings") == set()


def test_a_build_goes_on_without_an_original_but_not_with_a_changed_one(vault):
    manifest(SOURCE, DATA, "00_sources/meter-log.pdf")(vault)
    assert "N-ORIGINAL-ABSENT" in run("build", vault.root, "-o", vault.site, expect=0).stdout
    vault.write("00_sources/meter-log.pdf", "other")
    output = run("build", vault.root, "-o", vault.site, expect=1).stdout
    assert "E-MANIFEST" in output and "N-ORIGINAL-ABSENT" not in output


@pytest.mark.parametrize(("licence", "noted"), [("All rights reserved", True), ("CC0-1.0", False)])
def test_a_build_notes_a_closed_source_that_is_shown_whole(vault, licence, noted):
    vault.edit(SOURCE, "CC-BY-4.0", licence)
    vault.write(SETTINGS, "sources: full")
    assert ("N-LICENCE" in run("build", vault.root, "-o", vault.site, expect=0).stdout) == noted


def test_each_stale_check_is_reported_on_its_line(vault):
    vault.edit(VERIFIED, "updated: 2026-01-05", "updated: 2026-03-01")
    assert [(f["code"], f["line"]) for f in vault.findings()] == [("W-STALE", n) for n in (6, 7, 8)]


@pytest.mark.parametrize(
    ("change", "meant"),
    [
        (edit(VERIFIED, "meter-log#", "meter-lgo#"), STATEMENT),
        (edit(DISTILLATE, "#^a1", "#^a11"), BLOCK),
        (edit(DATA, "readings.csv", "reading.csv"), f"[[{DATASET}]]"),
        (edit(PUBLICATION, ": guide2024", ": guide2042"), "`guide2024`"),
    ],
)
def test_a_dead_anchor_names_the_nearest_candidate(vault, change, meant):
    change(vault)
    fixes = [f["fix"] for f in vault.findings("--no-computations") if f["code"] == "E-ANCHOR"]
    assert fixes == [f"Did you mean {meant}?"]
