"""Rules for distillates: core statements, their anchors, quotations and coverage."""

from collections import defaultdict
from collections.abc import Iterator

from anchorpress.checks.rule import Defect, Example, defect_of
from anchorpress.formats.vault.check.dead_links import is_dead
from anchorpress.formats.vault.check.rule_context import RuleContext, VaultRule
from anchorpress.formats.vault.link.distillates import source_type
from anchorpress.formats.vault.link.vault import LinkedNote
from anchorpress.formats.vault.read.statements import Statement
from anchorpress.model.findings import Place
from anchorpress.parsing.problems import Problem
from anchorpress.project.linker import Anchor

NO_STATEMENTS = Problem(
    1, "The distillate has no core statements.", "List them under the heading `## Core statements`."
)
_PUBLICATION = "20_distillates/publications/guide.md"


def _statements(linked: LinkedNote) -> Iterator[Defect]:
    note = linked.note
    if note.type != "distillate" or note.problem:
        return
    if not note.statements:
        yield defect_of(note.path, NO_STATEMENTS)
    own = {statement.id for statement in note.statements}
    for block_id, line in note.block_ids:
        if block_id not in own:
            message = f"^{block_id} is defined outside the core statements."
            yield Defect(note.path, line, message, "Remove the ID, or make this a core statement.")
    anchors = defaultdict(list)
    for anchor in linked.in_role("statement"):
        anchors[anchor.line].append(anchor)
    source = next((anchor.note for anchor in linked.in_role("representation")), None)
    kind = source_type(note)
    for statement in note.statements:
        if not statement.id:
            fix = "End its text with a space and an ID such as ^s1."
            yield Defect(note.path, statement.line, "The core statement has no ID.", fix)
        if kind == "document":
            yield from _block_anchor(linked, statement, anchors[statement.line], source)
        else:
            yield from _other_anchor(note.path, statement, kind)


def _block_anchor(
    linked: LinkedNote, statement: Statement, anchors: list[Anchor], source: str | None
) -> Iterator[Defect]:
    path = linked.note.path
    if len(anchors) != 1:
        message = f"The statement has {len(anchors)} block anchors, and needs exactly one."
        fix = f"Link one passage, as [[{source or '10_markdown/…'}#^id]], or split the statement."
        dead = not anchors and any(a.line == statement.line and is_dead(a) for a in linked.anchors)
        follows = (path, statement.line) if dead else None
        yield Defect(path, statement.line, message, fix, follows=follows)
    elif source and anchors[0].note not in (source, None) and anchors[0].state != "wrong-layer":
        message = f"The statement cites {anchors[0].note}, not its own source {source}."
        fix = "Move it to that source's distillate."
        yield Defect(path, statement.line, message, fix, anchors[0].found)


def _other_anchor(path: str, statement: Statement, kind: str) -> Iterator[Defect]:
    if kind == "publication":
        fix = 'Write it beneath the statement as > "the words" (citation).'
        for line in statement.misshapen_quotations:
            yield Defect(path, line, 'The quotation is not in the form "text" (citation).', fix)
        if not statement.quotations and not statement.misshapen_quotations:
            yield Defect(path, statement.line, "The statement has no quotation.", fix)
    elif len(statement.computations) != 1:
        message = f"The statement has {len(statement.computations)} computations, and needs one."
        fix = "Write beneath it: - computation: `python tools/analysis/x.py` → `result`"
        yield Defect(path, statement.line, message, fix)


STATEMENT = VaultRule(
    code="E-STATEMENT",
    summary="A core statement lacks its ID or the anchor that its source type needs.",
    why="""A distillate needs core statements, each with an ID and one block anchor into its own
    document, a quotation in the form `"text" (citation)`, or one computation. An ID anywhere else
    in a distillate would let an opinion be cited as what the source says.""",
    fix="Give each core statement an ID and its anchor, and put no ID anywhere else.",
    example=Example("20_distillates/documents/meter-log.md", "#^a2]] ^s2", "#^a2]]"),
    in_note=_statements,
)


