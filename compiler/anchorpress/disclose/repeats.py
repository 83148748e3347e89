"""Find published texts that repeat a run of words from a private one."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, islice
from typing import NamedTuple

from anchorpress.checks.rule import Defect
from anchorpress.disclose.gate import AudienceView
from anchorpress.disclose.private_texts import (
    SOURCES,
    PrivateText,
    is_source_text,
    layer_of,
    private_texts,
    secondary_text,
)
from anchorpress.model.findings import Place
from anchorpress.model.nodes import MARKER_KINDS, Node
from anchorpress.model.prose import Block, Prose, anchors_in, paragraph, typed_text, walk
from anchorpress.project.ledger import LEDGER
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.project.settings import SETTINGS
from anchorpress.support.caching import Memo, Table
from anchorpress.support.patterns import regex

RUN = 12
# In scripts written without spaces, each character counts as a word.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_WORD = regex(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+")
# Often lost when text is copied: a source's footnote marks, and invisible characters.
_IGNORED = regex(r"\[\^[^\[\]\s]*\]|</?su[bp]>|[\xad\u200b-\u200d\u2060\ufeff]")
_MESSAGE = f"{RUN} or more words in a row repeat a withheld text here."


class _Hit(NamedTuple):
    path: str | None
    note: str
    layer: int
    runs: dict[int, int]  # each with the line on which it starts


class PrivateRuns:
    """Hashes of all runs of `RUN` words in private texts, ignoring case, punctuation and layout."""

    def __init__(self, texts: Sequence[PrivateText]) -> None:
        self.texts = texts
        self.origins: dict[int, PrivateText] = {}  # for each run, the last text that has it
        for text in texts:
            self.origins |= dict.fromkeys(runs_of(text.prose), text)

    def within(self, prose: Iterable[Block], line: int) -> dict[int, int]:
        words, starts, lines = _words(prose)
        if self.origins.keys().isdisjoint(_runs(words)):
            return {}
        return {
            run: lines[bisect_right(starts, position) - 1] or line
            for position, run in enumerate(_runs(words))
            if run in self.origins
        }


def private_runs(project: LoadedProject, view: AudienceView, memo: Memo) -> PrivateRuns:
    published = view.selection.published
    # The strictest last. Among equals, prefer a published note, which a waiver may mention.
    texts = sorted(
        private_texts(project, view.policy, memo),
        key=lambda text: (-text.lowest_layer, not text.confidential, text.note in published),
    )
    return memo.table("private runs")(None, texts, PrivateRuns, texts)


def find_repeats(project: LoadedProject, view: AudienceView, memo: Memo) -> Iterator[Defect]:
    """A repeat is allowed only if the words are also published below the text's `lowest_layer`."""
    private = private_runs(project, view, memo)
    if not private.origins:
        return
    scan = memo.table("repeats")
    hits = list(_in_authors_texts(project, view, private, scan))
    if hits or private.texts[-1].lowest_layer == SOURCES:
        hits += _in_source_texts(project, view, private, scan)
    lowest: dict[int, int] = {}
    for hit in sorted(hits, key=lambda hit: -hit.layer):
        lowest |= dict.fromkeys(hit.runs, hit.layer)
    for hit in hits:
        if project.scope is not None and hit.note not in project.scope:
            continue
        allowed = _released_runs(hit.note, project, view, private)
        places = {
            line: origin.note
            for run, line in hit.runs.items()
            if lowest[run] >= (origin := private.origins[run]).lowest_layer
            if not (origin.confidential and run in allowed)
        }
        # A waived finding is listed in the site, but must not mention an unpublished note.
        for line, origin_note in places.items():
            follows = _unsourced(origin_note, project)
            yield Defect(hit.path, line, _MESSAGE, None, (origin_note,), follows=follows)


def _unsourced(note: str, project: LoadedProject) -> Place | None:
    """The file whose error may be all that makes a note private: a source missing or unread."""
    node = project.graph[note]
    sources = [project.graph[source] for source in node.related("distils")]
    for each in (node, *sources):
        if each.privacy.unreadable or each.fact("unread"):
            return each.path, None
    return (node.path, None) if any(source.kind == "missing" for source in sources) else None


