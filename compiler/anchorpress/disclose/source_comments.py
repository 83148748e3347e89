"""Find an author's comments in the source text that would be published."""

from collections.abc import Iterator

from anchorpress.checks.rule import Defect
from anchorpress.disclose.gate import AudienceView
from anchorpress.model.nodes import Node
from anchorpress.model.prose import CODE, Block, Run, piece_text, walk
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.support.patterns import regex

_MARK = regex(r"(?<=\d)(%%)(?![\w%])|%%")  # the first may be a percent sign
_MESSAGE = "This looks like a comment, and would be published as the source's text."


def commented_sources(project: LoadedProject) -> list[Node]:
    """The representations and quotations that may contain a comment."""
    sources = [n for n in project.graph.of_kind("source") if n.id in project.commented_sources]
    quotations = [node for node in project.graph.of_kind("quotation") if "%%" in (node.text or "")]
    return [*sources, *quotations]


def find_source_comments(project: LoadedProject, view: AudienceView) -> Iterator[Defect]:
    shown = view.shown.nodes
    for source in commented_sources(project):
        path, lines = project.graph[source.owner].path, set(_commented_lines(source))
        parts = (shown.get(node.id) for node in (source, *project.graph.parts(source.id)))
        for node in filter(None, parts):
            found = [block.line for block in walk(node.prose) if block.line in lines]
            if any(_holds_pair(words or "") for words in (node.title, *node.heading_path)):
                found.append(node.line)
            yield from (Defect(path, line, _MESSAGE) for line in found)


def _commented_lines(source: Node) -> Iterator[int]:
    """Two `%%` in different passages are not a comment, since comments have no block IDs."""
    opened: list[Block] = []
    for block in walk(source.prose):
        text = _text(block)
        if _holds_pair(text):
            yield block.line
        elif any(not sign for sign in _MARK.findall(text)):
            if opened and not (opened[0].anchor and block.anchor):
                yield from (inner.line for inner in (*opened, block))
            opened = [block] if not opened or (opened[0].anchor and block.anchor) else []
            if text.startswith("%%") and not block.anchor:  # it may never be closed
                yield block.line
        elif opened:
            opened.append(block)


def _holds_pair(text: str) -> bool:
    signs = _MARK.findall(text)
    return len(signs) > 1 and not all(signs)


def _text(block: Block) -> str:
    """The block's text without code. An indented comment is kept, though it parses as code."""
    pieces = (p for p in block.inlines if not (isinstance(p, Run) and p.style & CODE))
    text = "".join(map(piece_text, pieces)).strip()
    indented = not block.info and text.startswith("%%") and text.endswith("%%")
    return text if block.kind != "code" or indented else ""
