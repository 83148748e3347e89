"""Format findings as JSON."""

from collections.abc import Iterator
from typing import Any

from anchorpress.model.findings import Finding
from anchorpress.pipeline import Checked
from anchorpress.support.printing import printable_json

_FIELDS = ("code", "severity", "path", "line", "message", "fix")


def as_json(checked: Checked) -> Iterator[str]:
    excerpt_of = checked.excerpts()
    report = {
        "findings": [_fields(f) | {"excerpt": excerpt_of(f)} for f in checked.findings],
        "waivers": [
            {"code": w.code, "reason": w.reason, "findings": list(map(_fields, w.findings))}
            for w in checked.waived
        ],
    }
    yield printable_json(report)


def _fields(finding: Finding) -> dict[str, Any]:
    return {name: getattr(finding, name) for name in _FIELDS}
