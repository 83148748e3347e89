"""Format the rules' documentation, for `explain` and for the manual."""

import re
import sys
import textwrap
from collections.abc import Iterable

from anchorpress.checks.rule import AnyRule
from anchorpress.formats.format import Format
from anchorpress.formats.registry import FORMATS

_LEAD = """# Rules

An error fails `check` and stops `build`. A warning fails `check` only with `--strict` or
`--chapter`. A note never fails a run. `anchorpress explain CODE` prints one rule, and `make docs`
writes this page from the rules.
"""


def explain(rule: AnyRule, heading: str = "#") -> str:
    """A rule's documentation as Markdown, which reads well in a terminal too."""
    parts = [
        f"{heading} {rule.code}",
        _filled(f"{rule.severity.capitalize()}. {rule.summary}"),
        _filled(rule.why),
        _filled(f"Fix: {rule.fix}"),
    ]
    if rule.example:
        path, right, wrong = rule.example
        for label, text in ((f"In `{path}`, this raises it:", wrong), ("This does not:", right)):
            parts += [label, textwrap.indent(text, "    ")]
    return "\n\n".join(parts) + "\n"


def reference(formats: Iterable[Format]) -> str:
    """Every format's rules. A shared rule is listed under the first format that has it."""
    parts, given = [_LEAD], set()
    for known in formats:
        own = [rule for rule in known.stages.RULES if rule.code not in given]
        shared = ", ".join(_linked(rule) for rule in known.stages.RULES if rule.code in given)
        given |= {rule.code for rule in own}
        rows = (f"| {_linked(rule)} | {_in_cell(rule.summary)} |\n" for rule in own)
        parts += [f"## {known.title}\n", f"| Code | Raised when |\n|---|---|\n{''.join(rows)}"]
        if shared:
            parts.append(_filled(f"These apply as well: {shared}.") + "\n")
        parts += [explain(rule, "###") for rule in own]
    return "\n".join(parts)


def _linked(rule: AnyRule) -> str:
    fragment = re.sub(r"[^\w-]", "", rule.code.lower())
    return f"[{rule.code}](#{fragment})"


def _in_cell(text: str) -> str:
    return " ".join(text.split()).replace("|", "\\|")


def _filled(text: str) -> str:
    return textwrap.fill(
        " ".join(text.split()), 100, break_long_words=False, break_on_hyphens=False
    )


if __name__ == "__main__":
    sys.stdout.buffer.write(reference(FORMATS.values()).encode())
