import subprocess
import sys

import pytest

from anchorpress.checks.tracing.phrases import find_phrase, find_phrase_across, nearest_phrase


def marked(text):
    """The text without its ⟦ and ⟧, and the span between them."""
    return text.replace("⟦", "").replace("⟧", ""), (text.index("⟦"), text.index("⟧") - 1)


@pytest.mark.parametrize(
    ("phrase", "evidence"),
    [
        ("the pumps failed", "In May ⟦The Pumps FAILED⟧ twice."),
        ("the pumps failed.", "⟦The pumps failed⟧ twice."),
        ("the pumps failed,", "So ⟦the pumps failed⟧."),
        ("a rise of 5.", "It shows ⟦a rise of 5⟧, at most."),
        ("the 'old' crew's view", "It is ⟦the “old” crew’s view⟧."),
        ("cheap - and quick", "It is ⟦cheap—and quick⟧."),
        ("from 10-15 days", "It takes ⟦from 10–15 days⟧."),
        ("an efficient pump", "It is ⟦an eﬃcient pump⟧."),
        ("an efficient pump", "It is ⟦an ef-\nficient pump⟧."),
        ("an efficient pump", "It is ⟦an effi\u00adcient\u00a0 pump⟧."),
        ("a well known fault", "It is ⟦a well-known fault⟧."),
        ("the cafe\u0301 closed", "Then ⟦the café closed⟧."),
        ("die Strasse blieb", "Und ⟦die Straße blieb⟧ zu."),
        ("the plan was approved", "So ⟦the plan¹² was approved⟧."),
        ("the plan was approved", "So ⟦the plan[^a] was approved⟧[^b]."),
        ("the plan was approved", "So ⟦the plan [3, 4] was approved⟧[12]."),
        ("the plan[12] was approved", "So ⟦the plan[12] was approved⟧."),
        ("the plan[^1] was approved", "So ⟦the plan was approved⟧."),
        ("billed 3264000 m3", "It ⟦billed 3 264 000 m³⟧."),
        ("billed 5 m³", "It ⟦billed 5 m3⟧ in May."),
        ("legal at last", "It was illegal at last, then ⟦legal at last⟧."),
        ("the pumps […] twice", "So ⟦the pumps failed twice⟧."),
        ("the pumps [...] twice", "So ⟦the pumps failed twice⟧."),
        ("the pumps … twice", "So ⟦the pumps failed twice⟧."),
        ("the pumps...twice", "So ⟦the pumps failed twice⟧."),
        ("the pumps . . . twice", "So ⟦the pumps failed twice⟧."),
        ("… the pumps failed …", "So ⟦the pumps failed⟧ twice."),
        ("the pumps \ufffc twice", "So ⟦the pumps failed twice⟧."),
        ("[T]he pumps failed", "So ⟦the pumps failed⟧."),
        ("demand fall[s] in May", "We saw ⟦demand falling in May⟧."),
        ("the pumsp [sic] failed", "So ⟦the pumsp failed⟧."),
        ("then [the board] agreed", "And ⟦then it agreed⟧."),
        ("the plan was approved", "So ⟦the plan was ~~not~~ approved⟧."),
        ("was ~~not~~ approved", "It ⟦was ~~not~~ approved⟧."),
        ("水泵在五月停止", "报告说⟦水泵在五月停止⟧运行。"),
        # The omitted negation belongs to a clause that is left out whole.
        ("the plan […] was approved", "So ⟦the plan, which was not costed, was approved⟧."),
        ("the plan […] was approved", "So ⟦the plan which was not costed was approved⟧."),
        ("we met. […] It passed", "So ⟦we met. Nobody spoke. It passed⟧."),
        ("it is […] cheap", "So ⟦it is not only cheap⟧ but good."),
        ("a bomba […] falhou em maio", "Mas ⟦a bomba no poço falhou em maio⟧."),
        ("did not […] approve", "They ⟦did not at first approve⟧."),
        ("they did […] approve", "They did not approve, but then ⟦they did gladly approve⟧."),
    ],
)
def test_a_phrase_is_found_with_its_span(phrase, evidence):
    text, span = marked(evidence)
    assert find_phrase(phrase, text) == span


