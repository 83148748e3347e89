"""Rules on how passages and quotations compare with their originals."""

from collections.abc import Iterator, Sequence

from anchorpress.checks.rule import Defect
from anchorpress.formats.vault.check.mending import OTHER_PAGE, UNREAD, how_to_mend
from anchorpress.formats.vault.check.rule_context import RuleContext, VaultRule
from anchorpress.formats.vault.link.check_dates import QUOTE
from anchorpress.formats.vault.link.quote_checks import QUOTE_FACT
from anchorpress.formats.vault.link.statements_in_use import statements_in_use
from anchorpress.model.nodes import Node
from anchorpress.model.originals import DIFFERS as DIFFERS_CODE
from anchorpress.model.queries import RaisedQuery
from anchorpress.project.comparisons.located import Compared
from anchorpress.project.comparisons.named_pages import other_page
from anchorpress.project.comparisons.wording import (
    both_sides,
    mismatch_words,
    other_page_words,
    our_words,
    unreadable_words,
)
from anchorpress.support.caching import cached


@cached
def calls_for_finding(compared: Compared) -> bool:
    """Leaving the others out spares `serve` from running every rule again after an edit to one."""
    faulty = any(compared.results("differs", "not-found", "unreadable"))
    misplaced = any(other_page(*result) for result in compared.results("found"))
    return faulty or misplaced or compared.record_fault is not None


def _differences(context: RuleContext) -> Iterator[Defect]:
    anchoring = statements_in_use(context.vault, context.scope) if context.compared else {}
    for compared in context.compared:
        note, name = compared.copies.note, compared.copies.original.name
        for node, located in compared.results("differs", "not-found"):
            if not (statements := anchoring.get(node.id)):
                continue
            match, words = located.match, our_words(located.match)
            yield Defect(
                context.vault.notes[note].note.path,
                node.line,
                mismatch_words(node, located, name, words),
                how_to_mend(node, match.outcome, compared.copies),
                quoted=words,
                query=_query(node, match.outcome, statements, compared),
                in_terminal=tuple(both_sides(match)),
            )


def _query(node: Node, outcome: str, statements: Sequence[Node], compared: Compared) -> RaisedQuery:
    """A waiver may name the passage itself, or a statement that rests on it."""
    own = {copy.id.partition("#^")[2] for copy in compared.copies.every}
    blocks = {statement.id.partition("#^")[2] for statement in statements} - own
    is_quotation = node.kind == "quotation"
    return RaisedQuery(
        node.id,
        outcome,
        subjects=(node.id, node.id.partition("#^")[2], node.text or "", *sorted(blocks)),
        places=(node.id, *(name for upper in statements for name in (upper.id, upper.owner))),
        voids=(QUOTE,) if is_quotation else (),
        voids_facts=(QUOTE_FACT,) if is_quotation else (),
    )


DIFFERS = VaultRule(
    code=DIFFERS_CODE,
    summary="A passage or a quotation differs from its original, or is not in it.",
    why="""Each one that a statement anchors is compared with the original, or else takes its result
    from a record of `locate --apply`. Typesetting may differ, but no word, digit, decimal mark or
    sign. It is a query: the distillate, and all that rests on it, stay at the lowest status, and a
    quotation's `checked.quote` does not count. A superseded statement that nothing cites raises
    none. A waiver's `path` is the note in the finding, or the distillate. Its `text` is a block ID
    or the quotation.""",
    fix="Correct a quotation in place. For a passage, convert the original again with"
    " `anchorpress add VAULT ORIGINAL --supersedes SOURCE`.",
    raises_queries=True,
    across=_differences,
)


def _other_pages(context: RuleContext) -> Iterator[Defect]:
    for compared in context.compared:
        path = context.vault.notes[compared.copies.note].note.path
        for node, located in compared.results("found"):
            if named := other_page(node, located):
                message = other_page_words(node, located, compared.copies.original.name, named)
                yield Defect(path, node.line, message)


PAGE = VaultRule(
    code="N-PAGE",
    summary="A quotation names another page than the one that it was found on.",
    why="""A citation may name any page that the quotation touches, by its printed number or by its
    place in the file. Pages are read in forms such as `p. 12`, `pp. 12–14`, `S. 12f.`, `p. xii` and
    `2019: 12`. Where a file's pages simply count from 1, a roman numeral, or a number more than 20
    past its end, is taken to be of another edition.""",
    fix=OTHER_PAGE,
    for_author=True,
    across=_other_pages,
)


def _unreadable(context: RuleContext) -> Iterator[Defect]:
    for compared in context.compared:
        if message := unreadable_words(compared):
            note = context.vault.notes[compared.copies.note].note
            line = note.fields.get("source").line if note.type == "representation" else 1
            fix = compared.obstacle.fix if compared.obstacle else None
            yield Defect(note.path, line, message, fix)


UNREADABLE = VaultRule(
    code="N-UNREADABLE",
    summary="An original, or a part of it, cannot be read, so its copy was not compared.",
    why="""It is a scan, has a garbled text layer, or is locked, broken, too large or of a kind that
    is not read. That says nothing against the copy, so no status is lowered.""",
    fix=UNREAD,
    across=_unreadable,
)
