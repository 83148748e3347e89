"""A rule is one documented unit: what it finds, why that matters, and the code that finds it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from anchorpress.model.findings import Finding, Severity

if TYPE_CHECKING:
    from anchorpress.formats.vault.check.rule_context import RuleContext
    from anchorpress.formats.vault.link.vault import LinkedNote

_SEVERITIES: dict[str, Severity] = {"E": "error", "W": "warning", "N": "note"}


class Defect(NamedTuple):
    path: str | None
    line: int | None
    message: str
    fix: str | None = None  # the rule's general fix if None
    mentions: tuple[str, ...] = ()
    quoted: str = ""


class Example(NamedTuple):
    """Text in a valid file, and what in its place would raise the finding. Tests try each."""

    path: str
    right: str
    wrong: str


@dataclass(frozen=True, kw_only=True)
class Rule:
    """`summary` and `fix` are also what a published site says of a finding, so they quote nothing.

    `in_note` may look at its one note alone, which lets its findings be kept until that note
    changes. `across` sees the whole vault, but of a note only what `LinkedNote.wiring` holds.
    """

    code: str
    summary: str
    why: str
    fix: str
    private_fix: str | None = None  # where a note is withheld, and the usual fix would publish it
    example: Example | None = None
    in_note: "Callable[[LinkedNote], Iterable[Defect]] | None" = None
    across: "Callable[[RuleContext], Iterable[Defect]] | None" = None
    level: Severity | None = None  # for a format whose codes have no prefix
    waivable: bool = True
    stops_drafts: bool = False
    for_author: bool = False  # its findings are in no site

    @property
    def severity(self) -> Severity:
        return self.level or _SEVERITIES[self.code[0]]

    def finding(self, defect: Defect) -> Finding:
        path, line, message, fix, mentions, quoted = defect
        fix = fix or self.fix
        return Finding(self.code, self.severity, path, line, message, fix, mentions, quoted)
