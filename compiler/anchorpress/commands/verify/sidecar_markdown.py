"""Render a Markdown sidecar, and compare its sentences and chains with the bundle."""

from collections.abc import Iterator
from itertools import takewhile
from urllib.parse import quote, unquote
from xml.etree.ElementTree import Element

import pyromark

from anchorpress.bundle.originals import is_copy
from anchorpress.bundle.schema import Node
from anchorpress.commands.verify.expected import LINKED_KINDS, Expected
from anchorpress.commands.verify.html_tree import parse, squeeze, visible_text
from anchorpress.commands.verify.original_lines import Lines, said_of
from anchorpress.commands.verify.page import Page
from anchorpress.commands.verify.queries import ShownQuery, check_queries, shown_query
from anchorpress.commands.verify.verdicts import ShownVerdict, shows_verdicts
from anchorpress.emit.originals import plain_lines
from anchorpress.emit.site.render.chains import DEEPEST
from anchorpress.model.addresses import root_of


def parse_markdown(expected: Expected, path: str, content: bytes) -> Element:
    """With its links to the site made relative."""
    root = parse(pyromark.html(content.decode()))
    if base := unquote(expected.bundle.project.url or ""):
        for link in root.iter("a"):
            if (target := unquote(link.get("href", ""))).startswith(base):
                link.set("href", root_of(path) + quote(target.removeprefix(base), safe="/#"))
    return root


def check_markdown(page: Page, chapter: Node) -> Iterator[str]:
    return _Sidecar(page).faults(chapter)


