"""Format findings as SARIF 2.1.0, which code scanning services read."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import quote

from anchorpress.checks.rule import AnyRule
from anchorpress.cli.reports.github import from_working_directory
from anchorpress.model.findings import Finding
from anchorpress.pipeline import Checked
from anchorpress.support.printing import printable_json
from anchorpress.support.version import VERSION

_NO_LINKS = str.maketrans({"[": "\\[", "]": "\\]"})  # in a message, brackets mark a link


def as_sarif(checked: Checked) -> Iterator[str]:
    excerpt_of, prefix = checked.excerpts(), from_working_directory(checked)
    results = [_result(finding, prefix, excerpt_of(finding)) for finding in checked.findings]
    results += [
        _result(finding, prefix, None)
        | {"suppressions": [{"kind": "external", "justification": waiver.reason}]}
        for waiver in checked.waived
        for finding in waiver.findings
    ]
    rules = [
        _rule(checked.rules[code]) for code in sorted({result["ruleId"] for result in results})
    ]
    driver = {"name": "anchorpress", "version": VERSION, "rules": rules}
    log = {
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{"tool": {"driver": driver}, "results": results}],
    }
    yield printable_json(log)


def _rule(rule: AnyRule) -> dict[str, Any]:
    return {
        "id": rule.code,
        "shortDescription": {"text": rule.summary},
        "fullDescription": {"text": " ".join(rule.why.split())},
        "help": {"text": rule.fix},
        "defaultConfiguration": {"level": rule.severity},
    }


def _result(finding: Finding, prefix: str, excerpt: str | None) -> dict[str, Any]:
    result: dict[str, Any] = {
        "ruleId": finding.code,
        "level": finding.severity,
        "message": {"text": f"{finding.message} {finding.fix}".translate(_NO_LINKS)},
    }
    if finding.path:
        region = {"startLine": finding.line or 1} | (
            {"snippet": {"text": excerpt}} if excerpt else {}
        )
        place = {"artifactLocation": {"uri": quote(prefix + finding.path)}, "region": region}
        result["locations"] = [{"physicalLocation": place}]
    return result
