"""Match review records to a sentence that has been edited since its review.

A citation's ID is derived from its words, so after an edit its records have an ID that no longer
exists. They pass to the sentence of the same chapter that cites the same note and has no record of
its own. If the match is ambiguous, they pass to none.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from anchorpress.model.pairs import Pair
from anchorpress.project.review_records import ReviewRecord

Records = Mapping[str, list[ReviewRecord]]  # by pair ID, oldest first


def chapter_of(pair_id: str) -> str | None:
    """The chapter that the ID of a chapter pair names; None for any other ID."""
    return pair_id.partition("<-")[0].rpartition("#c-")[0] or None


def inherited_records(records: Records, pairs: Iterable[Pair]) -> Records:
    """The records that pass to present pairs from the sentences that they replace."""
    present: dict[tuple[str | None, str], list[Pair]] = defaultdict(list)
    for pair in pairs:
        if pair.scope == "chapter":
            present[_chapter_and_target(pair.id)].append(pair)
    reviewed = defaultdict(list)
    for pair_id, own in records.items() if present else ():
        if _chapter_and_target(pair_id) in present and own[-1].digests:
            reviewed[_chapter_and_target(pair_id)].append(pair_id)
    inherited: dict[str, list[ReviewRecord]] = {}
    for place, pair_ids in reviewed.items():
        gone = _not_reviewed_again(pair_ids, {pair.id for pair in present[place]}, records)
        unreviewed = [pair for pair in present[place] if gone and pair.id not in records]
        # The ID also changes when the marker's other targets do, even if both texts are the same.
        by_texts = {records[pair_id][-1].digests: pair_id for pair_id in gone}
        same = {pair.id: by_texts[pair.digests] for pair in unreviewed if pair.digests in by_texts}
        others = [pair.id for pair in unreviewed if pair.id not in same]
        gone = [pair_id for pair_id in gone if pair_id not in same.values()]
        edited = dict(zip(others, gone, strict=False)) if len(others) <= len(gone) else {}
        inherited |= {new: records[old] for new, old in (same | edited).items()}
    return inherited


def _chapter_and_target(pair_id: str) -> tuple[str | None, str]:
    return chapter_of(pair_id), pair_id.partition("<-")[2]


def _not_reviewed_again(pair_ids: list[str], present: set[str], records: Records) -> list[str]:
    """The IDs that no longer exist and that no ID in a later batch has replaced."""
    waiting: list[str] = []
    for pair_id in sorted(pair_ids, key=lambda pair_id: records[pair_id][0].batch):
        if waiting and records[waiting[0]][0].batch < records[pair_id][0].batch:
            del waiting[0]
        if pair_id not in present:
            waiting.append(pair_id)
    return waiting
