"""Check the context that a review page shows beside a text, since verdicts are bound to it too."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from anchorpress.bundle.reading import Bundle
from anchorpress.bundle.schema import Node
from anchorpress.csl.records import shown_reference
from anchorpress.model.context import Context, ContextKey, reference_text, table_text
from anchorpress.model.pairs import digests_by_key, text_digest
from anchorpress.model.places import claim_digest

_NOT_IN_BUNDLE = ("struck", "row", "column", "table", "picture")


class Item(Struct, array_like=True):
    key: ContextKey
    text: int | None
    cells: tuple[str, ...]
    file: str | None
    sha256: str | None
    url: str | None
    ending: str
    rows: tuple[tuple[str, ...], ...] = ()


class Bound(Struct, array_like=True):
    items: list[int]
    digests: dict[str, str | None]
    claim: str


class ShownContext:
    def __init__(self, bound: Bound | None, items: Sequence[Item], texts: Sequence[str]) -> None:
        self._bound = bound
        own = [items[place] for place in bound.items] if bound else []
        self._items = [(item, None if item.text is None else texts[item.text]) for item in own]

    def matches_digests(self, text: str) -> bool:
        if self._bound is None:
            return True
        digests = digests_by_key(Context(i.key, own, sha256=i.sha256) for i, own in self._items)
        same = digests == self._bound.digests and self._bound.claim == claim_digest(text, digests)
        return same and all(_is_what_is_hashed(item, own) for item, own in self._items)

    def matches_bundle(self, bundle: Bundle, nodes: Sequence[Node]) -> bool:
        """The bundle has no scripts, pictures, struck words, or cells of a chapter's tables."""
        known = [fact for node in nodes for fact in _known_context(bundle, node)]
        shown = [
            (item.key, {"script": item.file, "data": item.url}.get(item.key, text))
            for item, text in self._items
            if text is not None and item.key not in _NOT_IN_BUNDLE
        ]
        # A page may withhold the others, and not every format binds them.
        needed = (fact for fact in known if fact[0] in ("title", "table-header"))
        return all(fact in known for fact in shown) and all(fact in shown for fact in needed)


def _is_what_is_hashed(item: Item, text: str | None) -> bool:
    if item.rows and (item.key != "table" or item.cells or table_text(item.rows) != text):
        return False
    if text is None or item.sha256 is None:
        return item.sha256 is None and (not item.cells or " | ".join(item.cells) == text)
    # The record as the vault has it is not published, so its digest is taken on trust.
    if item.key == "reference":
        return not item.cells
    if item.cells or item.key not in ("picture", "script", "data"):
        return False
    # Only a file that is shown whole, and is UTF-8, can be hashed again.
    if item.key == "picture" or not text or text.endswith("\n…") or "\ufffd" in text:
        return True
    return not item.ending.strip() and text_digest(text + item.ending) == item.sha256


def _known_context(bundle: Bundle, node: Node) -> Iterator[tuple[str, str | None]]:
    whole = bundle.part_of(node.id)
    source = whole.source if whole else None
    names = (None, node.text, node.id.rpartition("/")[2])
    if node.kind == "assertion" and node.title not in names:
        yield "title", node.title
    if node.table_header:
        yield "table-header", " | ".join(node.table_header)
    if node.kind == "quotation":
        yield "citation", (node.facts or {}).get("citation")
        record = dict(source.reference) if source else {}
        yield "reference", shown_reference(record)
        yield "reference", reference_text(record)  # with its tags, as releases up to 0.4 show it
        if record.get("title") == record.get("id"):  # which stands in for a title that it lacks
            yield "reference", shown_reference(record | {"title": None})
    if node.computation:
        yield "script", node.computation.script
        yield "data", source.dataset if source else None
