"""Add the records of a CSL JSON file that the vault lacks."""

import json
from typing import NamedTuple

from anchorpress.commands.add.metadata import FIELDS
from anchorpress.commands.add.request import Request
from anchorpress.commands.writing.changes import Changes
from anchorpress.commands.writing.names import free_name, slug
from anchorpress.csl.variables import NAMES
from anchorpress.formats.vault.layout import LIBRARY
from anchorpress.formats.vault.read.references import Library, Record, read_library
from anchorpress.project.folder import Folder
from anchorpress.support.errors import AnchorpressError

CSL_SUFFIX = ".json"
OTHER_EXPORTS = (".bib", ".bibtex", ".ris", ".rdf", ".enw", ".nbib")


class AddedRecords(NamedTuple):
    new: list[Record]
    known: list[Record]
    conflicting: list[Record]  # the vault's own, where the file has another under the same `id`


def add_records(request: Request, changes: Changes, library: Library) -> AddedRecords:
    if request.suffix in OTHER_EXPORTS:
        raise AnchorpressError(f"{request.file} is no CSL JSON. Export the records in that format.")
    request.refuse_options(("confidential",), "mark a publication in its distillate")
    options = (*FIELDS, "channel", "pages", "converter", "markdown", "supersedes")
    request.refuse_options(options, "it is read as CSL JSON, whose records have their own fields")
    content, added = request.content, AddedRecords([], [], [])
    name = f"{LIBRARY}/{slug(request.file.stem, 'library')}"
    path = free_name(name, lambda each: changes.exists(each + CSL_SUFFIX)) + CSL_SUFFIX
    for record in _records(request, Folder(changes.folder.root, unsaved={path: content}), path):
        if not (own := library.records.get(record.id)):
            added.new.append(record)
        elif own[0].fields == record.fields:
            added.known.append(own[0])
        else:
            added.conflicting.append(own[0])
    if added.new:
        fields = [record.fields for record in added.new]
        # The format's own tools take only a list, and without a byte-order mark.
        if added.known or added.conflicting or not content.lstrip().startswith(b"["):
            content = f"{json.dumps(fields, indent=2, ensure_ascii=False)}\n".encode()
        changes.create(path, content)
    return added


def missing_in(record: Record) -> list[str]:
    has = {
        "title": record.title,
        "creator": any(record.csl.get(name) for name in NAMES),
        "date": record.csl.get("issued"),
    }
    return [name for name, value in has.items() if not value]


def _records(request: Request, folder: Folder, path: str) -> list[Record]:
    read = read_library(folder, [path])
    for _, problem in read.problems:
        fix = problem.fix or "Export the records as CSL JSON."
        raise AnchorpressError(f"{request.file}:{problem.line}: {problem.message} {fix}")
    for first, *others in read.records.values():
        for other in others:
            raise AnchorpressError(
                f"{request.file}:{other.line}: The id `{first.id}` is also on line {first.line}."
                " Keep one of the records."
            )
    records = [same[0] for same in read.records.values()]
    # A table of data in JSON often has an `id` too.
    if not any(record.title or isinstance(record.csl.get("type"), str) for record in records):
        raise AnchorpressError(
            f"{request.file} has no bibliographic record. To add it as a dataset, save it as CSV."
        )
    return records
