"""A few assertions that are near another, each with the reason why."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice

from markupsafe import Markup

from anchorpress.edition import Edition
from anchorpress.emit.explore.grounds import source_of
from anchorpress.emit.explore.labels import href, remembered, row, shortened
from anchorpress.emit.site import Site
from anchorpress.emit.site.markup import escaped
from anchorpress.emit.site.text import interface_language, text_for
from anchorpress.graph.nodes import Node

MOST_RELATED = 4
_RAREST = 8  # a word in more titles than this tells nothing about any two of them
_WORD = re.compile(r"[^\W\d_]{4,}")
_NAME_LENGTH = 90


class _Neighbours:
    """Which assertions share each thing. Only the nearest in a list are looked at, so that the
    cost for one assertion does not grow with the size of a topic or a source."""

    def __init__(self, edition: Edition) -> None:
        self._sharing: dict[str, list[Node]] = defaultdict(list)
        self._places: dict[str, list[tuple[Node, int]]] = {}
        self._with_word: dict[str, list[Node]] = defaultdict(list)
        self._words: dict[str, list[str]] = {}
        for node in edition.of_kind("assertion"):
            if node.slug is None or node.withheld:
                continue
            places = self._places[node.id] = []
            for thing in _things(edition, node):
                places.append((edition[thing], len(self._sharing[thing])))
                self._sharing[thing].append(node)
            common = _common_words(node.lang or edition.about.language)
            words = dict.fromkeys(_WORD.findall((node.title or "").lower()))
            self._words[node.id] = [word for word in words if word not in common]
            for word in self._words[node.id]:
                self._with_word[word].append(node)

    def of(self, node: Node) -> Iterator[tuple[Node, Node | list[str]]]:
        """Other assertions with what they share, the strongest reason first. Some come twice."""
        places = self._places.get(node.id, [])
        yield from self._near(place for place in places if place[0].id in node.rests_on)
        yield from self._by_words(node)
        yield from self._near(place for place in places if place[0].id not in node.rests_on)

    def _near(self, places: Iterable[tuple[Node, int]]) -> Iterator[tuple[Node, Node]]:
        for thing, at in places:
            sharing = self._sharing[thing.id]
            for other in sharing[max(0, at - MOST_RELATED) : at + MOST_RELATED + 1]:
                yield other, thing

    def _by_words(self, node: Node) -> Iterator[tuple[Node, list[str]]]:
        """One rare word in common is often chance, and two seldom are."""
        shared: dict[str, tuple[Node, list[str]]] = {}
        for word in self._words.get(node.id, ()):
            if 1 < len(others := self._with_word[word]) <= _RAREST:
                for other in others:
                    shared.setdefault(other.id, (other, []))[1].append(word)
        found = [pair for pair in shared.values() if len(pair[1]) > 1]
        yield from sorted(found, key=lambda pair: -len(pair[1]))


def related_section(site: Site, assertion: Node) -> Markup:
    """A heading and a list, or nothing. The other side of a dispute has its own section."""
    rows = "".join(islice(_rows(site, assertion), MOST_RELATED))
    if not rows:
        return Markup()
    title = escaped(site.text("related.title"))
    return Markup(f'<h2 id="related_assertions">{title}</h2><ul class="ap-rows">{rows}</ul>')


def _rows(site: Site, assertion: Node) -> Iterator[str]:
    seen = {assertion.id, *(rival.id for rival in site.cautions.rivals(assertion))}
    for other, shared in site.edition.derive(_Neighbours).of(assertion):
        if other.id not in seen:
            seen.add(other.id)
            if isinstance(shared, list):
                reason = escaped(site.text("related.words", words=", ".join(shared)))
            else:
                reason = _reason(site, shared)
            yield f'<li>{row(site, other)}<p class="ap-origin">{reason}</p></li>'


@remembered
def _reason(site: Site, thing: Node) -> str:
    label = site.text.get(f"related.{thing.kind}") or site.text("related.other")
    words = shortened(thing.title or thing.text or site.labels.name(thing), _NAME_LENGTH)
    return f"{escaped(label)} <a {href(site, thing)}>{escaped(words)}</a>"


def _things(edition: Edition, node: Node) -> dict[str, None]:
    """What an assertion may share, the most telling first. A dead anchor is nothing to share."""
    beneath = edition.all_beneath([node])
    things = [target for target in node.rests_on if edition[target].kind != "missing"]
    things += filter(None, map(source_of, beneath))
    things += (term for term in node.related("links-to") if edition[term].kind == "term")
    return dict.fromkeys(things + node.related("in-topic"))


@cache
def _common_words(language: str) -> frozenset[str]:
    return frozenset(text_for(interface_language(language), "")("related.common-words").split())
