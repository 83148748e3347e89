"""Search a vault as it is on disk, with its errors. No script runs, and no original is opened."""

import re
from collections.abc import Collection, Container
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from anchorpress.checks.private_paths import private_paths
from anchorpress.commands.find.excerpts import Excerpt, excerpt
from anchorpress.commands.find.query import Query
from anchorpress.commands.find.ranking import Ranking
from anchorpress.commands.find.texts import SENTENCE, USUAL_KINDS, Text, named, texts_in
from anchorpress.formats.registry import format_of, load_project
from anchorpress.formats.vault import VAULT
from anchorpress.formats.vault.link.statuses import SUPERSEDED
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node
from anchorpress.project.folder import Folder, UnreadableError
from anchorpress.project.options import Options

_WORD = re.compile(r"[^\W_]+")


class Result(NamedTuple):
    id: str
    kind: str
    text: str
    path: str | None
    line: int
    headings: tuple[str, ...]
    columns: tuple[str, ...]  # the header over a table's row
    partial: bool  # it lacks a word of the query
    superseded: bool
    withdrawn: bool
    private: bool  # it is confidential or restricted
    excerpt: Excerpt


class Found(NamedTuple):
    results: list[Result]
    more: int  # beyond the limit
    can_ground: bool  # its format is the one that `ground` writes


def find(vault: Path, options: Options, typed: str, kinds: Collection[str], limit: int) -> Found:
    """A `limit` of 0 is none."""
    project = load_project(vault, replace(options, computations=False, notes_only=True))
    graph, query = project.graph, Query(typed)
    texts = list(texts_in(graph, kinds or USUAL_KINDS)) if query.terms else []
    ranking = Ranking(query, texts)
    by_id = named(texts, typed)
    matches = ranking.best_first() if by_id is None else [(text, False) for text in by_id]
    replaced, private = _superseded_notes(graph), private_paths(graph, withdrawn=False)

    def is_outdated(text: Text) -> bool:
        return text.node.owner in replaced or _is_withdrawn(text.node, graph)

    ranked = sorted(matches, key=lambda match: is_outdated(match[0]))
    results = [
        Result(
            id=text.id,
            kind=text.kind,
            text=text.text,
            path=(path := text.node.path or graph[text.node.owner].path),
            line=_line(text, path, project.folder),
            headings=text.headings,
            columns=text.node.table_header,
            partial=partial,
            superseded=text.node.owner in replaced,
            withdrawn=_is_withdrawn(text.node, graph),
            private=path in private,
            excerpt=excerpt(text.text, query, ranking.weights),
        )
        for text, partial in ranked[: limit or None]
    ]
    return Found(results, len(ranked) - len(results), format_of(project) is VAULT)


def _superseded_notes(graph: Graph) -> Container[str]:
    """With each source whose distillates all are."""
    notes = [node for node in graph.nodes.values() if node.id == node.owner]
    replaced = {
        note.id
        for note in notes
        if note.related("superseded-by") or graph.status(note) == SUPERSEDED
    }
    sources = {name for note in notes if note.id in replaced for name in note.related("distils")}
    in_use = {name for note in notes if note.id not in replaced for name in note.related("distils")}
    return replaced | (sources - in_use)


def _is_withdrawn(node: Node, graph: Graph) -> bool:
    return bool(node.privacy.takedown or graph[node.owner].privacy.takedown)


def _line(text: Text, path: str | None, folder: Folder) -> int:
    """A sentence knows only its paragraph's line, so its first words are looked for in the file."""
    line = max(text.line, 1)
    if text.kind != SENTENCE or not path or path not in folder:
        return line
    opening = r"[\W_]+".join(_WORD.findall(text.text)[:4])
    with suppress(UnreadableError):
        paragraph = folder.text(path).split("\n", line - 1)[-1].partition("\n\n")[0]
        if found := re.search(opening, paragraph):
            return line + paragraph.count("\n", 0, found.start())
    return line
