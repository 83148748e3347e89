"""Pipe each prompt to a command, and take what it prints as the answer."""

import shlex
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, as_completed
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import takewhile
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from anchorpress.commands.review.answer_cache import Journal
from anchorpress.commands.review.prompts import prompt_for
from anchorpress.model.pairs import Pair, text_digest
from anchorpress.project.review_records import Fields, parse_verdict
from anchorpress.support import limits
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.subprocesses.run import Completed, command_pool, run_bounded

_NOT_FOUND_BY_SHELL = (126, 127)
_EXCERPT = 120


class Failure(NamedTuple):
    pair: str
    cause: str


@dataclass(frozen=True)
class Reviewer:
    command: str
    name: str
    seconds: float
    jobs: int


def default_name(command: str) -> str:
    """The program, and a digest that tells commands apart. The name is published, and the rest of
    a command line may hold a key or a private path."""
    try:
        words = shlex.split(command, posix=sys.platform != "win32")
    except ValueError as error:
        raise AnchorpressError(f"The command cannot be read: {error}.") from error
    settings = len(list(takewhile(lambda word: "=" in word, words)))
    if settings == len(words):
        raise AnchorpressError("The command names no program.")
    program = Path(words[settings].strip('"')).name
    return f"{program} ({text_digest(ascii(command))[:6]})"


@contextmanager
def asking(
    reviewer: Reviewer, pairs: Sequence[Pair], journal: Journal
) -> Iterator[Iterator[Future[Failure | None]]]:
    """The calls, as they end. Each answer is in the journal by then; leaving stops the rest."""
    writing = Lock()

    def ask(pair: Pair) -> Failure | None:
        answer = _answer(reviewer, pair)
        if isinstance(answer, Failure):
            return answer
        with writing:
            journal.add(answer)
        return None

    with command_pool(reviewer.jobs) as pool:
        yield as_completed([pool.submit(ask, pair) for pair in pairs])


def _answer(reviewer: Reviewer, pair: Pair) -> Fields | Failure:
    prompt = prompt_for(pair)
    run = run_bounded(
        _arguments(reviewer.command),
        cwd=Path.cwd(),
        seconds=reviewer.seconds,
        output_bytes=limits.MEGABYTE,
        stdin=prompt.encode(),
    )
    response = run.stdout.decode("utf-8-sig", errors="replace").strip()
    if cause := _defect_of(run, response, reviewer.seconds):
        return Failure(pair.id, cause)
    now = datetime.now(UTC)
    return {
        "id": pair.id,
        "prompt_hash": text_digest(prompt),
        "response": response,
        "reviewer": reviewer.name,
        "date": now.astimezone().date().isoformat(),
        "recorded_at": now.isoformat(timespec="milliseconds").replace("+00:00", "Z"),
    }


def _arguments(command: str) -> list[str]:
    """The command is the operator's own. Vault text reaches it on standard input only."""
    if sys.platform == "win32":
        return [word.strip('"') for word in shlex.split(command, posix=False)]
    return ["/bin/sh", "-c", command]


def _defect_of(run: Completed, response: str, seconds: float) -> str | None:
    last_words = run.stderr.decode(errors="replace").strip().rpartition("\n")[2][:_EXCERPT]
    if run.outcome == "not-started" or run.exit_code in _NOT_FOUND_BY_SHELL:
        raise AnchorpressError(f"The command could not be started: {last_words}")
    if run.outcome == "timed-out":
        return f"no answer within the time limit of {seconds:g} s"
    if run.outcome == "flooded":
        return "the command printed more than 1 MB"
    if run.exit_code != 0:
        return f"the command failed with exit status {run.exit_code}: {last_words or 'no message'}"
    if not parse_verdict(response):
        return f"no single verdict, alone on the first line, in {response[:_EXCERPT]!r}"
    return None
