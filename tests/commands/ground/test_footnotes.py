"""`ground` sets a marker where it covers the one sentence that was named."""

import pytest

from helpers.grounding import (
    CHAPTER,
    GATEHOUSE,
    HEADER,
    KEPT,
    at,
    errors,
    graph_of,
    ground,
    refusal,
)
from helpers.vaults import files_of, run

ASSERTION = "30_assertions/the-gatehouse-keeps-the-log"
FINDINGS = "40_output/01-findings.md"


def body_of(vault):
    return vault.read(CHAPTER).partition("# More\n\n")[2]


# Each text has § where the marker is due.
@pytest.mark.parametrize(
    ("text", "words", "covered"),
    [
        ("We looked. It is kept.§ We left.", "IS KEPT", "It is kept."),
        ("We looked. It is\nkept there.§ We\nleft.", "is kept", "It is kept there."),
        ("One. **It is *kept*.**§ Two.", "it is kept", "It is kept."),
        ("**It is kept.§ We left.**", "it is kept", "It is kept."),
        ("It is **well kept**.§ Two.", "is **well kept**", "It is well kept."),
        ("One. It’s “kept.”§ Two.", "it's \"kept", "It’s “kept.”"),
        ("One. (It is kept.)§ Two.", "is kept", "(It is kept.)"),
        ("It is kept, e.g. by J. Doe here.§ Two.", "kept", "It is kept, e.g. by J. Doe here."),
        ("It is kept!§ Two.", "kept", "It is kept!"),
        ("It is kept.§ ^here", "kept", "It is kept."),
        ("It is kept§", "kept", "It is kept"),
        ("It is kept.§  \nWe left.", "kept", "It is kept."),
        ("It is kept.§\\\nWe left.", "kept", "It is kept."),
        ("It is kept.§<br>We left.", "kept", "It is kept."),
        ("It is ==kept.==§ We left.", "kept", "It is kept."),
        ("It is <u>kept.</u>§ We left.", "kept", "It is kept."),
        ("It is kept in `log. txt`§", "kept", "It is kept in log. txt"),
        ("It is [kept](https://example.org/a.b).§ Two.", "is kept", "It is kept."),
        ("It is [kept.](https://example.org/a)§ Two.", "is kept", "It is kept."),
        ("It is by the [[glossary/meter|dial]]§", "by the dial", "It is by the dial"),
        ("See [[metering-cut-use]].§ Two.", "cut use on two", "See Metering cut use on two sites."),
        ("It is %% not. %% kept.§ %% It is kept. %%", "is kept", "It is kept."),
        ("<!-- It is kept. -->\nIt is kept.§", "is kept", "It is kept."),
        ("```\nIt is kept.\n```\n\n## It is kept\n\nIt is kept.§", "is kept", "It is kept."),
        ("* One\n* It is kept§\n\t* Two", "kept", "It is kept"),
        ("* One\n\t* Two\n\t* It is\n\t  kept§\n\t* Three", "kept", "It is kept"),
        ("1. One\n\n   It is kept.§\n2. Two", "kept", "It is kept."),
        ("- [x] It is kept.§", "kept", "☑ It is kept."),
        ("> One. It is\n> kept.§\n> Two.", "is kept", "It is kept."),
        ("> [!note] Title\n> It is kept.§", "kept", "It is kept."),
        ("| A | B |\n|---|---|\n| It is kept§ | It is |", "kept", "It is kept"),
        ("|A|B|\n|-|-|\n|x|One. It is kept.§|", "kept", "It is kept."),
        ("It is kept.§^[An aside.] Two.", "kept", "It is kept."),
        ("It is kept.<sup>a</sup>§ Two.", "is kept", "It is kept.^(a)"),
        ("我们看了。日志在门房。§我们走了。", "在门房", "日志在门房。"),
        ("Cafe\u0301 one. The cafe\u0301 has it.§", "café has", "The café has it."),
        ("It is kept.§ It is kept well.", "It is kept.", "It is kept."),
        ("It is keen. It is kept well.§", "It is kep", "It is kept well."),
        ("It is illegal. It is legal.§", "legal", "It is legal."),
    ],
)
def test_the_marker_covers_the_sentence(vault, text, words, covered):
    vault.write(CHAPTER, HEADER + text.replace("§", "") + "\n")
    done = ground(vault, *at(words))
    assert done["footnote"] == f"[^1]: Grounded in [[{ASSERTION}]]."
    assert body_of(vault) == f"{text.replace('§', '[^1]')}\n\n{done['footnote']}\n"
    assert [marker.text for marker in graph_of(vault).above(ASSERTION)] == [covered]
    assert not errors(vault)
    assert ground(vault, *at(words))["files"] == []


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("It is kept.[^1]§ Two.", "kept"),
        ("It is kept[^1]§. Two.", "kept"),
        ("Use fell,[^1] and it is kept.§", "kept"),
        ("It is kept,[^1]§ and use fell.", "kept"),
        ("Use fell,[^1]§ and it is kept.§", "fell, and it"),
    ],
)
def test_beside_other_markers_it_covers_the_words_that_were_named(vault, text, words):
    other = "[^1]: Grounded in [[30_assertions/annual-use]].\n"
    header = HEADER.replace("[]", '["[[30_assertions/annual-use]]"]')
    vault.write(CHAPTER, f"{header}{text.replace('§', '')}\n\n{other}")
    done = ground(vault, *at(words))
    assert body_of(vault) == f"{text.replace('§', '[^2]')}\n\n{other}{done['footnote']}\n"
    assert not errors(vault)
    assert ground(vault, *at(words))["files"] == []