def _is_publication(linked: LinkedNote) -> bool:
    return linked.note.type == "distillate" and linked.note.text_of("source-type") == "publication"


def _unchecked_quotes(linked: LinkedNote) -> Iterator[Defect]:
    checked = linked.note.fields.get("checked")
    if _is_publication(linked) and not checked.get("quote").data:
        yield Defect(linked.note.path, checked.line, "`checked.quote` is missing.")


QUOTE = VaultRule(
    code="E-QUOTE",
    summary="A publication's quotations have no recorded check.",
    why="The vault does not hold a publication's text, so its quotations need a check.",
    fix="Put the source in 00_sources/ under the distillate's name, and run `anchorpress locate"
    " --apply`. Or compare each quotation by eye, and record the day as `checked.quote`.",
    example=Example(_PUBLICATION, "  quote: 2026-02-02", "  proofreading: 2026-02-02"),
    in_note=_unchecked_quotes,
)


def _unnamed_versions(linked: LinkedNote) -> Iterator[Defect]:
    quote = linked.note.fields.get("checked").get("quote")
    named = linked.note.text_of("checked-against")
    if quote.data and linked.note.type == "distillate" and not named:
        yield Defect(linked.note.path, quote.line, "`checked.quote` has no `checked-against`.")


VERSION = VaultRule(
    code="W-VERSION",
    summary="The version of the text that the quotations were checked against is not named.",
    why="Preprints and web pages change. Without the version, nobody can repeat the check.",
    fix="Name the version in `checked-against`, such as “publisher's PDF, 2024”.",
    example=Example(_PUBLICATION, "checked-against: second edition", 'checked-against: ""'),
    in_note=_unnamed_versions,
)


def _low_coverage(context: RuleContext) -> Iterator[Defect]:
    if not context.whole:
        return
    anchored: dict[str, set[str]] = defaultdict(set)
    distillates = defaultdict(list)
    for linked in context.of_type("distillate"):
        for anchor in linked.anchors:
            if anchor.state != "resolved":
                continue
            if anchor.role == "representation":
                distillates[anchor.found[0]].append(linked.note.id)
            elif anchor.role == "statement" and anchor.block:
                anchored[anchor.found[0]].add(anchor.block)
    for linked in context.of_type("representation"):
        note, total = linked.note, len(linked.nodes) - 1
        used, distilled = len(anchored[note.id]), tuple(distillates[note.id])
        is_document = note.text_of("source-type") == "document"
        if distilled and is_document and total and used / total < context.min_coverage:
            share = f"{used} of {total} blocks ({used / total:.0%})"
            message = f"Core statements cite {share}, under {context.min_coverage:.0%}."
            dead = [
                place for name in distilled for place in _failed_links(context.vault.notes[name])
            ]
            follows = (
                dead[0] if dead and (used + len(dead)) / total >= context.min_coverage else None
            )
            yield Defect(note.path, 1, message, None, distilled, follows=follows)


def _failed_links(linked: LinkedNote) -> list[Place]:
    """Each may have been meant to name a passage."""
    anchors = linked.in_role("statement", "body")
    return [(linked.note.path, a.line) for a in anchors if is_dead(a) or a.state == "no-heading"]


COVERAGE = VaultRule(
    code="W-COVERAGE",
    summary="Core statements cite only a small share of a document's passages.",
    why="""Anchors show that each statement has a passage. Coverage shows the reverse: how much of
    the source the statements use. The minimum share is `min-coverage`, 0.5 by default.""",
    fix="Extend the distillate, or waive this with the reason why the rest is out of scope.",
    example=Example("10_markdown/documents/meter-log.md", "^a3", "^a3\n\nOne. ^b1\n\nTwo. ^b2"),
    across=_low_coverage,
)
