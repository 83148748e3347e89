"""Compare what a page says of the originals with the bundle: outcomes, pages, marks and counts."""

from collections import Counter
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from anchorpress.bundle.originals import comparison_of, is_copy
from anchorpress.bundle.schema import Node
from anchorpress.commands.verify.expected import Expected
from anchorpress.commands.verify.html_tree import has_class, squeeze, visible_text, with_class
from anchorpress.commands.verify.marked_words import shows_marks
from anchorpress.commands.verify.original_lines import Lines, comparisons, said_of
from anchorpress.commands.verify.page import Page
from anchorpress.emit.originals import alteration_lines, outcome_line, summary_lines


def check_step(page: Page, step: Element, node: Node, *, embedded: bool = False) -> Iterator[str]:
    expected = page.expected
    roles = [role for line in step if has_class(line, "ap-label") for role in line.iter("i")]
    if not is_copy(node) or expected.predates_originals:
        found = tuple(expected.words("original.found"))
        if any(visible_text(role).startswith(found) for role in roles):
            yield f"The step for {node.id} says that it was found, and the bundle does not."
        return
    lines, comparison = Lines(expected), said_of(node)
    citation = None if embedded else (node.facts or {}).get("citation")
    wanted = [outcome_line([comparison], citation)] if comparison else []
    holders = roles if expected.complete else step.findall(".//*[@data-original]")
    said = [words for words in map(visible_text, holders) if words]
    looks = [e.get("data-original") for e in step.iterfind(".//*[@data-original]")]
    right = lines.match(wanted, said) and looks == ([comparison.outcome] if comparison else [])
    if not right and (said or expected.complete):
        yield f"The step for {node.id} does not say how it compares with its original."
    if comparison and expected.complete:
        if not all(shows_marks(box, node) for box in step if box.get("data-text") == node.id):
            yield f"The words marked in {node.id} are not those that the bundle names."
        notes = "".join(map(visible_text, step.findall("*[@data-alterations]")))
        has_words = notes or any(has_class(box, "ap-text") for box in step)
        if has_words and not lines.match_joined(alteration_lines(comparison), notes, ""):
            yield f"The step for {node.id} does not say how it was shortened or added to."


def check_originals(page: Page, *, is_home: bool) -> Iterator[str]:
    """All but the steps of chains."""
    expected, lines = page.expected, Lines(page.expected)
    for embed in with_class(page.root, "ap-embed"):
        for box in embed.findall("*[@data-text]"):
            if node := expected.nodes.get(box.attrib["data-text"]):
                yield from check_step(page, embed, node, embedded=True)
    for element in page.root.iterfind(".//*[@data-originals]"):
        source, under = element.attrib["data-originals"], element.get("data-under", "")
        wanted = summary_lines(comparisons(expected.pieces_under(under).get(source, ())))
        words = squeeze(element.get("title", "")) if element.tag == "td" else visible_text(element)
        if not (wanted and lines.match_joined(wanted, words, ";")):
            yield f"What it says of the original of {source} is not what the bundle has."
    tallies = page.root.findall(".//*[@data-tally]")
    for tally in tallies:
        if not _counts_are_right(expected, tally):
            yield "Its counts of comparisons with originals are not the bundle's."
    due = is_home and expected.complete and not tallies
    if due and any(node.original for node in expected.nodes.values()):
        yield "It does not count the comparisons with originals."


def check_endnote(expected: Expected, endnote: Element, marker: Node) -> Iterator[str]:
    """`check_originals` compares the words. This makes sure that they are about this marker."""
    summaries = endnote.iterfind(".//*[@data-originals]")
    shown = {(e.get("data-under"), e.get("data-originals")) for e in summaries}
    wanted = {
        (cited, source)
        for cited in expected.beneath(marker)
        for source, pieces in expected.pieces_under(cited).items()
        if any(map(comparison_of, pieces))
    }
    if shown != wanted:
        yield f"The endnote of {marker.id} does not say how its evidence compares with originals."


def _counts_are_right(expected: Expected, tally: Element) -> bool:
    bundle, source = expected.bundle, tally.attrib["data-tally"]
    pieces = bundle.parts(source) if source else bundle.nodes.values()
    cited = (node for node in pieces if bundle.edges_to(node.id, "rests-on"))
    counts = Counter(comparison.outcome for comparison in comparisons(cited))
    shown: Counter[str] = Counter()
    for row in tally:
        words, number = ("".join(map(visible_text, row.findall(tag))) for tag in ("dt", "dd"))
        named = (name for name in counts if words in expected.words(f"original.count.{name}"))
        outcome = next(named, words)
        shown[outcome] += int("".join(filter(str.isdecimal, number))[:12] or 1)
    return +shown == counts
