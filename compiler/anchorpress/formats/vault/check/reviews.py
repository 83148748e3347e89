"""Rules on the verdicts that are stored under `checks/`."""

from collections.abc import Iterator

from anchorpress.checks.rule import Defect
from anchorpress.formats.vault.check.rule_context import RuleContext, VaultRule


def _changed(context: RuleContext) -> Iterator[Defect]:
    paths = {linked.note.id: linked.note.path for linked in context.scope}
    for pair in context.changed:
        if pair.note in paths:
            message = f"The pair {pair.id} is new since the review, or its text has changed."
            mentions = tuple(node.owner for node in pair.lower)
            yield Defect(paths[pair.note], pair.upper.line, message, None, mentions)


CHANGED = VaultRule(
    code="N-CHANGED",
    summary="A reviewed text has changed since its verdict.",
    why="""A stored verdict has the digests of the two texts that were judged. Once either
    differs, the site no longer counts the note's review, whatever its dates say.""",
    fix="Review the pair again, and record the verdict with `anchorpress review judge --apply`.",
    across=_changed,
)

RECORD = VaultRule(
    code="N-RECORD",
    summary="A line of a review record cannot be read, and is left out.",
    why="Each line under `checks/` is a JSON object with an `id` and a `verdict` or `response`.",
    fix="Correct the line, or remove it.",
    across=lambda context: (
        Defect(path, problem.line, problem.message)
        for path, problem in (context.files.reviews.problems if context.whole else ())
    ),
)
