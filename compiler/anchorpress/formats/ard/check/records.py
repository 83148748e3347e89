"""What each file must say of itself, whether or not anything cites it."""

from collections.abc import Iterator

from anchorpress.checks.rule import Defect
from anchorpress.formats.ard.link.relations import Stated
from anchorpress.formats.ard.read.documents import Document
from anchorpress.formats.ard.read.syntax import Cited
from anchorpress.formats.ard.rules import records as rules
from anchorpress.formats.common.privacy import privacy_findings
from anchorpress.formats.vault.read.notes import Note
from anchorpress.model.findings import Finding
from anchorpress.model.prose import inline_text
from anchorpress.parsing.fields import day
from anchorpress.project.settings import Settings


def record_findings(document: Document, settings: Settings) -> Iterator[Finding]:
    note = document.note
    if not note.readable:
        yield rules.UNREADABLE.finding(_why_unreadable(note))
        return
    yield from privacy_findings(note, settings)
    if document.part == "attestation":
        declared = note.fields.get("source_handle")
        if declared.text and declared.text != note.slug:
            message = f"The file is named {note.slug}, and declares {declared.text}."
            yield rules.FILENAME_MISMATCH.finding(Defect(note.path, declared.line, message))
        yield from map(rules.INCOMPLETE_ATTESTATION.finding, _attestation_gaps(document))
    elif note.text_of("kind") == "research-brief":
        yield from map(rules.INCOMPLETE_BRIEF.finding, _brief_gaps(document))


def relation_findings(relations: list[Stated]) -> Iterator[Finding]:
    for origin, line, _, address, _, found in relations:
        if len(found) > 1:
            message = f"{address} may mean {found[0].note.path} or {found[1].note.path}."
        elif not found:
            message = f"{address} is no other document here." if address else "It has no `to`."
        else:
            continue
        mentions = tuple(document.id for document in found)
        yield rules.UNRESOLVED_RELATION.finding(
            Defect(origin.note.path, line, message, None, mentions)
        )


def _why_unreadable(note: Note) -> Defect:
    if note.problem:
        return Defect(note.path, note.problem.line, note.problem.message)
    keys = ", ".join(dict.fromkeys(f"`{repeat.key}`" for repeat in note.repeated))
    return Defect(note.path, note.repeated[0].line, f"The frontmatter repeats {keys}.")


def _attestation_gaps(document: Document) -> Iterator[Defect]:
    note = document.note
    required = ("source_handle", "fetched", "source_title" if document.flat else "provenance")
    absent = [f"`{key}`" for key in required if not note.text_of(key)]
    if note.text_of("acquisition_status") == "candidate":
        absent = [key for key in absent if key != "`fetched`"]
    elif not (note.text_of("source_url") or note.text_of("source_path")):
        absent.append("`source_url` or `source_path`")
    if absent:
        yield Defect(note.path, 1, f"The frontmatter lacks {', '.join(absent)}.")
    fetched = note.fields.get("fetched")
    if fetched.text and not day(fetched.text):
        yield Defect(note.path, fetched.line, "`fetched` is no day.", "Write it as YYYY-MM-DD.")


def _brief_gaps(document: Document) -> Iterator[Defect]:
    note = document.note
    if absent := [f"`{key}`" for key in ("id", "summary", "updated") if not note.text_of(key)]:
        yield Defect(note.path, 1, f"The frontmatter lacks {', '.join(absent)}.")
    headings = (inline_text(block.inlines) for block in note.body if block.kind == "heading")
    if not any(words.lower().startswith("disconfirming evidence") for words in headings):
        yield Defect(note.path, 1, "There is no section “Disconfirming evidence”.")
    handles = note.fields.get("source_handles")
    listed = {item.text for item in handles.items if item.text}
    cited = {Cited.of(marker.node).handle for marker in document.markers}
    for names, fault in ((cited - listed, "lacks"), (listed - cited, "lists the uncited")):
        if names:
            message = f"`source_handles` {fault} {', '.join(sorted(names))}."
            yield Defect(note.path, handles.line, message)
