"""One sitting with a reviewing command: ask what it has not answered yet, and show the progress."""

from collections.abc import Sequence
from contextlib import suppress

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from anchorpress.commands.review.answer_cache import Journal
from anchorpress.commands.review.prompts import prompt_hash
from anchorpress.commands.review.reviewer_command import Failure, Reviewer, asking
from anchorpress.model.pairs import Pair
from anchorpress.project.review_records import Fields
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.printing import counted

# A command that fails this often before its first answer would fail on every pair.
_PATIENCE = 10


class _HopelessError(Exception):
    pass


def interview(
    reviewer: Reviewer, pairs: Sequence[Pair], journal: Journal
) -> tuple[list[Fields], list[Failure]]:
    """The answers that there are for the pairs, old and new, and the calls that gave none."""
    keys = [(pair.id, prompt_hash(pair)) for pair in pairs]
    known = journal.answers()
    unasked = [pair for pair, key in zip(pairs, keys, strict=True) if key not in known]
    console = Console(stderr=True, highlight=False, soft_wrap=True)
    reused = len(pairs) - len(unasked)
    if reused:
        console.print(f"Using {counted(reused, 'answer')} from an earlier run; --fresh asks again.")
    failures: list[Failure] = []
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    progress = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    try:
        with suppress(_HopelessError), progress, asking(reviewer, unasked, journal) as calls:
            task = progress.add_task("Reviewing", total=len(pairs), completed=reused)
            for ended, call in enumerate(calls, 1):
                failures += filter(None, [call.result()])
                progress.advance(task)
                if len(failures) == ended == _PATIENCE and not reused:
                    console.print(f"Stopped, since the first {_PATIENCE} calls gave no verdict.")
                    raise _HopelessError
    except KeyboardInterrupt as error:
        message = "Interrupted. The answers so far are kept: run this again to go on."
        raise AnchorpressError(message) from error
    known = journal.answers()
    return [known[key] for key in keys if key in known], sorted(failures)
