"""Say what a succession did, and which sentences the author has to ground anew."""

from collections.abc import Iterator, Sequence

from anchorpress.commands.editing.statuses import Lowered
from anchorpress.commands.succession.hand_over import Succession
from anchorpress.commands.succession.reach import Cause, LeftBehind
from anchorpress.project.ledger import LEDGER
from anchorpress.project.settings import SETTINGS
from anchorpress.support.printing import counted, one_line

_CAUSES: dict[Cause, str] = {
    "changed": "its passage has changed, or is divided in another way",
    "gone": "its passage is gone",
    "several": "several passages have the same words",
    "moved": "its passage has the same words, but another heading, lead-in, header or footnote",
    "withdrawn": "it or its passage is withdrawn",
    "not-copied": "its passage is unchanged, but it was not copied",
    "computed": "it was computed from the old data",
}
_NEXT = (
    "Correct each sentence if need be, and run `anchorpress ground` on the new passage. Where the"
    " claim still holds, give its ID as --assertion. Where it has changed, word the new claim, name"
    " the sentence, and give the old assertion's ID as --replaces."
)


def succession_lines(result: Succession) -> list[str]:
    lines = [*outcome_lines(result), *_withheld(result), *lowered_lines(result.lowered)]
    for left in result.left:
        lines += ["", *_left_behind(left)]
    if not result.is_dataset and any(left.reached for left in result.left):
        lines += ["", _NEXT]
    return list(map(one_line, lines))


def lowered_lines(lowered: Sequence[Lowered]) -> Iterator[str]:
    for note, before, after, removed in lowered:
        if before != after:
            yield f"Lowered {note} from {before} to {after}."
        if removed:
            yield f"Removed {', '.join(removed)} from `checked` of {note}: it predates this edit."
    if lowered:
        yield "Stored verdicts are kept. `anchorpress promote` says what each note now lacks."


def outcome_lines(result: Succession) -> Iterator[str]:
    yield f"{result.new} supersedes {result.old}."
    if result.superseded is None:
        yield "The old version has no distillate, so there is nothing to carry over."
    elif result.successor is None and result.is_dataset:
        yield (
            f"No computation carries over, so {result.superseded} stays in force. Write the new"
            " dataset's distillate, and then run this again to complete the succession."
        )
    elif result.successor is None:
        yield (
            f"No statement carries over, so {result.superseded} stays in force. The first"
            " `anchorpress ground` on the new version completes the succession."
        )
    else:
        carried = counted(len(result.carried), "statement")
        yield f"{result.successor} supersedes {result.superseded}, and carries over {carried}."
    if result.regrounded:
        yield f"Moved {counted(len(result.regrounded), 'assertion')} to the copies."


def _withheld(result: Succession) -> Iterator[str]:
    if result.level:
        yield f"{SETTINGS} gives the new version the level `{result.level}`."
    for name in result.withdrawn:
        yield f"{LEDGER} withdraws {name}, which is like a withdrawn passage of the old version."
    if result.unreleased:
        yield f"The new distillate is not published until `release` in {SETTINGS} names it too."


def _left_behind(left: LeftBehind) -> Iterator[str]:
    yield f"{left.statement.id} stays behind: {_CAUSES[left.cause]}."
    if left.passage:
        yield f"  statement: {left.statement.text}"
        yield f"  old {left.passage.id}: {left.passage.text}"
    if left.nearest:
        yield f"  new {left.nearest.id}: {left.nearest.text}"
    for version, caption in zip(("old", "new"), left.above, strict=False):
        yield f"  {version} under: {caption or 'nothing'}"
    for assertion, sentences in left.reached.items():
        yield f"  {assertion} rests on it."
        for path, line, words, is_posit in sentences:
            yield f"    {path}:{line}: {words}{' (a posit that follows from it)' * is_posit}"
