"""What each file must say of itself."""

from anchorpress.checks.rule import Example, Rule
from anchorpress.formats.ard.rules.chains import ATTESTATION, BRIEF, FLAT_BRIEF

UNREADABLE = Rule(
    code="unreadable-document",
    level="error",
    summary="A file or its frontmatter cannot be read.",
    why="""Nobody can tell who may see such a file, so no edition holds it, and its citations are
    not checked. A file with no frontmatter at all can be read.""",
    fix="Save the file as UTF-8, and correct the YAML between its two --- lines.",
    example=Example(ATTESTATION, "fetched: 2026", "fetched: [2026"),
)
FILENAME_MISMATCH = Rule(
    code="filename-mismatch",
    level="warning",
    summary="An attestation's name differs from its `source_handle`.",
    why="Citations find an attestation by its name, so no citation of this one can resolve.",
    fix="Rename the file, or correct `source_handle`.",
    example=Example(ATTESTATION, "source_handle: tide-gauge", "source_handle: tide-table"),
)
INCOMPLETE_ATTESTATION = Rule(
    code="incomplete-attestation",
    level="warning",
    summary="An attestation lacks a required field, or its fetch date is no day.",
    why="""It needs `source_handle`, `fetched`, a locator, and `provenance` or, in the flat dialect,
    `source_title`. A source that is still to be fetched needs no date and no locator.""",
    fix="Complete the frontmatter.",
    example=Example(ATTESTATION, "fetched: 2026-03-02", "fetched: last spring"),
)
INCOMPLETE_BRIEF = Rule(
    code="incomplete-brief",
    level="warning",
    summary="A brief lacks a required part, or lists other sources than it cites.",
    why="""A file with `kind: research-brief` needs `id`, `summary`, `updated`, a section
    `## Disconfirming evidence`, and `source_handles` with exactly the handles that it cites.""",
    fix="Complete the brief, and bring `source_handles` up to date.",
    example=Example(FLAT_BRIEF, "## Disconfirming evidence", "## Remarks"),
)
UNRESOLVED_RELATION = Rule(
    code="unresolved-relation",
    level="warning",
    summary="A relation names no document, or several.",
    why="""The target is a path from the file, a file's name, a `slug` or `id`, or a campaign's
    name. A relation that does not resolve is not shown.""",
    fix="Name the target by its relative path.",
    example=Example(BRIEF, "to: dredge-in-autumn", "to: dredge-in-spring"),
)

RULES = (
    UNREADABLE,
    FILENAME_MISMATCH,
    INCOMPLETE_ATTESTATION,
    INCOMPLETE_BRIEF,
    UNRESOLVED_RELATION,
)
