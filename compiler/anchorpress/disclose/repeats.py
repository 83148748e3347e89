"""Find published notes that repeat a run of words from a source text that may not be shown."""

import re
from bisect import bisect_right
from collections.abc import Container, Iterable, Iterator
from itertools import accumulate, islice

from anchorpress.case import Case
from anchorpress.check.rule import Defect
from anchorpress.disclose.gate import View
from anchorpress.graph.nodes import MARKER_KINDS, Node
from anchorpress.graph.prose import Block, Prose, inline_text, paragraph, rewrite, walk
from anchorpress.memo import Memo
from anchorpress.read.ledger import LEDGER
from anchorpress.read.settings import SETTINGS

RUN = 12
# In scripts written without spaces, each character counts as a word.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+")
# What nobody copies along with the words: a source's footnote marks, and invisible characters.
_UNSPOKEN = re.compile(r"\[\^[^\[\]\s]*\]|[\xad\u200c\u200d\u2060\ufeff]")
_MESSAGE = f"{RUN} or more words in a row repeat a withheld source here."


def find_repeats(case: Case, view: View, memo: Memo) -> Iterator[Defect]:
    """Case, punctuation, formatting and line breaks make no difference."""
    closed = _closed_texts(case, view)
    if not closed:
        return
    secret = memo.table("secret")(None, closed, _Secret, closed)
    scan = memo.table("repeats")
    hits = [
        (path, found)
        for path, node in _published_texts(case, view)
        if (found := scan(node.id, (node, secret), secret.within, node))
    ]
    wanted = {run for _, found in hits for run in found}
    for prose in _open_texts(case, view) if wanted else ():
        wanted.difference_update(_runs(_words(prose)[0]))
    for path, found in hits:
        places = sorted((found[run], secret.origins[run]) for run in wanted.intersection(found))
        for line, origin in dict(places).items():
            # A waived finding is listed in the site, but must not tell of a source that is not.
            yield Defect(path, line, _MESSAGE, None, (closed[origin][0],))


class _Secret:
    def __init__(self, texts: list[tuple[str, Prose]]) -> None:
        self.origins: dict[int, int] = {}  # for each run, the last of the texts that has it
        for position, (_, prose) in enumerate(texts):
            self.origins |= dict.fromkeys(_runs(_words(prose)[0]), position)

    def within(self, node: Node) -> dict[int, int]:
        """The secret runs in a node's text, each with the line on which it starts."""
        words, starts, lines = _words(_authors_text(node))
        if self.origins.keys().isdisjoint(_runs(words)):
            return {}
        return {
            run: lines[bisect_right(starts, position) - 1] or node.line
            for position, run in enumerate(_runs(words))
            if run in self.origins
        }


def _authors_text(node: Node) -> Iterator[Block]:
    """All that a node shows, but for a source's own words and its metadata."""
    if not node.source:
        for words in (node.title, *(fact.value for fact in node.facts)):
            yield from paragraph(words or "")
    if not _is_source_text(node):
        yield from node.prose
    if node.posit:
        yield from (*node.posit.rationale, *node.posit.question)
    for part in node.sections:
        yield from (*paragraph(part.title), *part.prose)
    for relation in node.relations:
        yield from paragraph(relation.note or "")


def _is_source_text(node: Node) -> bool:
    return node.source is not None or node.kind in ("passage", "quotation")


def _closed_texts(case: Case, view: View) -> list[tuple[str, Prose]]:
    """Each with its note. Those of published notes come last."""
    policy = view.policy
    if not (policy.hidden or policy.confidential or policy.withdrawn):
        return []
    closed = [
        (node.owner, node.prose)
        for node in case.graph.nodes.values()
        if _is_source_text(node) and node.prose and policy.is_closed(node)
        if node.kind != "passage" or node.guard.takedown or not case.graph[node.owner].prose
    ]
    return sorted(closed, key=lambda text: text[0] in view.selection.published)


def _open_texts(case: Case, view: View) -> Iterator[Prose]:
    """The sources under no rule, less what is withdrawn of them; and the titles of all sources."""
    for node in case.graph.nodes.values():
        if (node.source or node.kind == "quotation") and not view.policy.is_closed(node):
            yield _without(node.prose, view.bounds.withdrawn_blocks.get(node.id, ()))
        if node.source and node.id in view.shown.nodes:
            yield paragraph(view.shown.nodes[node.id].title or "")


def _without(prose: Prose, anchors: Container[str | None]) -> Prose:
    return rewrite(prose, lambda block: None if block.anchor in anchors else block)


def _published_texts(case: Case, view: View) -> Iterator[tuple[str | None, Node]]:
    for node in view.shown.nodes.values():
        exempt = node.owner in view.policy.released or node.kind in ("missing", "passage")
        in_scope = case.scope is None or node.owner in case.scope
        # The words that a marker covers are scanned with its chapter.
        worded = node.kind not in MARKER_KINDS or node.posit or node.sections or node.relations
        if worded and in_scope and not exempt:
            yield case.graph[node.owner].path, node
    if case.scope is not None:
        return
    settings = case.settings
    takedowns = (view.shown.nodes.get(node.id) for node in view.policy.withdrawn)
    reasons = {n.guard.takedown.reason for n in takedowns if n and n.guard.takedown}
    waived = (waiver.reason for waiver in settings.allow)
    stated = (settings.title, settings.description, settings.footer, *waived)
    for path, prose in (
        (SETTINGS, tuple(block for words in stated for block in paragraph(words or ""))),
        (LEDGER, tuple(block for words in sorted(reasons) for block in paragraph(words))),
        (case.intro.path, () if settings.description else case.intro.prose),
    ):
        yield path, Node(id=f"/{path}", kind="term", owner="", line=1, prose=prose)


def _words(prose: Iterable[Block]) -> tuple[list[str], list[int], list[int]]:
    """The words; and for each block, the position of its first word and its line."""
    blocks = [block for block in walk(prose) if block.inlines]
    parts = [_WORD.findall(_UNSPOKEN.sub("", inline_text(b.inlines)).casefold()) for b in blocks]
    starts = [0, *accumulate(map(len, parts))][:-1]
    return [word for part in parts for word in part], starts, [block.line for block in blocks]


def _runs(words: list[str]) -> Iterator[int]:
    return map(hash, zip(*(islice(words, offset, None) for offset in range(RUN)), strict=False))