@pytest.mark.parametrize(
    ("labels", "due"),
    [
        (["1", "7"], "8"),
        (["fn1", "fn2"], "fn3"),
        (["01"], "02"),
        (["use", "gatehouse"], "gatehouse-2"),
    ],
)
def test_the_label_follows_the_chapters_own(vault, labels, due):
    markers = "".join(f"[^{label}]" for label in labels)
    notes = "".join(f"\n[^{label}]: Posit: so it\n    seems.\n" for label in labels)
    header = HEADER.replace("posits: 0", f"posits: {len(labels)}")
    vault.write(CHAPTER, f"{header}One.{markers}\n{notes}\n## Next\n\nIt is kept.\n")
    assert ground(vault, *at("kept"))["label"] == due
    assert f"seems.\n{chr(10) * (len(labels) > 1)}[^{due}]: Grounded" in vault.read(CHAPTER)
    assert not errors(vault)


def test_a_label_in_a_comment_is_not_free(vault):
    vault.write(CHAPTER, f"{HEADER}It is kept. %% Was so.[^1] %%\n")
    assert ground(vault, *at("kept"))["label"] == "2"


def test_a_marker_that_the_author_typed_gets_its_definition(vault):
    vault.write(CHAPTER, f"{HEADER}It is kept.[^Log]\n")
    assert ground(vault, *at("kept"))["label"] == "Log"
    assert body_of(vault).startswith("It is kept.[^Log]\n\n[^")
    assert not errors(vault)


@pytest.mark.parametrize("end", ["```\ncode", "%% open"])
def test_the_definition_stays_out_of_what_is_never_closed(vault, end):
    vault.write(CHAPTER, f"{HEADER}It is kept.\n\n{end}\n")
    done = ground(vault, *at("kept"))
    assert body_of(vault) == f"It is kept.[^1]\n\n{done['footnote']}\n\n{end}\n"


def test_a_chapter_of_plain_prose_gets_frontmatter(vault):
    vault.write(CHAPTER, "\ufeff# More\r\n\r\nIt is kept. So be it.[^a]\r\n\r\n[^a]: Posit: so.")
    ground(vault, *at("kept", "02-more"))
    content = (vault.root / CHAPTER).read_bytes().decode()
    assert content.startswith("\ufeff---\r\ntype: chapter\r\n")
    assert content.endswith(f"Posit: so.\r\n[^gatehouse]: Grounded in [[{ASSERTION}]].")
    assert content.count("\n") == content.count("\r\n")
    assert not errors(vault)


def test_several_matches_are_listed_with_their_lines(vault):
    vault.write(CHAPTER, f"{HEADER}One. It is kept.\nTwo.\nSo it\nis kept here.\n")
    output = refusal(vault, *at("is kept"))
    assert f"{CHAPTER}:13: It is kept.\n" in output
    assert f"{CHAPTER}:15: So it is kept here.\n" in output


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("meters cut all use", f"{FINDINGS}:19: Meters cut use on both."),
        ("third try", "takes no footnote"),
        ("31 m³", "No sentence"),
        ("both. Together", "over several sentences"),
        ("...", "has no word"),
        ("caf\udce9", "bytes that are no text"),
        ("third site should", "is a posit, by [^4]"),
    ],
)
def test_words_that_name_no_sentence_to_ground_are_refused(vault, words, said):
    assert said in refusal(vault, *at(words, FINDINGS))


def test_a_chapter_is_named_by_its_file_or_not_at_all(vault):
    assert "Did you mean 40_output/01-findings?" in refusal(vault, *at("We looked", "01-findngs"))
    assert "both" in refusal(vault, "--chapter", FINDINGS)
    assert ground(vault, *at("Meters cut", vault.root / FINDINGS))["label"] == "5"


def test_broken_frontmatter_is_not_taken_for_none(vault):
    vault.write(CHAPTER, "publish: false\n---\n\nIt is kept.\n")
    assert "no opening `---`" in refusal(vault, *at("kept"))


def test_without_a_chapter_the_footnote_is_ready_to_paste(vault):
    chapters = files_of(vault.root / "40_output")
    done = ground(vault)
    assert done["footnote"] == f"[^the-gatehouse-keeps-the-log]: Grounded in [[{ASSERTION}]]."
    assert done["label"] is None
    assert files_of(vault.root / "40_output") == chapters


@pytest.mark.parametrize(
    ("rest", "stays"),
    [
        ("", False),
        (".", False),
        (", though only for 2025.", True),
        (". %% Ask the crew. %%", True),
        (".\n    It holds only for 2025.", True),
        (".\n\n    It holds only for 2025.", True),
    ],
)
def test_a_replaced_footnote_stays_if_it_has_the_authors_words(vault, rest, stays):
    old = "30_assertions/annual-use"
    definition = f"[^1]: Grounded in [[{old}]]{rest}\n"
    header = HEADER.replace("[]", f'["[[{old}]]"]')
    vault.write(CHAPTER, f"{header}It is kept.[^1]\n\n{definition}")
    flags = "--statement", KEPT, *at("kept"), "--replaces", old
    output = run("ground", vault.root, GATEHOUSE, *flags, expect=0).output
    assert (definition in body_of(vault), "[^1] stays" in output) == (stays, stays)
    assert not errors(vault)
