"""Rules on the verdicts that are stored under `checks/`."""

from collections.abc import Iterator

from anchorpress.checks.rule import Defect
from anchorpress.formats.vault.check.dead_links import broken_source
from anchorpress.formats.vault.check.rule_context import RuleContext, VaultRule
from anchorpress.formats.vault.link.verdicts import Change, Objection
from anchorpress.model.pairs import Pair
from anchorpress.model.queries import RaisedQuery
from anchorpress.model.verdicts import CHECK_OF

_FIX_UNPLACED = "Have the same reviewer judge each of the identical pairs, or correct them."
_FIX_CHAPTER = (
    "Have the chapter read again and confirmed on its review page, or all of its pairs judged again"
    " (`review emit --scope chapter`). Then record that with `anchorpress review judge --apply`."
)


def _paths(context: RuleContext) -> dict[str, str]:
    return {linked.note.id: linked.note.path for linked in context.scope}


def _mentions(pair: Pair) -> tuple[str, ...]:
    return tuple(node.owner for node in pair.lower)


def _objections(context: RuleContext) -> Iterator[Defect]:
    paths = _paths(context) if context.objections else {}
    for objection in context.objections:
        pair, verdict, placed = objection
        if pair.note in paths:
            who = verdict.reviewer or "An unnamed reviewer"
            about = ", ".join(filter(None, (verdict.reviewer_kind, verdict.date)))
            what = f"the pair {pair.id}" if placed else f"{pair.id}, or a pair identical to it,"
            message = f"{who} ({about}) gave {what} the verdict “{verdict.verdict}”."
            fix = None if placed else _FIX_UNPLACED
            place = paths[pair.note], pair.upper.text_line
            yield Defect(*place, message, fix, _mentions(pair), query=_query(objection))


def _query(objection: Objection) -> RaisedQuery:
    pair, verdict, placed = objection
    # A statement's block ID names its own pair, and the pair of an assertion that rests on it.
    statement = pair.upper if pair.scope == "source" else pair.lower[0]
    block = statement.id.partition("#^")[2]
    return RaisedQuery(
        pair.upper.id,
        "adverse-verdict" if placed else "unplaced-objection",
        verdict.verdict,
        subjects=tuple(filter(None, (pair.id, block, pair.upper_text))),
        closed_by_waiver=verdict.reviewer_kind == "machine",
        voids=tuple(CHECK_OF.values()),
        verdict=(pair.id, verdict) if placed else None,
    )


OBJECTION = VaultRule(
    code="W-OBJECTION",
    summary="A reviewer's latest verdict on the present texts is adverse.",
    why="""It is a query: the note, and all that rests on it, stay at the lowest status. It is
    closed by that reviewer's later pass and, if the reviewer is a model, by a person's pass or a
    waiver. A waiver of a person's objection silences the finding and shows its reason as the
    authors' reply, but the status stays down.""",
    fix="Correct the text or its anchor, and have the pair reviewed again.",
    raises_queries=True,
    across=_objections,
)


def _changed(context: RuleContext) -> Iterator[Defect]:
    paths = _paths(context) if context.changes else {}
    for change in context.changes:
        if change.note in paths:
            defect = _change_defect(change, paths[change.note])
            yield defect._replace(follows=broken_source(context.lookup(change.note), context))


def _change_defect(change: Change, path: str) -> Defect:
    _, reason, pair = change
    if reason == "changed-chapter":
        return Defect(path, 1, "The chapter has changed since its sign-off.", _FIX_CHAPTER)
    if reason == "failed-sample":
        message = "A pair of the sample that was accepted for this note has an objection."
        return Defect(path, 1, message, "Settle the objection, or have all its pairs reviewed.")
    if pair is None:
        return Defect(path, 1, "A pair has changed since a sample was accepted for this note.")
    message = (
        f"The pair {pair.id} is new since the review, or something that it shows has changed."
        if reason == "changed"
        else f"A reviewed pair is gone, and it is unclear whether {pair.id} has replaced it."
    )
    return Defect(path, pair.upper.text_line, message, None, _mentions(pair))


CHANGED = VaultRule(
    code="N-CHANGED",
    summary="A reviewed text has changed since its verdict.",
    why="""A stored verdict has the digests of all that its pair showed, and a chapter's sign-off
    has that of the whole chapter. Once any differs, the site no longer counts the note's review,
    whatever its dates say.""",
    fix="Review the pair again, and record the verdict with `anchorpress review judge --apply`.",
    across=_changed,
)
