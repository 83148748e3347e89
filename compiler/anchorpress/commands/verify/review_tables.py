"""Spell out what a review page keeps in tables, as `review-data.js` does.

The result has the form in which releases up to 0.9 wrote it, so one check serves all of them.
"""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

_Place = Annotated[int, Meta(ge=0)]
_NO_ITEM: tuple[object, ...] = (None, None, [], None, None, None, "", [])


class _Note(Struct, array_like=True):
    folder: _Place
    name: str
    title: _Place | None
    url: str | None = None


class _Side(Struct, array_like=True):
    note: _Place
    rest: str
    kind: str
    text: _Place
    sha256: str
    bound: Any = None
    around: Any = []
    original: list[_Place] = []
    headed: Any = False
    holdings: list[Any] | None = None
    traces: Any = []


class _Tables(Struct):
    texts: list[str | list[str | _Place]]
    folders: list[tuple[str, str, str]]
    notes: list[_Note]
    sides: list[_Side]
    items: list[list[Any]]
    pairs: list[list[Any]]
    facsimiles: dict[str, Any]


def spelled_out(data: str) -> dict[str, Any]:
    """Raises `msgspec.DecodeError` or `IndexError` for what no build wrote."""
    sheet = msgspec.json.decode(data, type=dict[str, Any])
    if "notes" not in sheet:
        return sheet
    tables = msgspec.convert(sheet, _Tables)
    texts = [_joined(entry, tables) for entry in tables.texts]
    return sheet | {
        "texts": texts,
        "wholes": [
            [None if note.title is None else texts[note.title], tables.folders[note.folder][2]]
            for note in tables.notes
        ],
        "sides": [_side(side, place, tables) for place, side in enumerate(tables.sides)],
        "items": [[*item, *_NO_ITEM[len(item) :]] for item in tables.items],
        "pairs": [[*pair, *([], False)[len(pair[3:]) :]] for pair in tables.pairs],
        "originals": {},
        "facsimiles": {},
    }


def _joined(entry: str | list[str | int], tables: _Tables) -> str:
    if isinstance(entry, str):
        return entry
    places = [piece for piece in entry if isinstance(piece, int)]
    # Else a small page could make a text that fills the memory.
    if len({*places}) < len(places):
        raise msgspec.DecodeError
    pieces = [tables.texts[piece] if isinstance(piece, int) else piece for piece in entry]
    return "".join(msgspec.convert(pieces, list[str]))


def _side(side: _Side, place: int, tables: _Tables) -> list[Any]:
    note = tables.notes[side.note]
    id_start, url_start, _ = tables.folders[note.folder]
    whole = id_start + note.name
    url = f"{url_start}{note.name}.html" if note.url is None else note.url
    holdings = side.holdings
    if holdings and len(holdings) == 1:
        holdings = [{whole + side.rest: holdings[0]}, [whole]]
    return [
        *(whole + side.rest, side.kind, side.note, url + side.rest.replace("^", "")),
        *(side.text, side.sha256, side.headed, side.around, side.bound, side.traces, holdings),
        *(side.original, tables.facsimiles.get(str(place), [])),
    ]
