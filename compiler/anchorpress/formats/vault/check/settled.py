"""Tell after an edit which notes the rules about a note's links need not look at again."""

from collections.abc import Iterable, Mapping, Sequence

from anchorpress.formats.vault.link.vault import LinkedNote
from anchorpress.model.findings import Finding
from anchorpress.support.caching import changed_keys


class Settled:
    """A note is settled if it had no finding, and neither it nor a note it links to has changed.

    A rule may pass over it if its defects are in the note's own file, and whether there are any
    depends only on that note, on the notes that it links to, and on the settings.
    """

    def __init__(self) -> None:
        self._notes: Mapping[str, LinkedNote] = {}
        self._faulty: set[str | None] = set()

    def others(self, notes: Mapping[str, LinkedNote]) -> Sequence[LinkedNote]:
        if not self._notes:
            return list(notes.values())
        changed = changed_keys(self._notes, notes)
        return [
            linked
            for name, linked in notes.items()
            if name in changed
            or linked.note.path in self._faulty
            or not changed.isdisjoint(linked.read)
        ]

    def record(self, notes: Mapping[str, LinkedNote], findings: Iterable[Finding]) -> None:
        self._notes, self._faulty = notes, {finding.path for finding in findings}
