"""Keep what a review page's pairs share in tables, so that the page has each text and name once.

`review-data.js` reads them, and so does `commands/verify/review_tables.py`.
"""

from collections.abc import Iterable

from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Node

Row = tuple[object, ...]
_SHORTEST_SHARED = 200  # characters; a shorter text costs less to repeat than to refer to


def row(needed: Row, *optional: object) -> Row:
    """Without the empty values at its end."""
    end = len(optional)
    while end and not optional[end - 1]:
        end -= 1
    return needed + optional[:end]


class Texts:
    """An entry is a text, or pieces to be joined: strings, and the places of other texts."""

    def __init__(self) -> None:
        self.places: dict[str | tuple[str | int, ...], int] = {}

    def place(self, text: str) -> int:
        return self.places.setdefault(text, len(self.places))

    def holding(self, text: str, parts: Iterable[str | None]) -> int:
        """For a text that has `parts` in it, in this order. Other texts may have them too."""
        pieces: list[str | int] = []
        start = 0
        for part in dict.fromkeys(parts) if len(text) > _SHORTEST_SHARED else ():
            if not part or not _SHORTEST_SHARED <= len(part) < len(text):
                continue
            if (found := text.find(part, start)) >= 0:
                pieces += text[start:found], self.place(part)
                start = found + len(part)
        if not pieces:
            return self.place(text)
        entry = tuple([piece for piece in (*pieces, text[start:]) if piece != ""])
        return self.places.setdefault(entry, len(self.places))


class Notes:
    """A row is (folder, name, title, and the URL if it is not the folder's with the name).

    A folder is (how its notes' IDs begin, how their URLs do, their language).
    """

    def __init__(self, edition: Edition, texts: Texts) -> None:
        self._edition, self._texts, self._url = edition, texts, edition.addresses.url
        self._places: dict[str, int] = {}
        self.folders: dict[tuple[str, str, str], int] = {}
        self.rows: list[Row] = []

    def place(self, node: Node) -> tuple[int, str]:
        """Its note's row, and the rest of its ID, which without a `^` is the rest of its URL."""
        whole = node.part_of or node.owner
        name, rest = whole, node.id.removeprefix(whole)
        if node.id != whole + rest or self._url(node.id) != self._url(whole) + rest.replace(
            "^", ""
        ):
            name, rest = node.id, ""  # it gets a row of its own
        if name not in self._places:
            self._places[name] = len(self.rows)
            self.rows.append(self._row(name, self._edition.nodes[whole]))
        return self._places[name], rest

    def _row(self, node_id: str, whole: Node) -> Row:
        name, url = node_id.rpartition("/")[2], self._url(node_id)
        start = url.removesuffix(f"{name}.html")
        language = whole.lang or self._edition.about.language
        folder = node_id.removesuffix(name), "" if start == url else start, language
        title = None if whole.title is None else self._texts.place(whole.title)
        named = self.folders.setdefault(folder, len(self.folders)), name, title
        return (*named, url) if start == url else named
