"""Cut the snips of found passages from their original. Without it, take those that were kept."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from msgspec import json

from anchorpress.model.nodes import Node
from anchorpress.originals.document import UnreadableOriginalError
from anchorpress.originals.match import Characters
from anchorpress.originals.snips.request import Cut
from anchorpress.project.comparisons.digests import copy_digest
from anchorpress.project.comparisons.kept_snips import KeptSnips
from anchorpress.project.comparisons.located import Located
from anchorpress.project.folder import Folder
from anchorpress.support import limits
from anchorpress.support.caching import Memo
from anchorpress.support.progress import Tracker, untracked

_BATCH = 50  # passages for one job, so that the worker's time limit suits any number of them
_MOST_FAILURES = 4  # of one original's jobs, since each may take all of that time
_Runs = tuple[Characters, ...]


def snip_key(node: Node, located: Located) -> str:
    """Names a passage's snips by what they show. Their pixels depend on PDFium's release."""
    shown = located.sha256, located.match.pages, copy_digest(node, "")
    return hashlib.sha256(json.encode(shown)).hexdigest()[:20]


def snips_of(
    found: Iterable[tuple[Node, Located]],
    folder: Folder,
    memo: Memo,
    track: Tracker = untracked,
    outside: Path | None = None,
) -> dict[str, Cut]:
    """By `snip_key`. `outside` is their original, if that is no file of the project."""
    known, kept = memo.table("snips"), KeptSnips(folder, memo)
    cuts: dict[str, Cut] = {}
    wanted: dict[tuple[str, str | None], dict[str, _Runs]] = defaultdict(dict)
    for node, located in found:
        key = snip_key(node, located)
        if located.path is None:
            cuts.setdefault(key, kept.get(key))
        else:
            wanted[located.path, located.sha256][key] = located.match.characters
    for path, sha256 in track(list(wanted), "Cutting snips"):
        passages = wanted[path, sha256]
        new = {key: runs for key, runs in passages.items() if not known.holds(key, runs)}
        made = {}
        if new:
            content = outside.read_bytes() if outside else folder.content(path)
            made = dict(_cut(content, path, sha256, new))
        cuts |= {key: known(key, runs, made.__getitem__, key) for key, runs in passages.items()}
    return cuts


def _cut(
    content: bytes, path: str, sha256: str | None, passages: Mapping[str, _Runs]
) -> Iterator[tuple[str, Cut]]:
    # PDFium and Pillow take long to import.
    from anchorpress.originals.snips.cutting import cut_snips
    from anchorpress.originals.worker import run_job

    if hashlib.sha256(content).hexdigest() != sha256:
        yield from ((key, Cut(refusal=f"{path} changed while it was read")) for key in passages)
        return
    keys = sorted(passages, key=lambda key: [run.page for run in passages[key][:1]])
    pending = [keys[start : start + _BATCH] for start in range(0, len(keys), _BATCH)]
    failures, failed = 0, Cut()
    while pending:
        batch, cuts = pending.pop(0), None
        if failures < _MOST_FAILURES:
            try:
                cuts = run_job(
                    cut_snips,
                    content,
                    [passages[key] for key in batch],
                    seconds=limits.SNIP_SECONDS,
                )
            except UnreadableOriginalError as error:
                failures += 1
                failed = Cut(refusal=f"its page could not be drawn: {path} {error.problem}")
                if len(pages := _by_page(batch, passages)) > 1:
                    pending += pages
                    continue
        yield from zip(batch, cuts or [failed] * len(batch), strict=True)


def _by_page(keys: Sequence[str], passages: Mapping[str, _Runs]) -> list[list[str]]:
    groups = defaultdict(list)
    for key in keys:
        groups[frozenset(run.page for run in passages[key])].append(key)
    return list(groups.values())
