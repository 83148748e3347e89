"""What the checks of one file yield."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from anchorpress.checks.rule import Defect, Rule
from anchorpress.model.findings import Finding


class Breach(NamedTuple):
    rule: Rule
    line: int
    message: str
    fix: str | None = None  # the rule's general fix if None
    mentions: tuple[str, ...] = ()

    def at(self, path: str) -> Finding:
        return self.rule.finding(Defect(path, self.line, self.message, self.fix, self.mentions))


def findings_at(path: str, breaches: Iterable[Breach]) -> Iterator[Finding]:
    return (breach.at(path) for breach in breaches)
