"""Rules for an empty vault, and for what editors and sync tools leave behind."""

import csv
from collections.abc import Callable, Iterator

from anchorpress.checks import notes
from anchorpress.checks.rule import Defect, Example
from anchorpress.formats.vault.check.rule_context import RuleContext, VaultRule
from anchorpress.formats.vault.link.vault import LinkedNote
from anchorpress.parsing.csv_tables import read_table
from anchorpress.project.folder import UnreadableError
from anchorpress.support import limits
from anchorpress.support.suggestions import nearest

_TERM = "glossary/meter.md"


def _no_such_chapter(context: RuleContext) -> Iterator[Defect]:
    if context.chapter is not None and not context.scope:
        chapters = [name for name, n in context.vault.notes.items() if n.note.type == "chapter"]
        near = nearest(context.chapter, chapters, cutoff=0)
        fix = f"Did you mean {near}?" if near else None
        yield Defect(None, None, f"{context.chapter} is not the name of one chapter.", fix)


SCOPE = VaultRule(
    code="E-SCOPE",
    summary="`--chapter` names no chapter.",
    why="With nothing to check, the run would pass, and the chapter would look ready.",
    fix="Name a note in 40_output/.",
    across=_no_such_chapter,
    waivable=False,
)


def _lacks(context: RuleContext, *types: str) -> bool:
    return context.whole and not any(n.note.type in types for n in context.scope)


def _empty(context: RuleContext) -> Iterator[Defect]:
    if _lacks(context, "representation", "distillate", "assertion", "chapter"):
        yield Defect(None, None, "The vault has no source, distillate, assertion or chapter.")


EMPTY = VaultRule(
    code="W-EMPTY",
    summary="The vault contains nothing to check.",
    why="A run that finds no notes must not look like a run that finds no errors.",
    fix="Check that this is the vault's root folder, or enter a source with `anchorpress add`.",
    across=_empty,
)


def _no_output(context: RuleContext) -> Iterator[Defect]:
    if _lacks(context, "chapter"):
        yield Defect(None, None, "The vault has no chapter.")


NO_OUTPUT = VaultRule(
    code="W-NO-OUTPUT",
    summary="The vault has no chapter.",
    why="The rules on footnotes had nothing to check.",
    fix="Write a chapter in 40_output/.",
    across=_no_output,
)


def _remarks(kind: str, message: str) -> Callable[[LinkedNote], Iterator[Defect]]:
    return lambda linked: (
        Defect(linked.note.path, issue.line, message.format(issue.text), quoted=issue.text)
        for issue in linked.note.text_issues
        if issue.kind == kind
    )


PLACEHOLDER = VaultRule(
    code="W-PLACEHOLDER",
    summary="A template's placeholder was never filled in.",
    why="`{{…}}` in a content folder, `knowledge/`, `CLAUDE.md` or `HOME.md` is unfinished text.",
    fix="Replace it with the real text.",
    example=Example(_TERM, "A device", "{{definition}} A device"),
    in_note=_remarks("placeholder", "{} is left unfilled."),
    across=lambda context: (
        Defect(path, issue.line, f"{issue.text} is left unfilled.")
        for path, text_issues in (context.files.placeholders.items() if context.whole else ())
        for issue in text_issues
    ),
)


UNCLOSED_COMMENT = VaultRule.applying(
    notes.UNCLOSED_COMMENT,
    example=Example(_TERM, "A device", "%% to do\nA device"),
    in_note=lambda linked: notes.unclosed_comments(linked.note.path, linked.note.text_issues),
)

SOURCE_COMMENT = VaultRule(
    code="N-SOURCE-COMMENT",
    summary="A document contains what looks like a comment, which is treated as part of its text.",
    why="""In a document's representation `%% … %%` and `<!-- … -->` may be part of the source, so
    they are never removed. Where the first kind would be published, E-COMMENT stops the build.""",
    fix="If it is a remark of your own, move it, with its marks, to the distillate.",
    example=Example("10_markdown/documents/meter-log.md", "^a3", "%% doubtful %% ^a3"),
    in_note=_remarks("source-comment", "This looks like a comment, but counts as source text."),
)


def _copies(context: RuleContext) -> Iterator[Defect]:
    for copy in context.files.copies if context.whole else ():
        handling = "It is not read." if copy.ignored else "It is read as a separate note."
        message = f"By its name, this is a copy left by a sync tool. {handling}"
        yield Defect(copy.path, 1, message, None, copy.mentions)


CONFLICT = VaultRule.applying(
    notes.CONFLICT,
    example=Example(_TERM, "A device", "<<<<<<< ours\nA tool\n=======\n>>>>>>> theirs\nA device"),
    in_note=_remarks("merge-conflict", "The note contains merge conflict markers."),
    across=_copies,
)


def _unreadable_datasets(context: RuleContext) -> Iterator[Defect]:
    settings, folder = context.settings, context.files.folder
    for linked in context.of_type("representation"):
        if settings.disclose.get(linked.note.id, settings.sources) != "full":
            continue
        for anchor in linked.in_role("data"):
            if anchor.state == "resolved" and anchor.target.lower().endswith((".csv", ".tsv")):
                try:
                    read_table(folder.text(anchor.target, limits.ATTACHMENT_BYTES))
                except UnreadableError as error:
                    yield Defect(linked.note.path, anchor.line, f"{anchor.target} {error}.")
                except csv.Error as error:
                    message = f"{anchor.target} cannot be read as a table: {error}."
                    yield Defect(linked.note.path, anchor.line, message)


DATASET = VaultRule(
    code="N-DATASET",
    summary="A dataset is offered as a file, but cannot be previewed.",
    why="""At level `full` the site shows the first rows of a CSV or TSV file, if it is in UTF-8. A
    guess at any other encoding could show wrong characters as the source's own.""",
    fix="Save it from the spreadsheet as “CSV UTF-8”.",
    across=_unreadable_datasets,
)
