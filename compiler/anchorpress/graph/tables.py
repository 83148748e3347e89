"""What a page shows of a dataset."""

from msgspec import Struct


class Table(Struct, frozen=True):
    """The first rows of a dataset."""

    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    total_rows: int
