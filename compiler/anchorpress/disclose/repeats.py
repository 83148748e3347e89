"""Find published notes that repeat a run of words from a source text that may not be shown."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate, islice

from anchorpress.case import Case
from anchorpress.check.rule import Defect
from anchorpress.disclose.gate import View
from anchorpress.graph.nodes import EVIDENCE_KINDS, MARKER_KINDS, Node
from anchorpress.graph.prose import Block, Prose, inline_text, paragraph, rewrite, walk
from anchorpress.memo import Memo

RUN = 12
# In scripts written without spaces, each character counts as a word.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+")


def find_repeats(case: Case, view: View, memo: Memo) -> Iterator[Defect]:
    """Case, punctuation, formatting and line breaks make no difference."""
    closed, others = _source_texts(case, view)
    if not closed:
        return
    secret = memo.table("secret")(None, closed, _Secret, closed)
    scan = memo.table("repeats")
    hits = [
        (path, found)
        for key, path, node in _published_texts(case, view)
        if (found := scan(key, (node, secret), secret.within, node))
    ]
    wanted = {run for _, found in hits for run in found}
    for prose in others if wanted else ():
        wanted.difference_update(_runs(_words(prose)[0]))
    for path, found in hits:
        for line in sorted({line for run, line in found.items() if run in wanted}):
            yield Defect(path, line, f"{RUN} or more words in a row repeat a withheld source here.")


class _Secret:
    def __init__(self, texts: list[Prose]) -> None:
        self._runs = {run for prose in texts for run in _runs(_words(prose)[0])}

    def within(self, node: Node) -> dict[int, int]:
        """The secret runs in a node's text, each with the line on which it starts."""
        posit = (*node.posit.rationale, *node.posit.question) if node.posit else ()
        parts = [(*paragraph(part.title), *part.prose) for part in node.sections]
        metadata = paragraph(node.title or "") if node.source is None else ()
        words, starts, lines = _words((*metadata, *node.prose, *posit, *sum(parts, ())))
        if self._runs.isdisjoint(_runs(words)):
            return {}
        return {
            run: lines[bisect_right(starts, position) - 1] or node.line
            for position, run in enumerate(_runs(words))
            if run in self._runs
        }


def _source_texts(case: Case, view: View) -> tuple[list[Prose], Iterable[Prose]]:
    """The texts that are under a rule, and those under none."""
    guarded = view.policy.hidden | view.policy.confidential
    nodes = case.graph.nodes.values()
    closed, gone = [], set()
    for node in nodes:
        if node.guard.takedown or node.owner in guarded or node.part_of in guarded:
            if node.source or node.kind == "quotation":
                closed.append(node.prose)
            elif node.kind == "passage" and node.guard.takedown:
                closed.append(node.prose)
                gone.add((node.owner, node.id.rpartition("#^")[2]))

    def remainder(node: Node) -> Prose:
        return rewrite(node.prose, lambda block: None if (node.id, block.anchor) in gone else block)

    others = (
        remainder(node)
        for node in nodes
        if (node.source or node.kind == "quotation")
        and not (node.guard.takedown or node.owner in guarded or node.part_of in guarded)
    )
    return [prose for prose in closed if prose], others


def _published_texts(case: Case, view: View) -> Iterator[tuple[str, str | None, Node]]:
    nodes = case.graph.nodes
    for node in view.shown.nodes.values():
        sources_own = node.kind in EVIDENCE_KINDS - {"computation"} or node.source
        exempt = node.owner in view.policy.released or node.kind == "missing"
        in_scope = case.scope is None or node.owner in case.scope
        # The words that a marker covers are scanned with its chapter.
        worded = node.kind not in MARKER_KINDS or node.posit or node.sections
        if worded and in_scope and not sources_own and not exempt:
            yield node.id, nodes[node.owner].path, node
    if case.scope is None:
        stated = paragraph(case.settings.description or "")
        project = Node(id="", kind="term", owner="", line=1, prose=stated or case.intro.prose)
        yield "", "anchorpress.yml" if stated else case.intro.path, project


def _words(prose: Iterable[Block]) -> tuple[list[str], list[int], list[int]]:
    """The words; and for each block, the position of its first word and its line."""
    blocks = [block for block in walk(prose) if block.inlines]
    parts = [_WORD.findall(inline_text(block.inlines).casefold()) for block in blocks]
    starts = [0, *accumulate(map(len, parts))][:-1]
    return [word for part in parts for word in part], starts, [block.line for block in blocks]


def _runs(words: list[str]) -> Iterator[int]:
    return map(hash, zip(*(islice(words, offset, None) for offset in range(RUN)), strict=False))
