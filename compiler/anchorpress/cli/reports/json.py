"""Format findings as JSON."""

from collections.abc import Iterable, Iterator
from typing import Any

from anchorpress.model.findings import Finding
from anchorpress.pipeline import Checked
from anchorpress.support.printing import printable_json

_FIELDS = ("code", "severity", "path", "line", "message", "fix")


def as_json(checked: Checked, **more: object) -> Iterator[str]:
    report = {
        "findings": described(checked, checked.findings),
        "waivers": [
            {"code": w.code, "reason": w.reason, "findings": list(map(_fields, w.findings))}
            for w in checked.waived
        ],
    }
    yield printable_json(report | more)


def described(checked: Checked, findings: Iterable[Finding]) -> list[dict[str, Any]]:
    excerpt_of = checked.excerpts()
    return [_fields(finding) | {"excerpt": excerpt_of(finding)} for finding in findings]


def _fields(finding: Finding) -> dict[str, Any]:
    return {name: getattr(finding, name) for name in _FIELDS}
