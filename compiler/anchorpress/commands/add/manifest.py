"""Decide which files `add` enters in the manifest."""

from collections.abc import Iterable

from anchorpress.commands.add.holdings import Holdings
from anchorpress.commands.editing.manifest import EMPTY_MANIFEST, digest_of, with_entries
from anchorpress.commands.writing.changes import Changes
from anchorpress.formats.vault.layout import MANIFEST
from anchorpress.formats.vault.read.manifest import Manifest
from anchorpress.support.errors import AnchorpressError


def refuse_faulty(manifest: Manifest | None) -> None:
    for problem in manifest.problems if manifest else ():
        raise AnchorpressError(f"{MANIFEST}:{problem.line}: {problem.message} Nothing was written.")


def enter(changes: Changes, holdings: Holdings, paths: Iterable[str]) -> list[str]:
    """A listed file that exists keeps its digest, so no edit is hidden.

    A new manifest must list every representation. A remark on those is returned.
    """
    listed, is_new = holdings.listed, MANIFEST not in changes.folder
    wanted = [path for path in paths if path not in listed or listed[path].state == "absent"]
    others = [n.path for n in holdings.sources if is_new and n.path not in wanted]
    others = [path for path in others if path in changes.folder]
    digests = {path: digest_of(path, changes.content(path)) for path in (*others, *wanted)}
    before = EMPTY_MANIFEST if is_new else changes.content(MANIFEST)
    changes.put(MANIFEST, with_entries(before, digests))
    taken_in = f"the {len(others):,} earlier representations" if others[1:] else "".join(others)
    return [f"The new manifest also lists {taken_in}."] if others else []
