"""List the assertions that are related to one, each with the reason."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache, partial
from html import escape
from itertools import count, islice
from operator import attrgetter

from markupsafe import Markup

from anchorpress.emit.interface_text import interface_language, text_for
from anchorpress.emit.site.explore.chain_ends import source_of
from anchorpress.emit.site.explore.node_links import href, row, shortened
from anchorpress.emit.site.site import Site
from anchorpress.model.edition import Edition
from anchorpress.model.graph import depth_first
from anchorpress.model.indexes import GraphIndex
from anchorpress.model.nodes import EVIDENCE_KINDS, Node
from anchorpress.support.caching import cached
from anchorpress.support.patterns import regex

MOST_RELATED = 4
_RAREST = 8  # a word in more titles than this tells nothing about any two of them
_WORD = regex(r"[^\W\d_]{4,}")
_NAME_LENGTH = 90

_Titles = tuple[tuple[str, str | None, str | None], ...]  # ID, title and language


class _SharedItems:
    """Which assertions share each item, found when one of them asks. Only the nearest in a list
    are looked at, so that the cost for one does not grow with the size of a topic or a source."""

    def __init__(self, index: GraphIndex) -> None:
        self._index = index
        self._names = [node.id for node in _shown_assertions(index.nodes, index)]
        self._places = dict(zip(self._names, count(), strict=False))
        self._sharing = cache(self._find_sharing)

    def near(self, node: Node, *, directly: bool) -> Iterator[tuple[str, str]]:
        """Other assertions, each with what it shares: something that `node` rests on, or not."""
        if (place := self._places.get(node.id)) is None:
            return
        nodes = self._index.nodes
        for item in dict.fromkeys(node.rests_on) if directly else _further_items(nodes, node):
            if nodes[item].kind != "missing":  # a dead anchor is nothing to share
                sharing = self._sharing(item)
                at = bisect_left(sharing, place)
                for other in sharing[max(0, at - MOST_RELATED) : at + MOST_RELATED + 1]:
                    yield self._names[other], item

    def _find_sharing(self, item: str) -> list[int]:
        """By their places in the edition, in order."""
        index, node = self._index, self._index.nodes[item]
        found = {*index.above.get(item, ())}
        if source_of(node) == item:
            parts = index.parts.get(item, ())
            pending = [*found, *(p for p in parts if index.nodes[p].kind in EVIDENCE_KINDS)]
            for lower in pending:
                for upper in index.above.get(lower, ()):
                    if upper not in found:
                        found.add(upper)
                        pending.append(upper)
        for start, relation in index.incoming.get(item, ()):
            if relation.kind == "in-topic" or (relation.kind, node.kind) == ("links-to", "term"):
                found.add(start)
        return sorted([self._places[name] for name in found if name in self._places])


class _TitleIndex:
    """Which assertions have each word in their titles."""

    def __init__(self, titles: _Titles, language: str) -> None:
        self._with_word: dict[str, list[str]] = defaultdict(list)
        self._words: dict[str, tuple[str, ...]] = {}
        for name, title, own_language in titles:
            self._words[name] = _title_words(title, own_language or language)
            for word in self._words[name]:
                self._with_word[word].append(name)

    def near(self, node: Node) -> list[tuple[str, list[str]]]:
        """One rare word in common is often chance, and two seldom are."""
        shared: dict[str, list[str]] = defaultdict(list)
        for word in self._words.get(node.id, ()):
            if 1 < len(others := self._with_word[word]) <= _RAREST:
                for other in others:
                    shared[other].append(word)
        found = [pair for pair in shared.items() if len(pair[1]) > 1]
        return sorted(found, key=lambda pair: -len(pair[1]))


_shared_items = cached(_SharedItems)
_latest_title_index = lru_cache(maxsize=1)(_TitleIndex)  # most edits change no title


@cached
def _title_index(edition: Edition) -> _TitleIndex:
    titles = tuple(
        map(attrgetter("id", "title", "lang"), _shown_assertions(edition.nodes, edition.index))
    )
    return _latest_title_index(titles, edition.about.language)


def related_section(site: Site, assertion: Node) -> Markup:
    """A heading and a list, or nothing. The other side of a dispute has its own section."""
    rows = "".join(islice(_rows(site, assertion), MOST_RELATED))
    if not rows:
        return Markup()
    title = escape(site.text("related.title"))
    return Markup(f'<h2 id="related_assertions">{title}</h2><ul class="ap-rows">{rows}</ul>')


def _rows(site: Site, assertion: Node) -> Iterator[str]:
    seen = {assertion.id, *(rival.id for rival in site.cautions.rivals(assertion))}
    nodes, reasons = site.edition.nodes, _reasons(site)
    for other, shared in _neighbours(site.edition, assertion):
        if other not in seen:
            seen.add(other)
            if isinstance(shared, list):
                reason = escape(site.text("related.words", words=", ".join(shared)))
            else:
                reason = reasons(shared)
            yield f'<li>{row(site, nodes[other])}<p class="ap-origin">{reason}</p></li>'


def _neighbours(edition: Edition, node: Node) -> Iterator[tuple[str, str | list[str]]]:
    """Other assertions with what they share, the strongest reason first. Some come twice."""
    sharing = _shared_items(edition.index)
    yield from sharing.near(node, directly=True)
    yield from _title_index(edition).near(node)
    yield from sharing.near(node, directly=False)


def _shown_assertions(nodes: Mapping[str, Node], index: GraphIndex) -> list[Node]:
    assertions = (nodes[name] for name in index.by_kind.get("assertion", ()))
    return [n for n in assertions if n.slug is not None and not n.withheld]


@lru_cache(maxsize=200_000)
def _title_words(title: str | None, language: str) -> tuple[str, ...]:
    common = _common_words(language)
    return tuple(
        [w for w in dict.fromkeys(_WORD.findall((title or "").lower())) if w not in common]
    )


@cached
def _reasons(site: Site) -> Callable[[str], str]:
    return lru_cache(10_000)(partial(_reason, site))


def _reason(site: Site, shared: str) -> str:
    item = site.edition[shared]
    label = site.text.get(f"related.{item.kind}") or site.text("related.other")
    words = shortened(item.title or item.text or site.labels.name(item), _NAME_LENGTH)
    return f"{escape(label)} <a {href(site, item)}>{escape(words)}</a>"


def _further_items(nodes: Mapping[str, Node], node: Node) -> list[str]:
    """What an assertion may share but for what it rests on, the most specific first."""
    items = [*filter(None, map(source_of, depth_first(nodes, [node])))]
    items += (term for term in node.related("links-to") if nodes[term].kind == "term")
    items += node.related("in-topic")
    return [item for item in dict.fromkeys(items) if item not in node.rests_on]


@cache
def _common_words(language: str) -> frozenset[str]:
    return frozenset(text_for(interface_language(language), "")("related.common-words").split())
