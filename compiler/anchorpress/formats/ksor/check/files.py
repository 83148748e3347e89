"""Rules for the names and kinds of a record's files."""

from collections import Counter
from collections.abc import Iterator

from anchorpress.checks.rule import Defect, Example
from anchorpress.formats.ksor.check.rule_context import KsorRule, RuleContext
from anchorpress.formats.ksor.layout import KNOWLEDGE
from anchorpress.formats.ksor.read.files import concept_of

RECORD_EMPTY = KsorRule(
    code="ksor-record-empty",
    level="error",
    summary="The record has no concept.",
    why="Concepts are the Markdown files under knowledge/.",
    fix="Add a concept, or name the folder that holds instance.md.",
    across=lambda c: () if c.record.concepts else [Defect(None, None, "There is no concept.")],
)


def _reserved_names(context: RuleContext) -> Iterator[Defect]:
    roles = context.record.roles
    return (Defect(p, 1, "This name is reserved.") for p in roles if roles[p] == "reserved")


RESERVED_NAME = KsorRule(
    code="ksor-reserved-name",
    level="error",
    summary="A file has a name that the format reserves.",
    why="README.md and log.md are not concepts, and are never published.",
    fix="Rename the file, or move it out of knowledge/.",
    across=_reserved_names,
)


def _symbolic_links(context: RuleContext) -> Iterator[Defect]:
    links = (path for path in context.record.folder.links if path.partition("/")[0] == KNOWLEDGE)
    return (Defect(path, 1, "This is a symbolic link.") for path in links)


SYMLINK = KsorRule(
    code="ksor-symlink",
    level="error",
    summary="The record contains a symbolic link.",
    why="Links are never followed: one could publish a file from elsewhere on the machine.",
    fix="Put the file itself there.",
    across=_symbolic_links,
)


def _colliding_names(context: RuleContext) -> Iterator[Defect]:
    roles, collisions = context.record.roles, set(context.record.folder.name_collisions)
    uses = Counter(path[:-3] for path, role in roles.items() if role == "concept")
    for path, role in roles.items():
        if path in collisions or (role == "concept" and uses[path[:-3]] > 1):
            yield Defect(path, 1, "Another file has this name.")


NAME_COLLIDES = KsorRule(
    code="ksor-name-collides",
    level="error",
    summary="Two files have names that look the same.",
    why="""They differ only in how an accent is stored, or in the case of `.md`, so they would be
    one concept. This also stops a draft build, since their audiences may differ.""",
    fix="Rename one of them.",
    stops_drafts=True,
    across=_colliding_names,
)


def _summary_frontmatter(context: RuleContext) -> Iterator[Defect]:
    for summary in context.record.summaries:
        if summary.fields.plain() != {"type": "Summary"}:
            yield Defect(summary.path, 1, "The frontmatter must be just `type: Summary`.")


ATTACHMENT_FRONTMATTER = KsorRule(
    code="ksor-attachment-frontmatter",
    level="error",
    summary="A summary's frontmatter is not just `type: Summary`.",
    why="A companion is governed by its concept, and has no governance of its own.",
    fix="Reduce the frontmatter to `type: Summary`.",
    example=Example("knowledge/quay/mooring.summary.md", "type: Summary", "type: Document"),
    across=_summary_frontmatter,
)


def _orphans(context: RuleContext) -> Iterator[Defect]:
    for path, role in context.record.roles.items():
        if role == "companion" and concept_of(path) not in context.record.concepts:
            yield Defect(path, 1, f"There is no {concept_of(path)}.md.")


ATTACHMENT_ORPHAN = KsorRule(
    code="ksor-attachment-orphan",
    level="error",
    summary="A companion has no concept.",
    why="A summary, quiz, slide deck or set of flashcards belongs to the concept of its name.",
    fix="Rename it after its concept, or delete it.",
    across=_orphans,
)

RULES = (
    *(RECORD_EMPTY, RESERVED_NAME, SYMLINK, NAME_COLLIDES),
    *(ATTACHMENT_FRONTMATTER, ATTACHMENT_ORPHAN),
)
