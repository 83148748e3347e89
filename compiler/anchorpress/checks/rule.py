"""A rule: its code, its documentation, and the functions that find its defects."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple, Self, TypeVar, cast

from anchorpress.model.findings import Finding, Severity
from anchorpress.support.caching import Memo

N = TypeVar("N")  # one note, as its format has it
C = TypeVar("C")  # the context: what a format knows of the whole project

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
class Rule(Generic[N, C]):
    """A site shows `summary` and `fix` in place of a finding's own words, so they quote nothing.

    `in_note` is given one note alone, and `across` the context of the whole project.
    """

    code: str
    summary: str
    why: str
    fix: str
    private_fix: str | None = None  # where a note is withheld, and the usual fix would publish it
    example: Example | None = None
    in_note: Callable[[N], Iterable[Defect]] | None = None
    across: Callable[[C], Iterable[Defect]] | None = None
    level: Severity | None = None  # for a format whose codes have no prefix
    waivable: bool = True
    stops_drafts: bool = False
    for_author: bool = False  # its findings are in no site
    quotes_private_files: bool = False  # its findings show their line even there

    @classmethod
    def applying(
        cls,
        shared: "Rule[Any, Any]",
        *,
        in_note: Callable[[N], Iterable[Defect]] | None = None,
        across: Callable[[C], Iterable[Defect]] | None = None,
        example: Example | None = None,
    ) -> Self:
        """A rule that all formats share, with one format's way of finding its defects."""
        return cast(Self, replace(shared, in_note=in_note, across=across, example=example))

    @property
    def severity(self) -> Severity:
        return self.level or _SEVERITIES[self.code[0]]

    def finding(self, defect: Defect) -> Finding:
        path, line, message, fix, mentions, quoted = defect
        fix = fix or self.fix
        return Finding(self.code, self.severity, path, line, message, fix, mentions, quoted)


AnyRule = Rule[Any, Any]


def run_rules(
    rules: Sequence[Rule[N, C]],
    notes: Mapping[str, N],
    context: C,
    memo: Memo | None = None,
    context_version: object = None,
) -> list[Finding]:
    """With a memo, a note is checked again only once it changes, and the whole project only once
    `context_version` does."""
    memo = memo or Memo()
    local = [(rule, rule.in_note) for rule in rules if rule.in_note]

    def in_note(note: N) -> list[Finding]:
        return [rule.finding(defect) for rule, find in local for defect in find(note)]

    def across() -> list[Finding]:
        return [rule.finding(d) for rule in rules if rule.across for d in rule.across(context)]

    by_note = memo.table("findings by note")
    findings = [f for name, note in notes.items() for f in by_note(name, note, in_note, note)]
    return findings + memo.table("findings across notes")(None, context_version, across)
