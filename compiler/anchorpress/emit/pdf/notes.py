"""Write the notes at the foot of the page, and the markers that lead to them."""

from collections.abc import Iterator, Sequence

import msgspec

from anchorpress.csl.records import name_text, normalized
from anchorpress.csl.rich_text import plain
from anchorpress.emit.locators import CitedSource, cited_sources
from anchorpress.emit.originals import counted, outcome_line, spelled
from anchorpress.emit.pdf.blocks import BlockWriter
from anchorpress.emit.pdf.content import (
    Content,
    element,
    emphasis,
    in_language,
    is_short,
    joined,
    paragraph,
    shortened,
    words_in,
)
from anchorpress.emit.pdf.context import TEXT_WIDTH, Context, badge
from anchorpress.emit.pdf.standing import link_to, name_of, sections_of, titled, warning_lines
from anchorpress.emit.statuses import BESIDE
from anchorpress.emit.warnings import OpenWarning, warnings_of
from anchorpress.model.nodes import EVIDENCE_KINDS, Node
from anchorpress.model.prose import Mention, pieces

_ROOM = TEXT_WIDTH - 25
_LONGEST_CREATOR = 50
_PAGE_PHRASES = ("original.page", "original.pages", "original.cited-page")


class Notes:
    """Of one chapter. Markers share a note only if it says the same for them all."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._positions: dict[bytes, int] = {}

    def marker(self, node: Node, *, bracketed: bool) -> Content:
        context = self._context
        status = context.statuses.of(node)
        warnings = warnings_of(context.edition, context.text, [node, *self._mentioned(node)])
        number, sign = str(node.number), _sign(warnings)
        tone = "queried" if sign == "?" else "caution" if warnings else "plain"
        lines = warning_lines(context, warnings, node)
        said = self._posit(node) if node.posit else self._citation(node)
        whole = [badge(status), BESIDE if words_in(said) else paragraph(" "), said, lines]
        again: Content = ""  # a long note is repeated with only its status and its warnings
        if not is_short(said):
            before, _, after = context.text("pdf.note.given").partition("{page}")
            again = [
                paragraph([badge(status), BESIDE, element("first-page", before, after)]),
                lines,
            ]
        forms = (form and self._in_own_language(form) for form in (whole, again))
        note = element("note", *forms, together=(is_short(whole), is_short(again)))
        key = msgspec.json.encode([number, sign, note])
        position = self._positions.setdefault(key, len(context.notes))
        if position == len(context.notes):
            context.notes.append(note)
        return element("marker", number, sign, note=position, tone=tone, bracketed=bracketed)

    def _in_own_language(self, content: Content) -> Content:
        """Our words are in English where we have no text in the chapter's language."""
        site = self._context.site
        own = site.language.lower().startswith(site.text.language)
        return in_language(site.language if own else site.text.language, content)

    def _citation(self, node: Node) -> Content:
        context = self._context
        cited = self._cited(context.edition.beneath(node), [node])
        return [paragraph(cited), sections_of(context, node, _ROOM)]

    def _cited(self, claims: Sequence[Node], tops: Sequence[Node]) -> Content:
        context = self._context
        sources = cited_sources(context.edition, context.text, tops)
        named = [_closed(self._claim(claim)) for claim in claims if _is_claim(claim)]
        listed = _closed(joined("; ", map(self._source, sources)))
        label = f"{context.text.count('chapter.sources', len(sources))}:" if sources else ""
        return joined(" ", [*named, label, listed])

    def _claim(self, claim: Node) -> Content:
        if claim.title or not claim.text:
            return name_of(self._context, claim)
        return link_to(self._context, claim, " ".join(self._context.labels.words(claim).split()))

    def _source(self, cited: CitedSource) -> Content:
        context, source = self._context, cited.source
        name = link_to(context, source, emphasis(context.labels.name(source)))
        checked = "; ".join(dict.fromkeys(self._comparisons(cited.pieces)))
        named = joined(", ", [_creator(source), name, cited.locator])
        return [named, f" ({checked})" if checked else ""]

    def _comparisons(self, evidence: Sequence[Node]) -> Iterator[str]:
        """Without the pages, which stand just before."""
        text = self._context.text
        for _, comparison in counted(evidence):
            yield spelled(
                text, [p for p in outcome_line([comparison]) if p.key not in _PAGE_PHRASES]
            )
        for piece in evidence:
            if piece.computation:
                yield text(f"pdf.computed.{piece.computation.outcome}")

    def _posit(self, node: Node) -> Content:
        context, text = self._context, self._context.text
        writer = BlockWriter(context, _ROOM)
        assert node.posit
        content = [
            text("posit.meaning"),
            " ",
            titled(text("posit.rationale"), writer.blocks(node.posit.rationale)),
            titled(text("posit.question"), writer.blocks(node.posit.question)),
        ]
        for mention in _mentions(node):
            claims = [context.edition[target] for target in mention.targets]
            statuses = joined(", ", map(badge, dict.fromkeys(map(context.statuses.of, claims))))
            content.append(paragraph(f"[{mention.number}]", statuses, self._cited(claims, claims)))
        return content

    def _mentioned(self, node: Node) -> list[Node]:
        return [self._context.edition[each] for m in _mentions(node) for each in m.targets]


def _mentions(node: Node) -> list[Mention]:
    """The markers within a posit, which may have no note anywhere else."""
    prose = (*node.posit.rationale, *node.posit.question) if node.posit else ()
    return [*dict.fromkeys(p for p in pieces(prose) if isinstance(p, Mention) and p.targets)]


def _sign(warnings: Sequence[OpenWarning]) -> str:
    """It stands after the number, so that a warning shows in the text and without colour."""
    return "?" if any(each.kind == "query" for each in warnings) else "!" if warnings else ""


def _is_claim(node: Node) -> bool:
    """Evidence is named by its source, and what is absent by a warning."""
    return node.kind not in (*EVIDENCE_KINDS, "source", "missing") and bool(node.title or node.text)


def _closed(content: Content) -> Content:
    words = words_in(content).rstrip()
    return [content, "" if words.endswith((".", "?", "!")) else "."] if words else ""


def _creator(source: Node) -> str:
    """By whom the references list it."""
    record = normalized(source.source.record) if source.source else {}
    names = record.get("author") or record.get("editor") or []
    short = [plain(name.get("family") or name_text(name)) for name in names[:2]]
    creator = f"{short[0]} et al." if len(names) > 2 else " & ".join(short)
    return (
        "" if creator and creator in (source.title or "") else shortened(creator, _LONGEST_CREATOR)
    )
