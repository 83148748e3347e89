"""Say what `add` wrote, how much of it the original holds, and what is missing."""

from collections.abc import Iterator
from pathlib import Path

from anchorpress.cli.reports.succession import succession_lines
from anchorpress.commands.add.metadata import FIELDS, Metadata
from anchorpress.commands.add.references import AddedRecords, missing_in
from anchorpress.commands.add.run import AddedSource
from anchorpress.commands.writing.changes import Changes
from anchorpress.project.comparisons.located import Compared
from anchorpress.project.comparisons.wording import both_sides, mismatch_words, unreadable_words
from anchorpress.support.command_line import command_line
from anchorpress.support.printing import counted

_MOST_NAMED = 5


def added_lines(vault: Path, changes: Changes, added: AddedSource | AddedRecords) -> Iterator[str]:
    for change in changes:
        yield f"{change.action} {change.path}"
    if changes:
        yield ""
    if isinstance(added, AddedRecords):
        yield from _record_lines(added)
        return
    planned, compared, succession = added
    if planned.metadata:
        yield from _metadata_lines(planned.metadata, succession.new if succession else None)
    else:
        yield f"It was in the vault already, as {', '.join(planned.notes)}."
    yield from planned.remarks
    if compared:
        yield from _comparison_lines(compared)
    if succession:
        yield from ("", *succession_lines(succession))
    elif compared:
        yield from ("", f"Next: anchorpress find {command_line([str(vault)])} WORDS")
    else:
        yield from ("", "Next: write its distillate, with a computation under each statement.")


def _metadata_lines(metadata: Metadata, new_version: str | None) -> Iterator[str]:
    """A new version cannot just be deleted: other notes and the settings may name it by now."""
    for name in filter(metadata.origins.__contains__, FIELDS):
        yield f"Taken from {metadata.origins[name]}: {name} “{metadata.values[name]}”"
    if metadata.missing:
        yield f"Missing: {', '.join(metadata.missing)}."
    if open_fields := [name for name in FIELDS if name in (*metadata.origins, *metadata.missing)]:
        flags = ", ".join(f"--{name}" for name in open_fields)
        how = "delete the note and add again with"
        how = f"add again with `--supersedes {new_version}` and" if new_version else how
        yield f"Metadata is published. To change it, {how} {flags}."


def _comparison_lines(compared: Compared) -> Iterator[str]:
    copies, found = compared.copies, len(list(compared.results("found")))
    yield f"Found in the original: {found:,} of {counted(len(copies.every), 'passage')}."
    if unread := unreadable_words(compared):
        yield f"  {unread}"
    faulty = list(compared.results("differs", "not-found"))
    for node, located in faulty[:_MOST_NAMED]:
        yield f"  {mismatch_words(node, located, copies.original.name)}"
        yield from (f"    {line}" for line in both_sides(located.match))
    if rest := faulty[_MOST_NAMED:]:
        yield f"  `anchorpress locate` lists the other {len(rest):,}."
    if faulty:
        yield "  Citing one of these raises W-DIFFERS. Another --converter may do better."


def _record_lines(added: AddedRecords) -> Iterator[str]:
    yield f"Records: {len(added.new):,} added, {len(added.known):,} in the vault already."
    for record in added.new:
        if missing := missing_in(record):
            yield f"Missing in `{record.id}`: {', '.join(missing)}."
    for record in added.conflicting:
        yield f"Left out: `{record.id}`, since {record.path}:{record.line} has a different one."
    if added.conflicting:
        yield "  To update a record, edit it there. To add another work, give it another id."
