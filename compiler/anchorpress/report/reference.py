"""A rule's own documentation, for `explain` and for the reference in the manual."""

import textwrap
from collections.abc import Iterable

from anchorpress.check.rule import Rule


def explain(rule: Rule, heading: str = "#") -> str:
    """As Markdown, which reads well in a terminal too."""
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


def reference(title: str, rules: Iterable[Rule]) -> str:
    lead = "Generated from the rules by `make docs`. `anchorpress explain CODE` prints one of them."
    return "\n".join([f"# {title}\n", f"{lead}\n", *(explain(rule, "##") for rule in rules)])


def _filled(text: str) -> str:
    return textwrap.fill(
        " ".join(text.split()), 100, break_long_words=False, break_on_hyphens=False
    )
