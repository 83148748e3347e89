"""The interface that each input format implements."""

import importlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol, cast

from anchorpress.checks.rule import AnyRule
from anchorpress.model.findings import Finding
from anchorpress.model.statuses import Vocabulary
from anchorpress.project.folder import Folder
from anchorpress.project.layout import Layout
from anchorpress.project.ledger import Withdrawal
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.project.options import Options
from anchorpress.project.settings import Settings
from anchorpress.support.caching import Memo


class Inputs(NamedTuple):
    folder: Folder
    settings: Settings
    ledger: Mapping[str, Withdrawal]
    options: Options
    memo: Memo


class Linked(NamedTuple):
    project: LoadedProject  # as yet without findings
    check: Callable[[], list[Finding]]  # runs the format's rules


class Stages(Protocol):
    """The module `stages` in a format's package."""

    RULES: Sequence[AnyRule]

    def load(self, inputs: Inputs, /) -> Linked:
        """Read and link, and prepare the check."""


@dataclass(frozen=True, kw_only=True)
class Format:
    name: str  # its package name, and the value for `--from`
    title: str
    layout: Layout
    recognises: Callable[[Folder], bool]
    records_checks: bool = False  # whether `review` may write check dates into its notes
    disputed_status: str | None = None  # marks a dispute even if no other side is named
    left_out_of_chapter: str | None = None  # the rules that `check --chapter` cannot apply

    @property
    def vocabulary(self) -> Vocabulary:
        statuses = importlib.import_module(f"{__package__}.{self.name}.link.statuses")
        return cast(Vocabulary, statuses.VOCABULARY)

    @property
    def stages(self) -> Stages:
        """Imported on demand, since a run needs only one format's readers and rules."""
        return importlib.import_module(f"{__package__}.{self.name}.stages")
