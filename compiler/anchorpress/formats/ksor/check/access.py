"""Rules for who may see a concept, and for the links that its readers can follow."""

from collections.abc import Callable, Iterator

from anchorpress.checks import notes
from anchorpress.checks.rule import Defect, Example
from anchorpress.formats.ksor.check.rule_context import MOORING, KsorRule, RuleContext
from anchorpress.formats.ksor.link.links import Flaw
from anchorpress.formats.ksor.read.concepts import Concept
from anchorpress.formats.ksor.read.values import PUBLIC
from anchorpress.support.suggestions import nearest


def _no_audience(concept: Concept) -> Iterator[Defect]:
    if not concept.audience:
        line = max(concept.ksor("audience").line, concept.fields.get("ksor").line)
        yield Defect(concept.path, line, "`ksor.audience` is not a list of names.")


AUDIENCE_MISSING = KsorRule(
    code="ksor-audience-missing",
    level="error",
    summary="A concept does not say who may see it.",
    why="An audience is never inferred. This cannot be waived, and also stops a draft build.",
    fix="List those who may see it under `ksor.audience`.",
    example=Example(MOORING, "audience: [public]", "audience: []"),
    waivable=False,
    stops_drafts=True,
    in_note=_no_audience,
)


def _unregistered_audiences(context: RuleContext) -> Iterator[Defect]:
    if policy := context.record.policy:
        registered = {PUBLIC, *policy.audiences}
        for concept in context.concepts:
            for name in concept.audience - registered:
                fix = (near := nearest(name, registered)) and f"Did you mean {near}?"
                message = f"The policy has no audience “{name}”."
                yield Defect(concept.path, concept.ksor("audience").line, message, fix)


AUDIENCE_UNREGISTERED = KsorRule(
    code="ksor-audience-unregistered",
    level="error",
    summary="A concept names an audience that is not in the policy.",
    why="""Any audience but `public` must be in .ksor/governance.yaml. This cannot be waived, and
    also stops a draft build.""",
    fix="Correct the name, or register it under `audiences` in the policy.",
    example=Example(MOORING, "audience: [public]", "audience: [visitors]"),
    waivable=False,
    stops_drafts=True,
    across=_unregistered_audiences,
)


def _links(flaw: Flaw, message: str) -> Callable[[RuleContext], Iterator[Defect]]:
    return lambda context: (
        Defect(path, link.line, message.format(link.address), None, link.mentions)
        for path, links in context.flawed_links.items()
        for link in links
        if link.flaw == flaw
    )


LINK_DEAD = KsorRule(
    code="ksor-link-dead",
    level="error",
    summary="A link is broken.",
    why="""A link is relative to its file, or starts with a slash for the root of knowledge/. The
    ending .md is optional, and case matters.""",
    fix="Correct the link, or remove it.",
    example=Example(MOORING, "(dues.md)", "(fees.md)"),
    across=_links("dead", "{} does not exist under knowledge/."),
)
LINK_ESCAPES = KsorRule(
    code="ksor-link-escapes",
    level="error",
    summary="A link leads out of the record.",
    why="Nothing outside knowledge/ is governed, or published.",
    fix="Link to something under knowledge/, or give a full web address.",
    example=Example(MOORING, "(dues.md)", "(../../instance.md)"),
    across=_links("escapes", "{} is outside knowledge/."),
)
LINK_WIDENS = KsorRule(
    code="ksor-link-widens",
    level="error",
    summary="A link leads to something that not all of its readers may see.",
    why="""The target must be public, or have every audience of the concept that links to it. A
    file has the audience of the concepts in the nearest folder that has any. With --draft, such a
    link reads "withheld".""",
    fix="Remove the link with its words, or narrow this concept's audience.",
    example=Example(MOORING, "(dues.md)", "(/crew/gate-codes)"),
    across=_links("widens", "Not every reader of this concept may see {}."),
)
WITHHELD = KsorRule.applying(
    notes.WITHHELD,
    in_note=lambda c: [notes.hidden_by_key(c.path, key)] if (key := c.hidden_by) else (),
)
COMMENT = KsorRule.applying(
    notes.UNCLOSED_COMMENT, in_note=lambda c: notes.unclosed_comments(c.path, c.text_issues)
)

RULES = (
    *(AUDIENCE_MISSING, AUDIENCE_UNREGISTERED, LINK_DEAD, LINK_ESCAPES, LINK_WIDENS),
    *(WITHHELD, COMMENT),
)
