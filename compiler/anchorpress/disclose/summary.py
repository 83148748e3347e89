"""Summarize for the author how much of each source was published. This is not in the site."""

import re
from typing import NamedTuple

from anchorpress.checks.disclosure import LICENCE
from anchorpress.checks.rule import Defect
from anchorpress.model.edition import Edition
from anchorpress.model.findings import Finding
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node
from anchorpress.model.prose import plain_text, walk
from anchorpress.support.patterns import regex

_OPEN_LICENCE = regex(
    r"\b(?:CC[- ]?(?:0|zero)|CC[- ]BY|creative ?commons|public domain|gemeinfrei|OGL|ODbL|ODC-By"
    r"|open government|PDDL|Apache[- ](?:2|licen)\w*|BSD|[AL]?GPL(?:v\d)?|GFDL|DL-DE)\b"
    r"|^MIT$|\bMIT[- ]li[cz]en",  # not the MIT Press, nor the German word
    re.IGNORECASE,
)
# Terms that bar commercial use or excerpts are not open.
_RESERVED = regex(
    r"all rights reserved|alle rechte vorbehalten|\b(?:not|nicht|no|nur|only|N[CD])\b"
    r"|non-?commercial|noderiv|keine bearbeitung",
    re.IGNORECASE,
)


class SourceSummary(NamedTuple):
    id: str
    licence: str | None
    level: str  # or why the source is withheld
    words_shown: int
    words: int | None  # None where the vault does not hold the text
    dataset: str | None  # "with preview" or "without preview" if the file was published


def summarize_sources(graph: Graph, edition: Edition) -> tuple[list[SourceSummary], list[Finding]]:
    summaries, notes = [], []
    for node in edition.of_kind("source"):
        if node.source is None:
            continue
        whole = graph[node.id].prose
        total = _count(plain_text(whole)) if whole else None
        dataset = node.source.dataset and (
            "with preview" if node.id in edition.previews else "without preview"
        )
        shown, licence = _words_shown(node, edition), node.source.licence
        level = node.withheld if node.withheld in ("confidential", "withdrawn") else None
        summaries.append(
            SourceSummary(node.id, licence, level or node.source.level, shown, total, dataset)
        )
        most = total and shown > total / 2
        if not is_open(licence) and (dataset or (most and not _is_paraphrase(node.id, graph))):
            share = "The whole dataset" if dataset else f"{shown / (total or 1):.0%} of the text"
            message = f"{share} is shown. Its licence: {(licence or 'not stated').rstrip('.')}."
            notes.append(LICENCE.finding(Defect(node.path, 1, message)))
    return summaries, notes


def is_open(licence: str | None) -> bool:
    return bool(licence and _OPEN_LICENCE.search(licence) and not _RESERVED.search(licence))


def _is_paraphrase(name: str, graph: Graph) -> bool:
    """Whether the stored text is someone's notes on the source, and not the source itself."""
    source, parts = graph[name], graph.parts(name)
    return bool(source.sections or source.rests_on) or any(part.paraphrase for part in parts)


def _words_shown(source: Node, edition: Edition) -> int:
    if source.prose:
        return _count(source.text)
    summaries = sum(_count(plain_text(section.prose)) for section in source.sections)
    parts = [part for part in edition.parts(source.id) if part.text and not part.computation]
    # A passage within another is counted with that one.
    inner = {b.anchor for part in parts for b in list(walk(part.prose))[1:] if b.anchor}
    outer = (part for part in parts if part.id.rpartition("#^")[2] not in inner)
    return summaries + sum(_count(part.text) for part in outer)


def _count(text: str | None) -> int:
    return len((text or "").split())
