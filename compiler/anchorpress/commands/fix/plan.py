"""Plan the edits that do no harm, by checking the vault with them before any is written.

All are tried at once. Only if that shows a harm are they divided, to find the ones that cause it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from anchorpress.commands.editing.text import UneditableError
from anchorpress.commands.fix.edits import with_edits
from anchorpress.commands.fix.fixable import fixable
from anchorpress.commands.fix.harms import harms
from anchorpress.commands.writing.changes import Changes
from anchorpress.model.findings import Edit, Finding
from anchorpress.pipeline import Checked

_UNEDITABLE = "the note is written in a way that leaves no safe place for it"

Check = Callable[[Mapping[str, bytes | None]], Checked]  # of the vault with these unsaved files


class Fix(NamedTuple):
    edit: Edit
    findings: list[Finding]
    obstacle: str | None = None  # why it is not made


def plan_fixes(changes: Changes, check: Check) -> list[Fix]:
    """One fix may clear the way for another, so this goes on until a round makes none.

    That last round is all that a second run would do, so a second run changes nothing.
    """
    made: list[Fix] = []
    checked = check({})
    while True:
        offered, done = fixable(checked), {fix.edit for fix in made}
        trial = _Round(changes, check, checked, [edit for edit in offered if edit not in done])
        if not trial.accepted:
            return made + [Fix(e, offered[e], trial.refused[e]) for e in offered if e not in done]
        made += (Fix(edit, offered[edit]) for own in trial.accepted.values() for edit in own)
        for path, content in trial.contents.items():
            changes.edit(path, content)
        checked = trial.checked


class _Round:
    def __init__(self, changes: Changes, check: Check, start: Checked, edits: list[Edit]) -> None:
        self._changes, self._check = changes, check
        self.checked = start
        self.accepted: dict[str, list[Edit]] = {}
        self.contents: dict[str, bytes] = {}
        self.refused: dict[Edit, str] = {}
        writable = []
        for path, own in _by_file(edits).items():
            if obstacle := changes.obstacle(path):
                self.refused |= dict.fromkeys(own, f"the file {obstacle}")
            else:
                writable += own
        self._sift(writable)

    def _sift(self, edits: Sequence[Edit]) -> None:
        contents = {path: self._edited(path, own) for path, own in _by_file(edits).items()}
        if not (edits := [edit for edit in edits if edit not in self.refused]):
            return
        after = self._check(self._changes.unsaved | self.contents | contents)
        if not (found := harms(self.checked, after, set(edits))):
            self._accept(edits, contents, after)
        elif len(edits) == 1:
            self.refused[edits[0]] = next(iter(found.values()))
        else:
            for part in self._divided(edits, found):
                self._sift(part)

    def _accept(self, edits: Sequence[Edit], contents: dict[str, bytes], after: Checked) -> None:
        for path, own in _by_file(edits).items():
            self.accepted.setdefault(path, []).extend(own)
            self.contents[path] = contents[path]
        self.checked = after

    def _divided(self, edits: Sequence[Edit], found: Mapping[str | None, str]) -> list[list[Edit]]:
        """A harm is laid to the edits in its own file. All such files are halved together."""
        files = _by_file(edits)
        if found.keys().isdisjoint(files):
            return [[*edits[: len(edits) // 2]], [*edits[len(edits) // 2 :]]]
        first, second = list[Edit](), list[Edit]()
        for path, own in files.items():
            if path not in found:
                first += own
            elif len(own) == 1:
                self.refused[own[0]] = found[path]
            else:
                first += own[: len(own) // 2]
                second += own[len(own) // 2 :]
        return [first, second]

    def _edited(self, path: str, edits: list[Edit]) -> bytes:
        """From the round's start, to which the lines and addresses in the edits refer."""
        start = self._changes.content(path)
        made = self._possible(start, self.accepted.get(path, []), edits)
        return self.contents.get(path, start) if made is None else made

    def _possible(self, start: bytes, earlier: list[Edit], edits: list[Edit]) -> bytes | None:
        """With as many of the edits as can be made, if any. The others are refused."""
        try:
            return with_edits(start, [*earlier, *edits])
        except UneditableError:
            if len(edits) == 1:
                self.refused[edits[0]] = _UNEDITABLE
                return None
        first, second = edits[: len(edits) // 2], edits[len(edits) // 2 :]
        with_first = self._possible(start, earlier, first)
        earlier = [*earlier, *(edit for edit in first if edit not in self.refused)]
        return self._possible(start, earlier, second) or with_first


def _by_file(edits: Iterable[Edit]) -> dict[str, list[Edit]]:
    files = defaultdict(list)
    for edit in edits:
        files[edit.path].append(edit)
    return files
