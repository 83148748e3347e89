"""Comments reach the author, and the site only if their reviewer marks them."""

import json

import pytest

from helpers.leaks import found_in, marker
from helpers.reviewing import CHAPTER, CUT, LOG, PASS, PASSAGES, answers, judge, kept
from helpers.signed import AUDITOR, READINGS, edition_of, give
from helpers.specimens import TERM
from helpers.vaults import files_of

PAIR = f"{CUT}<-{LOG}#^s1"
MARKED = AUDITOR | {"publish_comment": True}
QUOTED = "After meters were fitted, use fell by 12% on the north site and by 9% on the south"


def published(vault, pair=PAIR):
    return [verdict.comment for verdict in edition_of(vault).verdicts[pair]]


def test_judge_prints_comments_and_keeps_those_without_a_verdict(vault):
    first, *_, last = answers(vault, "--scope", "chapter", **AUDITOR)
    alone = {"id": PAIR, "comment": "Which sites?\nName them.\x1b[2J"} | AUDITOR
    batch = [first | {"comment": "Too strong."}, last | {"comment": "Fine."}, alone]
    vault.edit(f"{CHAPTER}.md", "Meters cut use", "Meters halved use")
    output = judge(vault, batch, "--apply")
    assert f"Comment on {first['id']} (The auditor, fully supports):\n  Too strong.\n" in output
    assert "(The auditor, no verdict):\n  Which sites?\n  Name them.\ufffd[2J\n" in output
    assert "  Fine.\n" in output
    assert [(r["comment"][:5], "verdict" in r) for r in kept(vault)] == [
        ("Fine.", True),
        ("Too s", False),
        ("Which", False),
    ]
    before = files_of(vault.root)
    judge(vault, batch, "--apply")
    assert files_of(vault.root) == before and "N-RECORD" not in vault.codes()


def test_a_batch_of_comments_alone_is_kept(vault):
    judge(vault, [{"id": PAIR, "comment": "Which sites?"} | AUDITOR], "--apply")
    assert [record["comment"] for record in kept(vault)] == ["Which sites?"]


def test_a_comment_added_after_a_hand_in_is_kept_with_the_one_verdict(vault):
    give(vault, CUT, "overreaches", **AUDITOR)
    give(vault, CUT, "overreaches", comment="Only one site.", **MARKED)
    assert [record.get("comment") for record in kept(vault)] == [None, "Only one site."]
    assert published(vault) == ["Only one site."]


@pytest.mark.parametrize("backwards", [False, True])
def test_a_reviewer_can_take_a_comment_back(vault, backwards):
    exports = [
        MARKED | {"comment": "Only one site.", "commented_at": "2026-03-02T09:00:00Z"},
        AUDITOR | {"comment": "Only one site.", "commented_at": "2026-03-02T10:00:00Z"},
    ]
    for fields in exports[::-1] if backwards else exports:
        give(vault, CUT, "overreaches", **fields)
    assert published(vault) == [None]


def test_only_a_marked_comment_on_a_standing_verdict_is_published(vault):
    earlier, private, aside, shown = map(marker, ("earlier", "private", "aside", "shown"))
    give(vault, CUT, "overreaches", comment=earlier, **MARKED)
    give(vault, CUT, PASS, date="2026-03-03", comment=f"{shown} %% {aside} %%", **MARKED)
    give(vault, LOG, PASS, comment=private, **AUDITOR | {"publish_comment": "no"})
    site = vault.build()
    assert found_in(site, [earlier, private, aside]) == {}
    assert published(vault) == [None, shown]


def test_a_comment_on_what_readers_cannot_see_stays_private(vault):
    on_script, on_passage = marker("script"), marker("passage")
    give(vault, READINGS, PASS, comment=on_script, **MARKED)
    give(vault, LOG, PASS, comment=on_passage, **MARKED)
    vault.write("anchorpress.yml", json.dumps({"disclose": {PASSAGES: "none"}}))
    assert found_in(vault.build(), [on_script, on_passage]) == {}


def test_a_comment_passes_the_gate_like_any_other_text(vault):
    vault.write("glossary/merger.md", vault.read(TERM).replace("type:", "publish: false\ntype:"))
    give(vault, CUT, PASS, comment="See [[glossary/merger]].", **MARKED)
    assert published(vault) == ["See withheld."]
    give(vault, "30_assertions/annual-use", PASS, comment=f"It says: {QUOTED}.", **MARKED)
    vault.edit(PASSAGES, "confidential: false", "confidential: true")
    (finding,) = (f for f in vault.findings() if f["code"] == "E-DISCLOSURE")
    assert (finding["path"].endswith("review-002.jsonl"), finding["line"]) == (True, 1)
    vault.build("--draft", expect=1)


def test_a_comment_without_a_time_is_as_it_was_last_booked(vault):
    for fields, shown in ((AUDITOR, None), (MARKED, "Only one."), (AUDITOR, None)):
        give(vault, CUT, "overreaches", comment="Only one.", **fields)
        assert published(vault) == [shown]
