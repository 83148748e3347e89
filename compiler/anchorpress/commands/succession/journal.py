"""Record a succession in the vault's journal, if it keeps one."""

from anchorpress.commands.editing.lines import inserted
from anchorpress.commands.editing.text import decoded, lines_of
from anchorpress.commands.editing.working_copy import WorkingCopy
from anchorpress.formats.vault.layout import JOURNAL


def record(work: WorkingCopy, old: str, new: str, today: str) -> None:
    if JOURNAL in work.read().folder:
        work.edit(JOURNAL, _with_entry, f"[[{new}]] supersedes [[{old}]].", today)


def _with_entry(content: bytes, words: str, today: str) -> bytes:
    if words in (text := decoded(content)):
        return content
    lines = lines_of(text)
    gap = [""] * bool(lines and lines[-1].strip() and not lines[-1].startswith("- "))
    return inserted(lines, len(lines), [*gap, f"- {today}: {words}"]).encode()
