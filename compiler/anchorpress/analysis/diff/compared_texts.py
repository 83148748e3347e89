"""Find the fields of a node whose wording differs between two editions."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

import msgspec

from anchorpress.analysis.diff.earlier_release import lost_signs, without_signs
from anchorpress.analysis.diff.link_titles import differ_in_link_titles_alone
from anchorpress.analysis.diff.support import reasoning
from anchorpress.analysis.diff.tables import TableComparison, tables_in
from anchorpress.analysis.word_diff import normalize, words_of
from anchorpress.bundle.reading import Bundle
from anchorpress.bundle.schema import Node
from anchorpress.bundle.sentences import BAR
from anchorpress.model.changes import CellChange

# `prose` is what a chapter or a source says outside its markers' words or its passages.
Field = Literal["title", "text", "prose", "reasoning", "notes", "header", "details"]
_BOOKKEEPING = ("created", "updated", "quote-checked")


def rewordings(old: Bundle, new: Bundle, was: Node, now: Node) -> Iterator[tuple[Field, str, str]]:
    """Each field that differs, with its old and its new text."""
    fields: list[tuple[Field, str, str]] = []
    if was.title and now.title and (was.title, now.title) != (was.text, now.text):
        fields.append(("title", was.title, now.title))
    if not (was.withheld or now.withheld):
        if now.kind not in ("chapter", "source"):
            fields.append(("text", was.text or "", now.text or ""))
        elif was.text and now.text and was.text != now.text:
            fields.append(("prose", *_differing_lines(_prose(old, was), _prose(new, now))))
        if was.posit and now.posit:
            fields.append(("reasoning", reasoning(was), reasoning(now)))
        if was.sections != now.sections:
            fields.append(("notes", *_differing_lines(_notes(was), _notes(now))))
    headed = now.kind == "passage" and _heading_was_reworded(old, new, was, now)
    # Older bundles have no headers, so one that appears is no change.
    if was.table_header and now.table_header:
        fields.append(("header", " | ".join(was.table_header), " | ".join(now.table_header)))
    paged = all(node.original and node.original.page for node in (was, now))
    detailed = was.facts or now.facts or now.source or now.computation or now.takedown
    if was.withheld == now.withheld and (headed or paged or detailed):
        details = (_details(node, with_headings=headed, with_page=paged) for node in (was, now))
        fields.append(("details", *_differing_lines(*details)))
    for field, before, after in fields:
        if not same_words(old, new, before, after, now):
            yield field, before.strip(), after.strip()


def same_words(old: Bundle, new: Bundle, before: str, after: str, now: Node) -> bool:
    """But for white space, and for how an earlier release wrote the same thing."""
    if before == after or normalize(before) == normalize(after):
        return True
    if lost_signs(old) and without_signs(before) == without_signs(after):
        return True
    return not old.build.detailed and differ_in_link_titles_alone(before, after, now, new)


def changed_cells(was: Node, now: Node, differing: str) -> tuple[CellChange, ...]:
    """In a cited row, or in those rows of a text's tables that are among the `differing` lines."""
    before, after = (
        tables_in(f"{BAR.join(node.table_header)}\n{node.text}") for node in (was, now)
    )
    if len(before) != len(after) or bool(was.table_header) != bool(now.table_header):
        return ()
    lines = set(map(normalize, differing.split("\n")))
    pairs = zip(before, after, strict=True)
    cells = (cell for a, b in pairs if a != b for cell in TableComparison(a, b).changes())
    return tuple(cell for cell in cells if normalize(cell.new_row) in lines and cell.what == "cell")


def _heading_was_reworded(old: Bundle, new: Bundle, was: Node, now: Node) -> bool:
    """Headings are part of a passage's evidence. One that only moved between them is unchanged."""
    if was.heading_path == now.heading_path or not (source := new.part_of(now.id)):
        return False
    gone = was.heading_path not in _headings(new, source.id)
    return gone and now.heading_path not in _headings(old, source.id)


@lru_cache(maxsize=2)
def _headings(bundle: Bundle, source: str) -> set[tuple[str, ...]]:
    return {part.heading_path for part in bundle.parts(source)}


def _prose(bundle: Bundle, note: Node) -> list[str]:
    """The text between the note's parts, whose changes are reported separately."""
    whole, position, stretches, previous = note.text or "", 0, [], None
    for part in bundle.parts(note.id):
        stacked = part.text == previous and not whole.startswith(part.text or "", position + 1)
        start = whole.find(part.text, position) if part.text and not stacked else -1
        if start >= 0:
            stretches.append(whole[position:start])
            position = start + len(part.text or "")
        previous = part.text
    lines = "\n".join([*stretches, whole[position:]]).splitlines()
    return [line for line in lines if words_of(line) and line != note.title]


def _notes(node: Node) -> list[str]:
    return [
        line
        for section in node.sections
        for line in f"{section.title}\n{section.text}".splitlines()
    ]


def _details(node: Node, *, with_headings: bool, with_page: bool) -> list[str]:
    details = {key: value for key, value in (node.facts or {}).items() if key not in _BOOKKEEPING}
    if with_headings:
        details["under"] = " › ".join(node.heading_path)
    if with_page and node.original:
        details["page"] = node.original.label or str(node.original.page)
    if gone := node.takedown:
        details["withdrawn"] = f"{gone.by}, {gone.date}: {gone.reason}"
    if node.computation:
        details["script"] = node.computation.script
    if node.source:
        details["licence"] = node.source.licence or ""
    if node.source and node.source.type == "publication":  # the others' records repeat their facts
        for key, value in node.source.reference.items():
            if key != "title":
                details[key] = value if isinstance(value, str) else _as_json(value)
    return [f"{key}: {value}" for key, value in details.items() if value]


def _as_json(value: object) -> str:
    return msgspec.json.encode(value, order="sorted").decode()


def _differing_lines(old: list[str], new: list[str]) -> tuple[str, str]:
    """The lines that only one side has. A line that has only moved is left out."""
    before, after = Counter(map(normalize, old)), Counter(map(normalize, new))
    return "\n".join((before - after).elements()), "\n".join((after - before).elements())
