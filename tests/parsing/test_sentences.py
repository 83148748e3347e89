"""What a marker covers: its own sentence up to itself, and in doubt the shorter span."""

import pytest

from anchorpress.model.prose import Span, inline_text, walk
from anchorpress.parsing.markdown.parser import parse_markdown
from anchorpress.parsing.sentences import wrap_cited_words

# Each | is a marker, and braces stand around what each marker or stack of markers covers.
CASES = [
    "Context. {Use fell.}| More context.",
    "Context. {Use fell}|.",
    "Really? {Use fell!}|",
    "{Use fell}|, {and leaks rose}|.",
    "{Use fell.}| {Leaks rose.}|",
    "{Use fell}|. Context. {Leaks rose.}|",
    "Context. {Use fell.}|||",
    "{Use fell}|.|",
    "Context.\n{Use\nfell.}|",
    "No stop  \n{Use fell.}|",
    'It said "No." {Use fell.}|',
    "(See below.) {Use fell.}|",
    'Context. {It said "use fell."}|',
    "*Context.* {Use **fell** a lot.}|",
    "Context. {Use fell by 3.5% on example.org, e.g. in May, says Dr. Doe.}|",
    "{See p. 4, No. 5 and Fig. 2 of Doe et al. (2020) from Jan. 2021.}|",
    "{Am 3. Mai sank er z. B. um ca. 5 %.}|",
    "{Call `a. b` as in [[note|St. Mary]] now.}|",
    "[[note|It ended here.]] {Use fell.}|",
    "They sell pipes, valves etc. {Use fell.}|",
    "It is in the U.S. {Use fell.}|",
    "It is in Fresno, CA. {Use fell.}|",
    "The answer was no. {5 sites refused.}|",
    "It took 5 s. {12 pumps failed.}|",
    "It ended in Dec. {40 sites closed.}|",
    "The count was 12. {April 2020 was dry.}|",
    "It was plan B. {Use fell.}|",
    "Context… {Use fell.}|",
    "背景です。{使用量が減った。}|",
    "यह संदर्भ है। {खपत घटी।}|",
    "- An item\n- {Use fell}|",
    "A paragraph\n\n{Use fell}|",
]


def spans(markdown):
    blocks = walk(wrap_cited_words(parse_markdown(markdown, markers=True).prose))
    return [piece for block in blocks for piece in block.inlines if isinstance(piece, Span)]


@pytest.mark.parametrize("case", CASES)
def test_a_marker_covers(case):
    typed = case.replace("note|", "note\0").replace("|", "[^1]").replace("\0", "|")
    found = spans(typed.replace("{", "").replace("}", ""))
    braced = [part.partition("}")[0] for part in case.split("{")[1:]]
    meant = [inline_text(parse_markdown(words).prose[0].inlines) for words in braced]
    assert [inline_text(span.inlines).strip() for span in found] == meant
    assert sum(len(span.markers) for span in found) == typed.count("[^1]")


def test_a_marker_in_a_table_covers_no_other_cell():
    found = spans("| a | b |\n|---|---|\n| North | 12%[^1] |\n|[^2]|x|")
    assert [inline_text(span.inlines) for span in found] == ["12%", ""]