def _released_runs(
    note: str, project: LoadedProject, view: AudienceView, private: PrivateRuns
) -> set[int]:
    """A release covers the words of the note's own sources, and of no other."""
    if note not in view.policy.released:
        return set()
    node = project.graph[note]
    anchored = (target.partition("#^")[0] for target in anchors_in(node.prose))
    own = {note, *node.related("distils"), *anchored}
    return {run for text in private.texts if text.note in own for run in runs_of(text.prose)}


def _in_authors_texts(
    project: LoadedProject, view: AudienceView, private: PrivateRuns, scan: Table
) -> Iterator[_Hit]:
    nodes = (node for node in view.shown.nodes.values() if _has_authors_text(node))
    for node in (*nodes, *_project_texts(project, view), *_comments(view)):
        if runs := scan(node.id, (node, private), private.within, _authors_text(node), node.line):
            note = project.graph.nodes.get(node.owner, node)
            yield _Hit(note.path, node.owner, layer_of(node), runs)


def _in_source_texts(
    project: LoadedProject, view: AudienceView, private: PrivateRuns, scan: Table
) -> Iterator[_Hit]:
    for node in filter(is_source_text, view.shown.nodes.values()):
        above = (
            node.title,
            *node.heading_path,
            *(item.text for item in node.context if item.cells),
        )
        text = (*_paragraphs(above), *node.prose, *secondary_text(node))
        if runs := scan((node.id, SOURCES), (node, private), private.within, text, node.line):
            yield _Hit(project.graph[node.owner].path, node.owner, SOURCES, runs)


def _has_authors_text(node: Node) -> bool:
    if node.kind in MARKER_KINDS:  # the words that it covers are scanned with its chapter
        return bool(node.posit or node.sections or node.relations or node.facts)
    return node.kind not in ("missing", "source") and (node.kind != "passage" or bool(node.facts))


def _authors_text(node: Node) -> Iterator[Block]:
    """All the text that a node shows, except a source's own words."""
    yield from _paragraphs(fact.value for fact in node.facts)
    if not is_source_text(node):
        yield from (*paragraph(node.title or ""), *node.prose, *secondary_text(node))


def _project_texts(project: LoadedProject, view: AudienceView) -> Iterator[Node]:
    settings = project.settings
    takedowns = (view.shown.nodes.get(node.id) for node in view.policy.withdrawn)
    reasons = {n.privacy.takedown.reason for n in takedowns if n and n.privacy.takedown}
    waived = (waiver.reason for waiver in settings.allow)
    stated = (settings.title, settings.description, settings.footer, *waived)
    intro = paragraph("" if settings.title else project.intro.title or "")
    for path, prose in (
        (SETTINGS, _paragraphs(stated)),
        (LEDGER, _paragraphs(sorted(reasons))),
        (project.intro.path, intro if settings.description else (*intro, *project.intro.prose)),
    ):
        yield Node(id=f"/{path}", kind="topic", owner="", path=path, line=1, prose=prose)


def _comments(view: AudienceView) -> Iterator[Node]:
    by_file = defaultdict(list)
    for verdicts in view.verdicts.values():
        for verdict in verdicts:
            if verdict.comment:
                by_file[verdict.origin].append(verdict.comment)
    for (path, line), texts in by_file.items():
        prose = _paragraphs(texts)
        yield Node(id=f"/{path}:{line}", kind="topic", owner="", path=path, line=line, prose=prose)


def _paragraphs(texts: Iterable[str | None]) -> Prose:
    return tuple(block for words in texts for block in paragraph(words or ""))


def runs_of(prose: Iterable[Block]) -> Iterator[int]:
    return _runs(_words(prose)[0])


def _words(prose: Iterable[Block]) -> tuple[list[str], list[int], list[int]]:
    """The words; and for each block, the position of its first word and its line.

    A title that a link reads as is no repeat: it is scanned with its own note.
    """
    blocks = [block for block in walk(prose) if block.inlines]
    parts = [_WORD.findall(_plain(typed_text(block.inlines))) for block in blocks]
    starts = [0, *accumulate(map(len, parts))][:-1]
    return [word for part in parts for word in part], starts, [block.line for block in blocks]


def _plain(text: str) -> str:
    return _IGNORED.sub("", text).casefold()


def _runs(words: list[str]) -> Iterator[int]:
    return map(hash, zip(*(islice(words, offset, None) for offset in range(RUN)), strict=False))
