"""List each source with the stage that it has reached, such as ingested or distilled."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

from anchorpress.formats.vault.layout import ORIGINALS
from anchorpress.formats.vault.link.copies import originals_of
from anchorpress.formats.vault.link.distillates import source_type
from anchorpress.formats.vault.link.vault import LinkedNote, LinkedVault
from anchorpress.support.caching import Memo


class Row(NamedTuple):
    source: str
    type: str | None
    channel: str | None
    representation: str | None
    distillate: str | None
    coverage: tuple[int, int] | None  # blocks anchored, and blocks in all
    status: Literal["new", "ingested", "distilled"]


def inventory(vault: LinkedVault) -> list[Row]:
    """A row for each distillate, and for each source that has none yet."""
    notes = vault.notes.values()
    distillates = [linked for linked in notes if linked.note.type == "distillate"]
    anchored: dict[str, set[str | None]] = defaultdict(set)
    for anchor in (a for linked in distillates for a in linked.in_role("statement")):
        if anchor.state == "resolved" and anchor.block:
            anchored[anchor.found[0]].add(anchor.block)
    rows = [_distilled(vault, distillate, anchored) for distillate in distillates]
    distilled = {row.representation for row in rows}
    rows += [
        _ingested(linked, anchored)
        for linked in notes
        if linked.note.type == "representation" and linked.note.id not in distilled
    ]
    rows += _new(vault, distillates)
    return sorted(
        rows, key=lambda row: (row.type or "~", row.source.casefold(), row.distillate or "")
    )


def _ingested(representation: LinkedNote, anchored: dict[str, set[str | None]]) -> Row:
    note, blocks = representation.note, len(representation.nodes) - 1
    kind = note.text_of("source-type")
    coverage = (len(anchored[note.id]), blocks) if kind == "document" and blocks else None
    title = representation.nodes[0].title or note.slug
    return Row(title, kind, note.text_of("channel"), note.id, None, coverage, "ingested")


def _distilled(vault: LinkedVault, linked: LinkedNote, anchored: dict[str, set[str | None]]) -> Row:
    note = linked.note
    for anchor in linked.in_role("representation"):
        if anchor.state == "resolved":
            row = _ingested(vault.notes[anchor.found[0]], anchored)
            return row._replace(distillate=note.id, status="distilled")
    title = _title_of(vault, note.text_of("reference")) or note.slug
    return Row(title, source_type(note), note.text_of("channel"), None, note.id, None, "distilled")


def _new(vault: LinkedVault, distillates: list[LinkedNote]) -> Iterator[Row]:
    claimed = {o.path for o in originals_of(vault, vault.notes.values(), Memo()).values()}
    for path in vault.files.folder.under(ORIGINALS.rstrip("/")):
        name = path.removeprefix(ORIGINALS)
        is_known = path in claimed or vault.resolver.representation_of(path)
        if name.lower() != "readme.md" and not is_known:
            yield Row(name, None, None, None, None, None, "new")
    used = {linked.note.text_of("reference") for linked in distillates}
    for key in vault.files.library.records:
        if key not in used:
            yield Row(_title_of(vault, key) or key, "publication", None, None, None, None, "new")


def _title_of(vault: LinkedVault, key: str | None) -> str | None:
    record = vault.files.library.find(key) if key else None
    return (record and record.title) or None
