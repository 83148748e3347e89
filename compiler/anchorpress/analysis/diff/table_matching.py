"""Find the earlier version of each table in a chapter."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping

from anchorpress.analysis.diff.chapters import Chapters
from anchorpress.analysis.diff.units import Table
from anchorpress.analysis.word_diff import SimilarTexts

_ALIKE = 0.5


def paired_tables(
    old: Chapters, new: Chapters, names: Mapping[str, str]
) -> list[tuple[Table, Table]]:
    """`names` are the old chapters' IDs now."""
    gone, fresh = (
        {u.table: None for c in side.values() for u in c if u.table} for side in (old, new)
    )
    pairs = []

    def pair(was: Table, now: Table) -> None:
        if was in gone and now in fresh:
            pairs.append((was, now))
            del gone[was], fresh[now]

    def pair_equal(key: Callable[[Table], Hashable], *, anywhere: bool = False) -> None:
        groups: dict[Hashable, tuple[list[Table], list[Table]]] = defaultdict(lambda: ([], []))
        for table in gone:
            groups[anywhere or names.get(table.chapter), key(table)][0].append(table)
        for table in fresh:
            groups[anywhere or table.chapter, key(table)][1].append(table)
        for before, after in groups.values():
            for tables in zip(before, after, strict=False):
                pair(*tables)

    pair_equal(lambda table: table.text)
    pair_equal(lambda table: table.text, anywhere=True)
    earlier = list(gone)
    finder = SimilarTexts([table.text for table in earlier])
    alike = [
        ((names.get(earlier[position].chapter) != now.chapter, -score), earlier[position], now)
        for now in fresh
        for score, position in finder.like(now.text, _ALIKE)
    ]
    for _, was, now in sorted(alike, key=lambda each: each[0]):
        pair(was, now)
    pair_equal(lambda table: table.rows[0].key)
    pair_equal(lambda table: tuple(row.cells[0] for row in table.rows[1:]))
    return pairs
