"""Turn a match into a record's result, and take it from the record again."""

from collections.abc import Iterable, Iterator

from anchorpress.model.nodes import Node
from anchorpress.model.originals import Alteration, Difference
from anchorpress.originals.match import Match
from anchorpress.project.comparisons.digests import copy_digest, digest_key
from anchorpress.project.comparisons.located import Copies, Located
from anchorpress.project.comparisons.records import Record, Result, Span


def id_in_note(node: Node) -> str:
    return node.id.removeprefix(node.owner).removeprefix("#")


def is_of(record: Record, sha256: str | None) -> bool:
    return sha256 is not None and sha256 in (record.original_sha256, record.listed_sha256)


def from_record(copies: Copies, record: Record) -> dict[str, Located]:
    """The results that are of the present texts."""
    by_text = {result.text_sha256: result for result in record.results}
    # The same words may be quoted twice, from two pages.
    by_place = {(result.text_sha256, result.id): result for result in record.results}
    key, located = digest_key(copies, sealed=record.sealed), {}
    for node in copies.wanted:
        digest = copy_digest(node, key)
        if result := by_place.get((digest, id_in_note(node))) or by_text.get(digest):
            located[node.id] = Located(
                match=_match(result, node),
                path=None,
                sha256=record.original_sha256,
                date=result.date,
                unlabelled_pages=record.unlabelled_pages,
            )
    return located


def as_result(node: Node, match: Match, key: str, date: str) -> Result:
    """`key` is the note's `digest_key`."""
    assert match.outcome != "not-compared"
    in_header = (difference.ours for difference in match.differences if not difference.span)
    return Result(
        id=id_in_note(node),
        outcome=match.outcome,
        pages=match.pages,
        labels=match.labels,
        differences=tuple(difference.span for difference in match.differences if difference.span),
        header_differences=tuple(_spans_in(_header(node), in_header)),
        omissions=tuple(each.span for each in match.alterations if each.kind == "omission"),
        insertions=tuple(each.span for each in match.alterations if each.kind == "insertion"),
        obstacle=match.obstacle,
        date=date,
        text_sha256=copy_digest(node, key),
    )


def _match(result: Result, node: Node) -> Match:
    text, header = node.text or "", _header(node)
    alterations = [Alteration("omission", span) for span in _within(text, result.omissions)]
    alterations += [Alteration("insertion", span) for span in _within(text, result.insertions)]
    return Match(
        outcome=result.outcome,
        pages=result.pages,
        labels=result.labels,
        differences=(
            *(Difference(text[slice(*span)], span) for span in _within(text, result.differences)),
            *(Difference(header[slice(*span)], None) for span in result.header_differences),
        ),
        alterations=tuple(sorted(alterations, key=lambda alteration: alteration.span)),
        obstacle=result.obstacle,
    )


def _header(node: Node) -> str:
    return " | ".join(node.table_header)


def _spans_in(text: str, parts: Iterable[str]) -> Iterator[Span]:
    for part in parts:
        start = text.find(part)
        yield (start, start + len(part)) if start >= 0 else (0, len(text))


def _within(text: str, spans: Iterable[Span]) -> Iterator[Span]:
    """A record is a file like any other, and may have been edited."""
    return (span for span in spans if span[0] <= span[1] <= len(text))