@pytest.mark.parametrize(
    ("phrase", "text"),
    [
        ("the pumps stopped", "The pumps failed."),
        ("the old pumps failed", "The pumps failed."),
        ("the pumps failed", "The old pumps failed."),
        ("legal to dig", "It is illegal to dig."),
        ("the old pump", "The old pumps failed."),
        ("the crew can", "The crew can't dig."),
        ("is not able", "It is notable."),
        ("5 pumps failed", "1.5 pumps failed."),
        ("5 pumps failed", "15 pumps failed."),
        ("a rise of 5", "A rise of 5.5 was seen."),
        ("a rise of 5", "A rise of 5% was seen."),
        ("a rise of 10³", "A rise of 103."),
        ("billed 5 m³", "It billed 5 m32."),
        ("a rise of 1,5 m", "A rise of 1.5 m."),
        ("fell to 3 degrees", "It fell to −3 degrees."),
        ("uses 5 mW daily", "It uses 5 MW daily."),
        ("reads x[1] first", "It reads x[2] first."),
        ("was not approved", "It was ~~not~~ approved."),
        ("was ~~not~~ approved", "It was not approved."),
        ("twice […] the pumps", "The pumps failed twice."),
        ("the pumps […] thrice", "The pumps failed twice."),
        ("[l]ikely to fail", "It is unlikely to fail."),
        ("did [then] approve", "They did not approve."),
        ("did […] approve", "They did not approve."),
        ("they … approve", "They didn't approve."),
        ("did […] approve", "They did not, as it turned out, approve."),
        ("the board […] approve the plan", "The board met. It did not approve the plan."),
        ("the alarm […] sound", "The alarm failed to sound."),
        ("found […] leaks", "They found no leaks."),
        ("hat den Plan […] genehmigt", "Er hat den Plan bis heute nicht genehmigt."),
        ("billigte den Plan […] und ging", "Er billigte den Plan nicht und ging."),
        ("совет […] одобрил план", "Совет не одобрил план."),
        ("董事会……批准计划", "董事会没有批准计划。"),
        ("…", "The pumps … failed."),
        ("[the pumps]", "A valve failed."),
        ("the pumps", ""),
    ],
)
def test_other_words_are_not_found(phrase, text):
    assert find_phrase(phrase, text) is None


PASSAGES = ["It was May. The pumps failed.", "Nobody came.", "The valves held\nall night."]


def across(phrase):
    places = find_phrase_across(phrase, PASSAGES)
    return places and [(index, PASSAGES[index][start:end]) for index, (start, end) in places]


def test_a_quotation_runs_over_consecutive_passages():
    assert across("pumps failed. Nobody came. The valves") == [
        (0, "pumps failed"),
        (1, "Nobody came"),
        (2, "The valves"),
    ]


def test_the_parts_of_a_quotation_lie_in_several_passages():
    assert across("The pumps failed. […] held all night") == [
        (0, "The pumps failed"),
        (2, "held\nall night"),
    ]


@pytest.mark.parametrize(
    "phrase",
    ["pumps failed. The valves", "It was May. Nobody came", "valves held […] pumps failed"],
)
def test_passages_are_not_spliced_or_reordered(phrase):
    assert across(phrase) is None


def test_no_evidence_holds_nothing():
    assert find_phrase_across("the pumps failed", []) is None
    assert nearest_phrase("the pumps failed", []) is None


@pytest.mark.parametrize(
    ("phrase", "evidence"),
    [
        ("the pumps stopped twice in May", "We know ⟦the pumps failed twice in May⟧, at night."),
        ("the board did approve the plan", "In June ⟦the board did not approve the plan⟧."),
        ("the mains are in good order", "He said: “⟦The mains are in good shape⟧.” We left."),
        ("rusty mains were replaced in May", "All ⟦old mains were replaced in May⟧ by us."),
        ("did […] approve", "They ⟦did not approve⟧ it."),
        ("a loss of 2,264,000 litres", "It shows ⟦a loss of 3,264,000 litres⟧ a day."),
        ("水泵在六月停止运行", "报告说⟦水泵在五月停止运行⟧了。"),
    ],
)
def test_the_nearest_words_are_whole(phrase, evidence):
    text, span = marked(evidence)
    assert nearest_phrase(phrase, ["The", "", "Nothing of the kind is here.", text]) == (3, span)


def test_unrelated_words_are_not_near():
    assert nearest_phrase("a triumph of modern engineering", PASSAGES) is None


def test_the_search_is_loaded_only_for_a_quotation():
    script = "import sys, anchorpress.checks.tracing.phrases; print('rapidfuzz' in sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert done.stdout.strip() == "False"
