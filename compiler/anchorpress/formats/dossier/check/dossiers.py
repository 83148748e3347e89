"""Rules that a dossier is readable and up to date. All are warnings, as dossiers are advisory."""

import re
from collections import defaultdict
from collections.abc import Iterator

from anchorpress.checks.rule import Defect, Example
from anchorpress.formats.dossier.check.rule_context import (
    EXAMPLE_DRAFT,
    DossierRule,
    DraftContext,
    listed,
)
from anchorpress.formats.dossier.layout import BIBLIOGRAPHY
from anchorpress.formats.dossier.read.dossiers import SCOPE, SECTIONS
from anchorpress.formats.dossier.read.latex_words import latex_words

UNREADABLE_FILE = DossierRule(
    code="dossier-unreadable-file",
    level="warning",
    summary="A file of a dossier cannot be read.",
    why="The dossier is used as if it did not have the file.",
    fix="Save the file as UTF-8.",
    in_note=lambda c: (c.in_dossier(name, 1, why) for name, why in c.dossier.unreadable.items()),
)


def _draft_changed(context: DraftContext) -> Iterator[Defect]:
    draft, dossier, files = context
    if present := files.drift(draft, dossier).get("draft digest"):
        stated = dossier.stated("draft digest")
        message = f"The digest of {draft.note.path} was {stated.digest}, and is now {present}."
        yield context.in_dossier(SCOPE, stated.line, message)


DRAFT_DRIFT = DossierRule(
    code="dossier-draft-drift",
    level="warning",
    summary="A draft has changed since its dossier recorded it.",
    why="The evidence was kept for an earlier text. Line ends make no difference.",
    fix="Check the evidence against the draft, and record the new digest in scope.md.",
    example=Example(EXAMPLE_DRAFT, "four metres", "five metres"),
    in_note=_draft_changed,
)


def _corpus_changed(context: DraftContext) -> Iterator[Defect]:
    draft, dossier, files = context
    if present := files.drift(draft, dossier).get("corpus"):
        stated, keys = dossier.stated("corpus"), len(files.bibliography.works)
        message = f"The corpus digest was {stated.digest}, and is now {present} ({keys} keys)."
        yield context.in_dossier(SCOPE, stated.line, message)


CORPUS_DRIFT = DossierRule(
    code="dossier-corpus-drift",
    level="warning",
    summary="The bibliography's keys have changed since the dossier recorded them.",
    why="A work may have been added that the drafter never saw, or one may have been removed.",
    fix="Consider what has changed, and record the new digest in scope.md.",
    example=Example(BIBLIOGRAPHY, "@misc{almanac_2019,", "@misc{almanac_2020,"),
    in_note=_corpus_changed,
)


def _disagreements(context: DraftContext) -> Iterator[Defect]:
    if (rows := context.dossier.sections) is None:
        return
    written: dict[str, set[str]] = defaultdict(set)
    recorded: dict[str, set[str]] = defaultdict(set)
    for row in rows:
        recorded[_comparable(row.title)] |= row.keys
    for position, (title, keys) in enumerate(context.draft.sections()):
        name = _comparable(title)
        written[name] |= keys
        # The title and the list of references need no row unless they cite something.
        if name not in recorded and (keys or not (position == 0 or name == "references")):
            yield context.in_dossier(SECTIONS, 1, f"The heading “{title}” has no row.")
    for row in rows:
        name = _comparable(row.title)
        if name not in written and name != "references":
            yield context.in_dossier(SECTIONS, row.line, f"“{row.title}” is not a heading.")
        elif differing := written.get(name, set()) ^ recorded[name]:
            message = f"Under “{row.title}”, the draft and this row differ in {listed(differing)}."
            yield context.in_dossier(SECTIONS, row.line, message)


def _comparable(title: str) -> str:
    """Normalise a heading, since a row may include the heading's markup."""
    title = re.sub(r"\s\{[#.-][^{}]*\}$|(?<=\])\([^()]*\)", "", title)
    return "".join(re.findall(r"[^\W_]", latex_words(title) if "\\" in title else title)).casefold()


SECTIONS_DISAGREE = DossierRule(
    code="dossier-sections-disagree",
    level="warning",
    summary="A draft's headings or citations are not as sections.md lists them.",
    why="A revision that trusts the list would look in the wrong place. The site uses the draft.",
    fix="Write sections.md again from the draft.",
    example=Example(EXAMPLE_DRAFT, "## Silting", "## Sediment"),
    in_note=_disagreements,
)

RULES = (UNREADABLE_FILE, DRAFT_DRIFT, CORPUS_DRIFT, SECTIONS_DISAGREE)
