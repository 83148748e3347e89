"""Format findings for a terminal."""

from collections.abc import Iterable, Iterator

import click

from anchorpress.model.findings import Finding
from anchorpress.pipeline import Checked
from anchorpress.support.printing import one_line

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}


def as_text(checked: Checked, findings: Iterable[Finding] | None = None) -> Iterator[str]:
    excerpt_of = checked.excerpts()
    for finding in checked.findings if findings is None else findings:
        place = ":".join(str(part) for part in (finding.path, finding.line) if part) or "vault"
        code = click.style(f"{finding.severity} {finding.code}", fg=_COLOURS[finding.severity])
        yield f"{click.style(one_line(place), bold=True)}: {code}: {one_line(finding.message)}"
        if excerpt := excerpt_of(finding):
            yield click.style(f"  {finding.line} | {one_line(excerpt)}", dim=True)
        yield from (f"  {one_line(line)}" for line in finding.in_terminal)
        yield f"  fix: {one_line(finding.fix)}\n"
