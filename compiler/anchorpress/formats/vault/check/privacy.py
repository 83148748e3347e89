"""Rules for audiences and withheld notes. Their errors also stop a draft build."""

from collections.abc import Iterator
from typing import Any

from anchorpress.checks import disclosure, notes
from anchorpress.checks.notes import unclear_keys, undeclared_audiences, unpublished
from anchorpress.checks.rule import Defect, Example
from anchorpress.formats.vault.check.rule_context import RuleContext, VaultRule

_SOURCE = "10_markdown/documents/meter-log.md"


def _flagged_records(context: RuleContext) -> Iterator[Defect]:
    for linked in context.of_type("distillate"):
        record = context.files.library.find(linked.note.text_of("reference"))
        if record and not linked.nodes[0].privacy.confidential:
            for key in _keys_in(record.fields):
                message = f"`{key}` has no effect in a library record."
                fix = f"Write `confidential: true` in {linked.note.path}."
                yield Defect(record.path, record.line, message, fix)


def _keys_in(record: dict[str, Any]) -> Iterator[str]:
    """Zotero exports what is typed under Extra as the lines of `note`."""
    custom, note = record.get("custom"), record.get("note")
    lines = (line.partition(":") for line in (note.split("\n") if isinstance(note, str) else ()))
    typed = {key.strip(): value for key, _, value in lines} | record
    for key, value in (typed | (custom if isinstance(custom, dict) else {})).items():
        if key.lower() == "confidential" and str(value).strip().lower() in ("true", "yes"):
            yield key


def _audiences(context: RuleContext) -> Iterator[Defect]:
    yield from _flagged_records(context)
    for linked in context.unsettled:
        yield from undeclared_audiences(linked.note, context.settings)
    for linked in context.unsettled_of_type("chapter"):
        readers = linked.nodes[0].privacy.audiences
        for anchor in linked.in_role("footnote"):
            target = context.lookup(anchor.note)
            allowed = target.nodes[0].privacy.audiences if target else None
            if allowed is not None and (readers is None or not readers <= allowed):
                message = f"Not every reader of this chapter may see {anchor.note}."
                fix = "Restrict the chapter in the same way, or cite something else."
                yield Defect(linked.note.path, anchor.line, message, fix, anchor.found)


AUDIENCE = VaultRule.applying(
    notes.AUDIENCE,
    example=Example(_SOURCE, "confidential: false", "Confidential: true"),
    in_note=lambda linked: unclear_keys(linked.note),
    across=_audiences,
)
COMMENT = VaultRule.applying(
    disclosure.COMMENT, example=Example(_SOURCE, "^a1", "%% doubtful %% ^a1")
)
WITHHELD = VaultRule.applying(
    notes.WITHHELD,
    example=Example("glossary/meter.md", "term: meter", "term: meter\npublish: false"),
    in_note=lambda linked: unpublished(linked.note),
)