class _Sidecar:
    def __init__(self, page: Page) -> None:
        self._page, self._expected = page, page.expected
        self._opened: set[str] = set()
        self._number = 0  # of the note whose entry is being read
        # Each text that stands in full, by whether it is a quotation, with the note that has it.
        self._given: dict[tuple[bool, str], int] = {}

    def faults(self, chapter: Node) -> Iterator[str]:
        expected, blocks = self._expected, self._page.root.findall("body/*")
        sections: list[list[Element]] = [[]]
        for block in blocks:
            if block.tag in ("h2", "h3"):
                sections.append([])
            sections[-1].append(block)
        yield from self._opening(sections[0], chapter)
        waiting = {marker.id: marker for marker in expected.markers(chapter)}
        for heading, *body in sections[1:]:
            items, self._number = _items(body), 0
            if heading.tag == "h3":
                node = self._linked(heading)
                if node and waiting.pop(node.id, None):
                    self._number = node.number
                    yield from self._sentence(heading, body, node)
                else:
                    yield "It has an entry that is repeated, or matches no marker of its chapter."
            else:  # disputes, or references, which are not steps
                items = [item for item in items if self._head(item) is not None]
            yield from self._chains(items)
        yield from (f"It has no entry for {name}." for name in waiting)

    def _opening(self, blocks: list[Element], chapter: Node) -> Iterator[str]:
        head = next((block for block in blocks if self._linked(block) is chapter), None)
        if head is None or not self._is_labelled(head, chapter):
            yield f"It does not start with {chapter.id} and its status."
        yield from check_queries(self._expected, chapter, self._queries(blocks), "opening")
        words = "".join(map(visible_text, blocks))
        build = self._expected.bundle.build
        for name, applies in (("draft", build.draft), ("audience", build.audience)):
            notices = self._expected.words(f"banner.{name}.explained")
            if applies and not any(notice in words for notice in notices):
                yield f"It lacks the {name} notice."

    def _sentence(self, heading: Element, body: list[Element], marker: Node) -> Iterator[str]:
        expected = self._expected
        lines = [visible_text(block) for block in body if block.tag == "p"]
        if squeeze(heading[0].tail or "").removeprefix(":") not in expected.marks(marker):
            yield f"The entry for {marker.id} is not labelled with its status."
        if marker.text and lines[:1] != [squeeze(marker.text)]:
            yield f"The text of {marker.id} is not the bundle's."
        queries = [line._replace(beside=marker.id) for line in self._queries(body)]
        yield from check_queries(expected, marker, queries, "entry")
        yield from self._beneath(marker, _items(body))
        if expected.is_uncompared(marker) and not expected.words("card.uncompared") & {*lines}:
            yield f"The entry for {marker.id} no longer says that the sentence was not compared."
        if posit := marker.posit:
            own = (block for block in body if not self._queries([block]))
            given = "".join(word.tail or "" for block in own for word in block.findall("strong"))
            if squeeze(given) != squeeze(posit.rationale + (posit.question or "")):
                yield f"The entry for the posit {marker.id} does not give the bundle's reasoning."

    def _queries(self, blocks: list[Element]) -> list[ShownQuery]:
        words = self._expected.words
        lines = (shown_query(self._page, block, "strong") for block in blocks if block.tag == "p")
        return [
            line for line in lines if line.label in words("mark.queried") | words("mark.waived")
        ]

    def _chains(self, roots: list[Element]) -> Iterator[str]:
        pending = [(item, 0) for item in reversed(roots)]
        while pending:
            item, depth = pending.pop()
            lower, node = _items(list(item)), self._node(item)
            pending += ((branch, depth + 1) for branch in reversed(lower))
            if node is None:
                yield "A step in a chain matches no node of the bundle."
                continue
            yield from self._step(item, node)
            if lower or (node.id not in self._opened and depth < DEEPEST):
                self._opened.add(node.id)
                yield from self._beneath(node, lower)

    def _beneath(self, node: Node, items: list[Element]) -> Iterator[str]:
        expected = self._expected
        shown = [lower.id if lower else None for lower in map(self._node, items)]
        lines = (line for item in items for line in item.findall("p"))
        labels = expected.words("verdict.label")
        judged = (line for line in lines if len(line) and squeeze(line.text or "") in labels)
        verdicts = [ShownVerdict(visible_text(line[0]), visible_text(line)) for line in judged]
        if shown != expected.beneath(node):
            yield f"What it shows beneath {node.id} is not what the bundle has."
        elif not shows_verdicts(expected, node, verdicts):
            yield f"The verdicts that it shows beneath {node.id} are not the bundle's."

    def _step(self, item: Element, node: Node) -> Iterator[str]:
        head = self._head(item)
        if head is None or not self._is_labelled(head, node):
            yield f"The step for {node.id} does not have its status and title."
        after = list(item)[len(list(takewhile(lambda block: block is not head, item))) + 1 :]
        has_text = node.text and node.kind not in LINKED_KINDS and node.text != node.title
        words, key = [visible_text(block) for block in after[:1]], (is_copy(node), node.text or "")
        in_full = bool(has_text) and words == [squeeze(node.text or "")]
        if in_full:
            self._given.setdefault(key, self._number)
        elif has_text and self._pointers(key).isdisjoint(words):
            yield f"The text of {node.id} is not the bundle's."
        if node.table_header:
            header = squeeze("|".join(node.table_header))
            lines = {label + header for label in self._expected.words("table.header")}
            if lines.isdisjoint(map(visible_text, after)):
                yield f"The table header over {node.id} is not the bundle's."
        original = None if self._expected.predates_originals else said_of(node)
        wanted = plain_lines(original, (node.facts or {}).get("citation")) if original else []
        remarks = [visible_text(line) for line in after if line.find("em") is not None]
        if not Lines(self._expected).match(wanted, remarks):
            yield f"The step for {node.id} does not say how it compares with its original."
        quoted = in_full and is_copy(node)
        if len(item.findall("blockquote")) != quoted:
            yield f"The step for {node.id} must quote the copy of its source, and nothing else."
        if node.computation:
            said = tuple(self._expected.words(f"outcome.{node.computation.outcome}"))
            if not any(visible_text(block).endswith(said) for block in after):
                yield f"The step for {node.id} does not show its computation's outcome."

    def _pointers(self, key: tuple[bool, str]) -> set[str]:
        """What may be said in place of a text, which is nothing until that has stood in full."""
        if key not in self._given:
            return set()
        number = self._given[key]
        words = self._expected.words("card.words-at" if number else "card.words-above")
        return {each.replace("{number}", str(number)) for each in words}

    def _is_labelled(self, head: Element, node: Node) -> bool:
        expected = self._expected
        wanted = (
            {f"({label}):" for label in expected.marks(node)} if expected.has_badge(node) else {":"}
        )
        if len(head) != 2 or squeeze(head[0].tail or "") not in wanted:
            return False
        return not node.title or "#" in node.url or visible_text(head[1]) == squeeze(node.title)

    def _head(self, item: Element) -> Element | None:
        """The line `**Kind** (Status): [name](address)`. In a tight list it has no `<p>`."""
        lines = (*item.findall("p"), item)
        return next((p for p in lines if [e.tag for e in p] == ["strong", "a"]), None)

    def _node(self, item: Element) -> Node | None:
        head = self._head(item)
        return None if head is None else self._linked(head)

    def _linked(self, line: Element) -> Node | None:
        link = line.find("a")
        return None if link is None else self._page.target(link)


def _items(blocks: list[Element]) -> list[Element]:
    return [item for block in blocks if block.tag == "ul" for item in block]
