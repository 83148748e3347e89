"""Findings as JSON."""

import json
from collections.abc import Iterator
from typing import Any

from anchorpress.findings import Finding
from anchorpress.pipeline import Checked
from anchorpress.report.excerpts import Excerpts

_FIELDS = ("code", "severity", "path", "line", "message", "fix")


def as_json(checked: Checked) -> Iterator[str]:
    excerpt_of = Excerpts(checked)
    report = {
        "findings": [_fields(f) | {"excerpt": excerpt_of(f)} for f in checked.findings],
        "waivers": [
            {"code": w.code, "reason": w.reason, "findings": list(map(_fields, w.findings))}
            for w in checked.waived
        ],
    }
    yield json.dumps(report, indent=2, ensure_ascii=False)


def _fields(finding: Finding) -> dict[str, Any]:
    return {name: getattr(finding, name) for name in _FIELDS}
