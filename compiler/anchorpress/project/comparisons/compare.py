"""Compare each note's copies with its original. Without the original, use its record."""

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from pathlib import Path

from anchorpress.model.cited_pages import cited_pages
from anchorpress.model.nodes import Node
from anchorpress.originals.match import Match, Sought
from anchorpress.project.comparisons.digests import copy_digest
from anchorpress.project.comparisons.located import Compared, Copies, Located
from anchorpress.project.comparisons.original_file import OriginalFile, forget
from anchorpress.project.comparisons.recorded import from_record, is_of
from anchorpress.project.comparisons.records import Record, Records
from anchorpress.project.folder import Folder
from anchorpress.support.caching import Memo
from anchorpress.support.progress import Tracker, untracked
from anchorpress.support.source_date import last_day

_NOT_LISTED = "The record is of another file than the original that the manifest lists."
_POSTDATED = "The record has results that are dated in the future."


class Comparer:
    def __init__(self, folder: Folder, records: Records, notes: Container[str], memo: Memo) -> None:
        """`notes` are the IDs of all the project's notes."""
        self._folder, self._records, self._last_day = folder, records.read, last_day()
        # One of these may have been made before a note was renamed. Its digests will tell.
        self._unclaimed = tuple(r for note, r in records.read.items() if note not in notes)
        self._memo = memo
        self._files, self._compared = memo.table("originals"), memo.table("compared")
        self._forgotten = memo.table("forgotten originals")

    def compare(self, all_copies: Sequence[Copies], track: Tracker = untracked) -> list[Compared]:
        """In the same order. Only one original is in memory at a time, unless the memo lasts."""
        by_path = defaultdict(list)
        for copies in all_copies:
            by_path[copies.original.path].append(copies)
        done = [self._with(None, copies) for copies in by_path.pop(None, ())]
        for path in track(sorted(filter(None, by_path)), "Reading originals"):
            done += self._with_listed(path, by_path[path])
        by_note = {compared.copies.note: compared for compared in done}
        return [by_note[copies.note] for copies in all_copies]

    def compare_with(self, file: Path, copies: Copies) -> Compared:
        """With a file from outside the project."""
        return self._with(OriginalFile(file, keep=not _is_private(copies)), copies)

    def _with_listed(self, path: str, sharing: list[Copies]) -> list[Compared]:
        place, keep = self._folder.location(path), not any(map(_is_private, sharing))
        if not any(copies.wanted for copies in sharing):
            if not keep:  # it may have been public before
                self._forgotten(path, self._folder.version(path), forget, place)
            return [Compared(copies, {}) for copies in sharing]
        if self._memo.lasts:
            inputs = self._folder.version(path), keep
            file = self._files(path, inputs, OriginalFile, place, keep=keep)
        else:
            file = OriginalFile(place, keep=keep)
        return [self._with(file, copies) for copies in sharing]

    def _with(self, file: OriginalFile | None, copies: Copies) -> Compared:
        own = self._records.get(copies.note)
        inputs = copies, file, (own,) if own else self._unclaimed, self._last_day
        if self._memo.lasts:
            return self._compared(copies.note, inputs, _compare, *inputs)
        return _compare(*inputs)


def _is_private(copies: Copies) -> bool:
    return copies.secret or copies.withdrawn


def _compare(
    copies: Copies, file: OriginalFile | None, records: Sequence[Record], last_day: str
) -> Compared:
    if not copies.wanted:
        return Compared(copies, {})
    if file and not file.obstacle:
        return Compared(copies, dict(_found_in(file, copies)), at_hand=True)
    recorded = _recorded(copies, file, records, last_day)
    obstacle = file.obstacle if file else copies.original.obstacle
    if not obstacle or any(recorded.results("found", "differs", "not-found")):
        return recorded
    match = Match(outcome="unreadable", obstacle=obstacle.problem)
    unread = Located(match=match, path=None, sha256=file.sha256 if file else None)
    return Compared(copies, {node.id: unread for node in copies.wanted}, obstacle)


def _found_in(file: OriginalFile, copies: Copies) -> Iterator[tuple[str, Located]]:
    path, pages = copies.original.path, file.unlabelled_pages
    sought = [_sought(node) for node in copies.wanted]
    keys = [(copy_digest(n, ""), s.pages) for n, s in zip(copies.wanted, sought, strict=True)]
    matches = file.find_all(dict(zip(keys, sought, strict=True)))
    for node, key in zip(copies.wanted, keys, strict=True):
        if (match := matches[key]).outcome != "not-compared":
            yield (
                node.id,
                Located(match=match, path=path, sha256=file.sha256, unlabelled_pages=pages),
            )


def _recorded(
    copies: Copies, file: OriginalFile | None, records: Sequence[Record], last_day: str
) -> Compared:
    candidates = ((from_record(copies, record), record) for record in records)
    located, record = max(candidates, key=lambda found: len(found[0]), default=({}, None))
    if not (located and record):
        return Compared(copies, {})
    # A file that cannot be read here, or a pointer to it, may be the very one that was recorded.
    # One of a kind that is never read, such as a `.bib` of the same name, says nothing against it.
    if file and file.kind and not is_of(record, file.sha256):
        return Compared(copies, {})
    listed = copies.original.listed_sha256
    if listed and not is_of(record, listed):
        return Compared(copies, {}, record_fault=_NOT_LISTED)
    counted = {name: at for name, at in located.items() if not _is_postdated(at, last_day)}
    return Compared(copies, counted, record_fault=_POSTDATED if counted != located else None)


def _is_postdated(located: Located, last_day: str) -> bool:
    """A difference counts whatever its date, as an objection does."""
    return located.match.outcome == "found" and (located.date or "") > last_day


def _sought(node: Node) -> Sought:
    if node.kind != "quotation":
        return Sought(node.prose, header=node.table_header)
    return Sought(node.prose, quotation=True, pages=cited_pages(node.fact("citation") or "").names)
