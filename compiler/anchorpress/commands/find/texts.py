"""List the texts that can be found, each under the ID and the kind that the bundle gives it."""

from collections.abc import Container, Iterable, Iterator
from typing import get_args
from unicodedata import normalize

from msgspec import Struct

from anchorpress.disclose.sentences import sentences_in
from anchorpress.model.graph import Graph
from anchorpress.model.headings import HeadingTrail
from anchorpress.model.nodes import Kind, Node
from anchorpress.model.prose import Block, Link, Prose, inline_text, plain_text, rewrite

SENTENCE = "sentence"
KINDS = (SENTENCE, *(kind for kind in get_args(Kind) if kind != "missing"))
# A citation's words are part of a sentence, and would be found twice.
USUAL_KINDS = frozenset(KINDS) - {"citation"}


class Text(Struct, frozen=True, gc=False):
    """A note may have several: its title, its main text, and each block of the rest."""

    id: str
    kind: str
    text: str
    node: Node  # for a sentence, its chapter
    line: int
    headings: tuple[str, ...] = ()
    is_remark: bool = False  # it is neither a claim nor evidence that can be cited

    @property
    def surroundings(self) -> tuple[str, ...]:
        """The headings and the header row over a passage, which say what it is about."""
        return (*self.headings, *self.node.table_header) if self.kind == "passage" else ()


def texts_in(graph: Graph, kinds: Container[str]) -> Iterator[Text]:
    for node in graph.nodes.values():
        if node.kind in kinds:
            yield from _own(node) if node.slug is None else _of_note(node)
        if node.kind == "chapter" and SENTENCE in kinds:
            yield from _sentences(node, graph)


def named(texts: Iterable[Text], typed: str) -> list[Text] | None:
    """The first text of each ID that ends as the query does. None if that may be words."""
    address = normalize("NFC", typed).strip().removeprefix("[[").removesuffix("]]")
    note, mark, part = address.partition("|")[0].casefold().partition("#")
    if not (part or "/" in note.strip("/")):
        return None
    note = note.removesuffix(".md")
    ends = tuple(f"{note and '/'}{note}{mark}{own}" for own in (part, f"^{part}"))
    found: dict[str, Text] = {}
    for text in texts:
        if f"/{text.id}".casefold().endswith(ends):
            found.setdefault(text.id, text)
    return list(found.values()) if found or part.startswith("^") else None


def _own(part: Node) -> Iterator[Text]:
    text = plain_text((*part.posit.rationale, *part.posit.question)) if part.posit else part.text
    if text:
        yield Text(part.id, part.kind, text, part, part.line, part.heading_path)


def _of_note(note: Node) -> Iterator[Text]:
    main = None if note.kind in ("chapter", "source") else note.text
    for text in dict.fromkeys(filter(None, (main, note.title))):
        yield Text(note.id, note.kind, text, note, note.line)
    if note.kind == "source":
        yield from _remarks(note, rewrite(note.prose, _unless_passage), ())
    for section in note.sections if note.kind != "chapter" else ():
        yield from _remarks(note, section.prose, (section.title,) if section.title else ())


def _unless_passage(block: Block) -> Block | None:
    return None if block.anchor else block


def _remarks(note: Node, prose: Prose, above: tuple[str, ...]) -> Iterator[Text]:
    """Without the titles that links take, or each list of assertions would repeat them."""
    trail = HeadingTrail()
    for block in trail.walk(prose):
        if block.kind == "row":
            text = plain_text((block,))
        elif block.inlines and block.kind != "cell":
            own = (p for p in block.inlines if not isinstance(p, Link) or p.aliased or not p.name)
            text = inline_text(tuple(own)).strip().lstrip(", ")
        else:
            continue
        yield Text(note.id, note.kind, text, note, block.line, (*above, *trail.titles), True)


def _sentences(chapter: Node, graph: Graph) -> Iterator[Text]:
    for each in sentences_in(chapter, graph):
        name = f"{chapter.id}#{each.id}" if each.id else chapter.id
        yield Text(name, SENTENCE, each.text, chapter, each.block.line, each.heading_path)
