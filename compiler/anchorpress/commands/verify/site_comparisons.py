"""Give a rebuild the site's comparisons with originals, wherever the vault cannot repeat them."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from anchorpress.analysis.spans import refitted
from anchorpress.bundle.originals import comparison_of
from anchorpress.bundle.reading import Bundle
from anchorpress.commands.verify.result import some
from anchorpress.model.nodes import Node
from anchorpress.model.originals import Comparison
from anchorpress.originals.match import Match
from anchorpress.project.comparisons.located import Compared, Located
from anchorpress.project.folder import Folder
from anchorpress.support.line_ends import earlier_digests
from anchorpress.support.printing import counted


class SiteComparisons:
    """A result that contradicts the site is kept, so that the rebuild differs from it."""

    def __init__(self, bundle: Bundle, folder: Folder) -> None:
        self._nodes, self._folder = bundle.nodes, folder
        self._counts: Counter[str] = Counter()
        self._other_files: dict[str, None] = {}

    def __call__(self, compared: Compared) -> Compared:
        digests = self._digests(compared)
        results = ((n.id, self._result(n, compared, digests)) for n in compared.copies.wanted)
        return replace(compared, located={name: at for name, at in results if at})

    def remarks(self, *, failed: bool) -> Iterator[str]:
        counts = self._counts
        if counts["again"]:
            yield f"Compared with the originals again: {counted(counts['again'], 'result')}."
        if counts["trusted"]:
            yield (
                "Taken on trust, since the originals are not at hand or cannot be read:"
                f" {counted(counts['trusted'], 'result')} of comparing with them."
            )
        if self._other_files:
            yield f"The site was compared with other files than {some([*self._other_files])}."
        if failed and counts["unknown"]:
            yield (
                "The site does not show all evidence. If any of the rest differed from its"
                " original, a rebuild needs that original, or a record of `locate --apply`."
            )

    def _result(self, node: Node, compared: Compared, digests: set[str]) -> Located | None:
        ours, shown = compared.located.get(node.id), self._nodes.get(node.id)
        theirs = comparison_of(shown) if shown else None
        is_adverse = ours is not None and ours.match.outcome in ("differs", "not-found")
        if shown is None or theirs is None:
            self._counts["unknown"] += shown is None and ours is None
            return ours if is_adverse or shown is None else None
        theirs = refitted(theirs, shown.text or "", node.text or "")
        if theirs.outcome == "unreadable" and not is_adverse:  # which claims nothing
            return _trusted(theirs)
        is_same_file = theirs.sha256 is None or theirs.sha256 in digests
        if ours and ours.sha256 and not ours.date and not is_same_file:
            self._other_files[compared.copies.original.name] = None
            return ours
        self._counts["again" if compared.at_hand else "trusted"] += 1
        if ours is None or compared.obstacle or not is_same_file:
            return _trusted(theirs) if not compared.at_hand else None
        return replace(ours, date=theirs.date, sha256=theirs.sha256 or ours.sha256)

    def _digests(self, compared: Compared) -> set[str]:
        """Of the vault's original. Git may have changed a text file's line ends."""
        digests = {located.sha256 for located in compared.located.values() if located.sha256}
        shown = (self._nodes.get(node.id) for node in compared.copies.wanted)
        theirs = {node.original.sha256 for node in shown if node and node.original}
        path = compared.copies.original.path
        if path and compared.at_hand and theirs - digests - {None}:
            with self._folder.open(path) as stream:
                digests |= earlier_digests(stream)
        return digests


def _trusted(theirs: Comparison) -> Located:
    match = Match(
        outcome=theirs.outcome,
        pages=(theirs.page,) if theirs.page else (),
        labels=(theirs.label,) if theirs.label else (),
        differences=theirs.differences,
        alterations=theirs.alterations,
    )
    return Located(match=match, path=None, sha256=theirs.sha256, date=theirs.date)
