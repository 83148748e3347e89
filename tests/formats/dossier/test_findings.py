"""What `check` finds in a dossier, and what it lets pass."""

import hashlib
import re
import shutil

import pytest

from anchorpress.formats.dossier import DOSSIER as FORMAT

from helpers.dossier import BERTHS, BIBLIOGRAPHY, DOSSIER, EVIDENCE, SURVEY
from helpers.vaults import make_edition, run

SCOPE, SECTIONS, REJECTED = (f"{DOSSIER}/{name}.md" for name in ("scope", "sections", "rejected"))


def status(drafts):
    return make_edition(drafts.root)["content/drafts/tides/survey"].status_info.status


def test_the_example_has_no_finding(drafts):
    assert (drafts.findings(), status(drafts)) == ([], "in-step")


@pytest.mark.parametrize(
    "rule", [r for r in FORMAT.stages.RULES if r.example], ids=lambda rule: rule.code
)
def test_each_documented_example_raises_its_finding(drafts, rule):
    drafts.edit(*rule.example)
    assert (rule.code, rule.severity) in {(f["code"], f["severity"]) for f in drafts.findings()}
    assert rule.summary.split()[-1] in run("explain", rule.code, expect=0).output


@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        (BIBLIOGRAPHY, "A Boating Almanac", "Another title under the same key"),
        (EVIDENCE, "## `gauge_2021`", "### @gauge_2021 (the gauge)"),
        (EVIDENCE, "## `gauge_2021`", "## 1. gauge_2021"),
        (EVIDENCE, "## `silt_2023`", "<!--\n## `gauge_2021`\n-->\n## Notes\n## `silt_2023`"),
        (EVIDENCE, "## `silt_2023`", "```\n## `gauge_2021`\n```\n## `silt_2023`"),
        (
            EVIDENCE,
            "the range peaks near four metres, in March",
            "spring tides peak at four metres",
        ),
        (SECTIONS, "| The range |", "\n| The *range* |"),
        (SECTIONS, "`silt_2023`, `dredge_2022`", "@dredge_2022 @silt_2023 (`notes`)"),
        (REJECTED, "`almanac_2019`", "almanac_2019"),
    ],
)
def test_near_misses_pass(drafts, path, old, new):
    drafts.edit(path, old, new)
    assert drafts.findings() == []


def test_half_of_the_word_pairs_is_too_many(drafts):
    drafts.edit(
        EVIDENCE, "the range peaks near four metres, in March", "a spring tide reaches four metres"
    )
    (finding,) = drafts.findings()
    assert "4 of its quote's 6" in finding["message"]
    drafts.edit(EVIDENCE, "reaches four metres", "reaches four feet")
    # Feet for metres is also a wrong figure.
    assert drafts.codes() == {"dossier-claim-repeats-quote", "W-FIGURE"}
    drafts.edit(EVIDENCE, "reaches four feet", "reaches fully four feet")
    assert drafts.codes() == {"W-FIGURE"}


def test_drift_is_advice_and_shows_on_the_draft(drafts):
    drafts.append(SURVEY, "\n")
    drafts.append(BERTHS, "% even a comment\n")
    found = [(f["code"], f["path"], f["line"]) for f in drafts.findings()]
    assert found == [
        ("dossier-draft-drift", "content/dossiers/tides/berths/scope.md", 8),
        ("dossier-draft-drift", SCOPE, 8),
    ]
    assert status(drafts) == "drifted"
    drafts.write(
        SCOPE, re.sub("draft digest: .*", "draft digest: not recorded (yet)", drafts.read(SCOPE))
    )
    assert status(drafts) == "no-fingerprint"


def test_the_digest_is_of_the_text_as_it_was_saved(drafts):
    drafts.edit(SURVEY, "Dredging every", "Cafe\u0301 talk: dredging every")
    digest = hashlib.sha256(drafts.read(SURVEY).encode()).hexdigest()[:12]
    drafts.write(SCOPE, f"- draft digest: `{digest}`")
    assert drafts.codes() == set()


def test_a_key_under_another_heading_disagrees(drafts):
    drafts.edit(SECTIONS, "| `gauge_2021` |", "| `gauge_2021`, `silt_2023` |")
    assert [(f["code"], f["line"]) for f in drafts.findings()] == [("dossier-sections-disagree", 6)]


def test_headings_may_stand_in_for_tables(drafts):
    drafts.write(SECTIONS, "## The range\n- `gauge_2021`\n## Silting\n`silt_2023` `dredge_2022`\n")
    drafts.write(REJECTED, "### `almanac_2019`\n- query: tides\n- why rejected: too old\n")
    assert drafts.findings() == []
    (rejected,) = make_edition(drafts.root)["content/drafts/tides/survey"].sections
    assert rejected.prose[0].children[0].inlines[-1] == "too old"


def test_absent_files_cost_only_what_they_held(drafts):
    for path in (SCOPE, SECTIONS):
        (drafts.root / path).unlink()
    assert drafts.codes() == set()
    drafts.write(EVIDENCE, drafts.read(EVIDENCE).encode("utf-16"))
    assert drafts.codes() == {"dossier-unreadable-file"}
    shutil.rmtree(drafts.root / DOSSIER)
    assert (drafts.codes(), status(drafts)) == ({"dossier-missing"}, "no-dossier")


def test_a_flawed_entry_spoils_no_other(drafts):
    drafts.edit(BIBLIOGRAPHY, "@book", "@misc{cut, title = {short\n\n@book")
    drafts.edit(BIBLIOGRAPHY, "volume  = {12},", "volume = {12}, volume = {13},")
    assert [(f["code"], f["line"]) for f in drafts.findings()] == [
        ("dossier-bibliography-entry", 1),
        ("dossier-bibliography-entry", 20),
    ]
    assert make_edition(drafts.root)["references/gauge_2021"].source.record["volume"] == "12"


def test_one_draft_can_be_checked_alone(drafts):
    drafts.append(BERTHS, r"\cite{nothing}")
    assert drafts.codes("--chapter", "tides/survey") == set()
    assert "dossier-unknown-citekey" in drafts.codes("--chapter", BERTHS)
    assert "is not a chapter" in run("check", drafts.root, "--chapter", "x", expect=2).output
