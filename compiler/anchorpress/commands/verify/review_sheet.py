"""Check that a review page shows the bundle's texts, since verdicts are bound to them."""

from collections.abc import Iterator, Mapping
from unicodedata import normalize

import msgspec
from msgspec import Struct

from anchorpress.bundle.schema import Node
from anchorpress.commands.verify.facsimiles import addresses_of
from anchorpress.commands.verify.html_tree import squeeze
from anchorpress.commands.verify.original_lines import Lines, said_of
from anchorpress.commands.verify.page import Page
from anchorpress.commands.verify.review_context import Bound, Item, ShownContext
from anchorpress.commands.verify.review_tables import spelled_out
from anchorpress.commands.verify.review_traces import (
    Holdings,
    Traced,
    are_holdings_of,
    are_traces_of,
)
from anchorpress.emit.originals import plain_lines
from anchorpress.model.pairs import text_digest


class _Picture(Struct, array_like=True):
    url: str


class _Facsimile(Struct, array_like=True):
    id: str
    pictures: list[_Picture]
    url: str | None


class _Side(Struct, array_like=True):
    id: str
    kind: str
    whole: int
    url: str
    text: int
    sha256: str
    headed: object = None
    around: object = None
    bound: Bound | None = None
    traces: list[Traced] = []
    holdings: Holdings | None = None
    original: list[int] = []
    facsimiles: list[_Facsimile] = []


class _Link(Struct, array_like=True):
    scope: str
    upper: int
    lower: int
    earlier: object = None
    negates: bool = False


class _WholeChapter(Struct):
    lines: list[str]
    sha256: str


class _Sheet(Struct):
    """Separate from the types that write it, since pages of earlier releases must stay readable."""

    texts: list[str]
    sides: list[_Side]
    pairs: list[_Link]
    items: list[Item] | None = None  # None where verdicts bind the two texts alone
    whole_chapter: _WholeChapter | None = None
    originals: dict[str, list[int]] = {}  # these two by a side's ID, in releases up to 0.9
    facsimiles: dict[str, list[_Facsimile]] = {}


def check_sheets(page: Page) -> Iterator[str]:
    for script in page.root.iter("script"):
        if "data-sheet" in script.attrib:
            try:
                yield from _faults(page, msgspec.convert(spelled_out(script.text or ""), _Sheet))
            except (msgspec.DecodeError, RecursionError, IndexError):
                yield "Its pairs cannot be read."


def _faults(page: Page, sheet: _Sheet) -> Iterator[str]:
    bundle = page.expected.bundle
    if (whole := sheet.whole_chapter) and whole.sha256 != text_digest("\n".join(whole.lines)):
        yield "The chapter to sign off does not match its digest."
    texts = _texts_by_node(sheet)
    for link in sheet.pairs:
        upper, lower = sheet.sides[link.upper], sheet.sides[link.lower]
        node = bundle.nodes.get(upper.id)
        beneath = [n for n in bundle.beneath(upper.id) if n.kind != "missing"] if node else []
        if node is None or lower.id not in [n.id for n in beneath]:
            yield f"It pairs {upper.id} with {lower.id}, and the bundle does not."
            continue
        # A statement's quotations together make one side.
        lowers = beneath if node.kind == "statement" else [bundle.nodes[lower.id]]
        negated = {edge.target for edge in bundle.edges_from(upper.id) if edge.negates}
        if link.negates != any(n.id in negated for n in lowers):
            yield f"What it says of a negation in {upper.id} is not what the bundle has."
        yield from _side_faults(page, sheet, upper, [node], texts)
        yield from _side_faults(page, sheet, lower, lowers, texts)


def _texts_by_node(sheet: _Sheet) -> dict[str, str]:
    """Each starts with the node's own words, and may run on."""
    return {
        name: sheet.texts[side.text][start:]
        for side in sheet.sides
        for name, start in (side.holdings.starts if side.holdings else {side.id: 0}).items()
    }


def _side_faults(
    page: Page, sheet: _Sheet, side: _Side, nodes: list[Node], texts: Mapping[str, str]
) -> Iterator[str]:
    bundle = page.expected.bundle
    shown = sheet.texts[side.text]
    wanted = "\n\n".join(_as_paired(page, n) for n in nodes)
    # Verdicts are bound to the vault's own text, and the bundle has that in NFC.
    if normalize("NFC", shown) != normalize("NFC", wanted) or side.sha256 != text_digest(shown):
        yield f"The text to review of {side.id} is not the bundle's."
    lines = [line for said in map(said_of, nodes) if said for line in plain_lines(said)]
    told = [
        squeeze(sheet.texts[line]) for line in side.original or sheet.originals.get(side.id, [])
    ]
    if not (page.expected.predates_originals or Lines(page.expected).match(lines, told)):
        yield f"What it says of the original of {side.id} is not what the bundle has."
    if _offered(sheet, side) != [url for n in nodes for url in addresses_of(n)]:
        yield f"The facsimiles that it offers for {side.id} are not the bundle's."
    placed = not side.holdings or are_holdings_of(nodes, side.holdings, shown, bundle)
    if not (placed and are_traces_of(nodes[0], side.traces, texts)):
        yield f"The figures and quotations that it marks in {side.id} are not the bundle's."
    if sheet.items is not None:
        context = ShownContext(side.bound, sheet.items, sheet.texts)
        if not context.matches_digests(shown):
            yield f"The context to review of {side.id} does not match its digests."
        elif not context.matches_bundle(bundle, nodes):
            yield f"The context to review of {side.id} is not the bundle's."


def _offered(sheet: _Sheet, side: _Side) -> list[str]:
    every = side.facsimiles or sheet.facsimiles.get(side.id, [])
    return [url for own in every for url in (*(p.url for p in own.pictures), own.url) if url]


def _as_paired(page: Page, node: Node) -> str:
    """A node's text as a pair has it. This can never change, or stored verdicts would be void."""
    text = node.text or ""
    if node.computation:
        return f"python {node.computation.script} → {text}"
    if node.kind == "passage" and node.heading_path:
        return f"{' > '.join(node.heading_path)}\n{text}"
    if node.source and node.source.type != "publication":
        passages = (passage.text or "" for passage in page.expected.bundle.beneath(node.id))
        return "\n\n".join([*(part.text for part in node.sections), *passages]) or text
    return text
