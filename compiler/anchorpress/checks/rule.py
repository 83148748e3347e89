"""Define a rule (its code, documentation and check functions), and run a list of rules."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any, Generic, NamedTuple, Self, TypeVar, cast

from anchorpress.model.findings import Edit, Finding, Place, Severity
from anchorpress.model.queries import RaisedQuery
from anchorpress.parsing.problems import Problem
from anchorpress.support.caching import Memo

N = TypeVar("N")  # the format's type for one note
C = TypeVar("C")  # the context: the format's data about the whole project

_SEVERITIES: dict[str, Severity] = {"E": "error", "W": "warning", "N": "note"}


class Defect(NamedTuple):
    path: str | None
    line: int | None
    message: str
    fix: str | None = None  # the rule's general fix if None
    mentions: tuple[str, ...] = ()
    quoted: str = ""
    query: RaisedQuery | None = None
    correction: str | None = None
    follows: Place | None = None
    in_terminal: tuple[str, ...] = ()
    edit: Edit | None = None


def defect_of(path: str | None, problem: Problem) -> Defect:
    return Defect(path, problem.line, problem.message, problem.fix, correction=problem.correction)


class Example(NamedTuple):
    """Replacing `right` with `wrong` in a valid file raises the finding. Tests try each one."""

    path: str
    right: str
    wrong: str


@dataclass(frozen=True, kw_only=True)
class Rule(Generic[N, C]):
    """One check. A site shows `summary` and `fix` instead of the message, which may quote a note.

    `in_note` checks a single note, and `across` checks the whole project.
    """

    code: str
    summary: str
    why: str
    fix: str
    private_fix: str | None = None  # for a withheld note, if the usual fix would publish it
    example: Example | None = None
    in_note: Callable[[N], Iterable[Defect]] | None = None
    across: Callable[[C], Iterable[Defect]] | None = None
    level: Severity | None = None  # for a format whose codes have no prefix
    waivable: bool = True
    stops_drafts: bool = False
    raises_queries: bool = False  # its defects have a `query`
    for_author: bool = False  # its findings are never published
    quotes_private_files: bool = False  # its findings show the form of a private line

    @classmethod
    def applying(
        cls,
        shared: "Rule[Any, Any]",
        *,
        in_note: Callable[[N], Iterable[Defect]] | None = None,
        across: Callable[[C], Iterable[Defect]] | None = None,
        example: Example | None = None,
    ) -> Self:
        """Copy a shared rule, and give it one format's check functions."""
        return cast(Self, replace(shared, in_note=in_note, across=across, example=example))

    @property
    def severity(self) -> Severity:
        return self.level or _SEVERITIES[self.code[0]]

    def finding(self, defect: Defect) -> Finding:
        fields: dict[str, Any] = defect._asdict()
        fields["fix"] = defect.fix or self.fix
        return Finding(self.code, self.severity, **fields)


AnyRule = Rule[Any, Any]


def run_rules(
    rules: Sequence[Rule[N, C]],
    notes: Mapping[str, N],
    context: C,
    memo: Memo | None = None,
    context_version: object = None,
) -> list[Finding]:
    """With a memo, a note is checked again only when it changes, and the whole project only when
    `context_version` does."""
    memo = memo or Memo(lasts=False)
    local = [(rule, rule.in_note) for rule in rules if rule.in_note]

    def in_note(note: N) -> list[Finding]:
        return [rule.finding(defect) for rule, find in local for defect in find(note)]

    def across() -> list[Finding]:
        return [rule.finding(d) for rule in rules if rule.across for d in rule.across(context)]

    findings = [*chain.from_iterable(memo.each("findings by note", notes, in_note).values())]
    return findings + memo.table("findings across notes")(None, context_version, across)
