"""Run a job on an original."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def run_job(job: Callable[..., T], content: bytes, *arguments: object) -> T:
    """`job(content, *arguments)`, or an `UnreadableOriginalError`.

    `job` is a module-level function. Its arguments and its result travel as MessagePack, and are
    restored by its annotations, so they must be types that msgspec knows.
    """
    return job(content, *arguments)
