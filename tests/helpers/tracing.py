"""The small vault with one more chain, whose sentence and passage a test chooses."""

from helpers.specimens import CHAPTER, DISTILLATE, MAP, SOURCE
from helpers.vaults import make_edition

CLAIM = "30_assertions/claim.md"
PASSAGE = "10_markdown/documents/meter-log#^t1"
STATEMENT = "20_distillates/documents/meter-log#^t1"
CODES = ("W-FIGURE", "W-QUOTE", "N-NEGATION", "N-UNCITED")
_ASSERTION = """---
type: assertion
topics: ["[[Water]]"]
status: verified
checked: {{validation: 2026-02-02, machine-review: 2026-02-02, verification: 2026-02-02}}
grounding: ["[[{statement}]]"]
created: 2026-01-05
updated: 2026-01-05
---

# {title}

## Statement

{text}
"""


def add_chain(
    vault,
    sentence,
    passage,
    *,
    statement="The log has an entry.",
    assertion="An entry was made.",
    title="The entry",
):
    """The marker follows the sentence, unless that has its own `[^t]`."""
    gap = "\n\n" if "\n" in passage else " "
    vault.append(SOURCE, f"\n## Entries\n\n{passage}{gap}^t1\n")
    vault.edit(DISTILLATE, "^s2\n", f"^s2\n- {statement} [[{PASSAGE}]] ^t1\n")
    vault.write(CLAIM, _ASSERTION.format(statement=STATEMENT, title=title, text=assertion))
    vault.append(MAP, "- [[30_assertions/claim]]\n")
    vault.edit(CHAPTER, "assertions:\n", 'assertions:\n  - "[[30_assertions/claim]]"\n')
    marked = sentence if "[^t]" in sentence else f"{sentence}[^t]"
    vault.edit(
        CHAPTER, "\n[^1]:", f"\n{marked}\n\n[^t]: Grounded in [[30_assertions/claim]].\n[^1]:"
    )


def cited(vault, options=None):
    """The published citation of that chain."""
    nodes = make_edition(vault.root, options).nodes.values()
    return next(n for n in nodes if n.kind == "citation" and CLAIM[:-3] in n.rests_on)


def outcomes(traces):
    return [(trace.text, trace.outcome) for trace in traces]


def traced_findings(vault, *flags):
    return [finding for finding in vault.findings(*flags) if finding["code"] in CODES]
