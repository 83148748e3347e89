"""Format findings as GitHub Actions workflow commands, which annotate a pull request."""

from collections.abc import Iterator
from pathlib import Path

from anchorpress.pipeline import Checked
from anchorpress.support.printing import printable

_COMMANDS = {"error": "error", "warning": "warning", "note": "notice"}
_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def as_github(checked: Checked) -> Iterator[str]:
    prefix = from_working_directory(checked)
    for finding in checked.findings:
        place = {"file": prefix + finding.path, "line": finding.line or 1} if finding.path else {}
        properties = ",".join(
            f"{name}={str(value).translate(_IN_PROPERTY)}"
            for name, value in (place | {"title": finding.code}).items()
        )
        message = f"{finding.message}\n{finding.fix}".translate(_IN_MESSAGE)
        yield printable(f"::{_COMMANDS[finding.severity]} {properties}::{message}")


def from_working_directory(checked: Checked) -> str:
    """The vault's path from the working directory: annotations need paths from the repository."""
    root, here = checked.project.folder.root, Path.cwd().resolve()
    return (
        "".join(f"{p}/" for p in root.relative_to(here).parts) if root.is_relative_to(here) else ""
    )
