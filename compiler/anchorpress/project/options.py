"""The options of a check and of a build."""

import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from anchorpress.project.comparisons.located import Compared
from anchorpress.support.progress import Tracker, untracked


def always_refuse(_scripts: Sequence[str], /) -> bool:
    return False


@dataclass(frozen=True, kw_only=True)
class Options:
    config: Path | None = None
    format: str | None = None  # recognised by its layout if None
    computations: bool | None = None  # None leaves it to `consent.may_run`
    # For a search: nothing is checked, and no original, dataset or picture is opened.
    notes_only: bool = False
    ask: Callable[[Sequence[str]], bool] = always_refuse  # whether these scripts may run
    # By node ID, each computation's outcome in an earlier build. Used if no script runs.
    recorded_outcomes: Mapping[str, str] = field(default_factory=dict)
    # Amends each note's comparisons with its original, before anything is drawn from them.
    amend_comparisons: Callable[[Compared], Compared] | None = None
    # By path, content to check in place of a file's own, or as a new file. None removes one.
    unsaved: Mapping[str, bytes | None] = field(default_factory=dict)
    track: Tracker = untracked


@dataclass(frozen=True, kw_only=True)
class CheckOptions(Options):
    chapter: str | None = None
    min_coverage: float | None = None


@dataclass(frozen=True, kw_only=True)
class BuildOptions(Options):
    draft: bool = False
    audience: str | None = None
    min_status: str | None = None
    since: Path | None = None  # an earlier site
    pdf: bool = False
    remark: Callable[[str], None] = warnings.warn  # told what a PDF cannot show as written
