"""Suggest the IDs that a ledger entry with an unknown ID may have meant."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from fnmatch import filter as glob_filter
from urllib.parse import unquote

from anchorpress.model.nodes import Node
from anchorpress.support.patterns import regex
from anchorpress.support.suggestions import letters_of

_ENDING = regex(r"\.(?:[a-z]{2,4}|markdown)$", re.IGNORECASE)
_NUMBERED = regex(r"(\D*)(\d+)")
_NEAR = 80  # per cent
_RANDOM_ID = 5  # characters, from which a block ID is unlikely to stand in two notes by chance


class NoteNames:
    def __init__(self, notes: Iterable[str]) -> None:
        self._notes = list(notes)
        self._names = [_key(note.rpartition("/")[2]) for note in self._notes]

    def close_to(self, path: str) -> list[str]:
        """The notes that match despite a typo, another folder or suffix, or as a part or glob."""
        from rapidfuzz import fuzz, process  # which most runs never need

        path = _ENDING.sub("", path).strip("/")
        name, notes = _key(path.rpartition("/")[2]), self._notes
        alike = process.extract(
            name, self._names, scorer=fuzz.ratio, score_cutoff=_NEAR, limit=None
        )
        alike.sort(key=lambda found: (-found[1], -fuzz.ratio(path, notes[found[2]])))
        longer = [n for n, other in zip(notes, self._names, strict=True) if name in other]
        folder = f"/{path}/"
        return [
            *(notes[index] for _, _, index in alike),
            *(longer if len(name) > 2 else ()),
            *(note for note in notes if folder in f"/{note}"),
            *(glob_filter(notes, f"*{path}") if "*" in path else ()),
        ]


class LedgerIds:
    def __init__(self, nodes: Mapping[str, Node]) -> None:
        self._nodes = nodes
        self._blocks: dict[str, list[str]] = defaultdict(list)  # by note
        self._notes_with_block: dict[str, list[str]] = defaultdict(list)  # by block ID
        self._titled: dict[str, list[str]] = defaultdict(list)
        self._related: dict[str, list[str]] = defaultdict(list)  # a source's distillates, and back
        pages = [node for node in nodes.values() if node.slug is not None]
        self._names = NoteNames(page.id for page in pages)
        self._layers = {_layer(page.id) for page in pages}
        for page in pages:
            self._titled[_key(page.title or page.id)].append(page.id)
            for source in page.related("distils"):
                self._related[page.id].append(source)
                self._related[source].append(page.id)
        for node in nodes.values():
            if node.kind in ("passage", "statement"):
                self._blocks[node.owner].append(block := node.id.rpartition("#^")[2])
                self._notes_with_block[block].append(node.owner)

    def probably_meant(self, typed: str) -> list[str]:
        """The IDs that are close to one which does not exist, the likeliest first."""
        path, block = _split(typed)
        note = self._nodes.get(path)
        if note and note.kind != "missing":
            # A source and its distillate are easily mistaken for each other.
            found = [f"{n}#^{block}" for n in self._related[path] if block in self._blocks[n]]
            found += self._near_blocks(path, block)
            is_gone = typed.startswith(f"{path}#^") and note.kind in ("source", "distillate")
            return found or ([] if is_gone else [path])
        close = [*self._names.close_to(path), *self._titled.get(_key(path), ())]
        notes = list(dict.fromkeys(meant for name in close for meant in self._in_layer(name, path)))
        found = [name for note_id in notes for name in self._near_blocks(note_id, block)]
        found.sort(key=lambda name: not name.endswith(f"#^{block}"))
        if len(block) >= _RANDOM_ID or not path:  # the note may have been renamed
            found += (f"{holder}#^{block}" for holder in self._notes_with_block[block])
        return list(dict.fromkeys(found or notes))

    def _in_layer(self, note: str, path: str) -> list[str]:
        """After a source is renamed, its distillate keeps the old name and links to the new."""
        layer = _layer(path)
        if _layer(note) == layer or not self._related[note]:
            return [note]
        linked = [other for other in self._related[note] if _layer(other) == layer]
        if not linked and layer not in self._layers:
            return [note]
        return [other for other in linked if self._nodes[other].kind != "missing"]

    def _near_blocks(self, note: str, block: str) -> list[str]:
        names = {_key(name): name for name in self._blocks[note]} if block else {}
        same = [key for key in (_key(block), *map(_key, re.split(r"\W", block))) if key in names]
        return [f"{note}#^{names[key]}" for key in same or _one_typo_away(_key(block), list(names))]


def _split(typed: str) -> tuple[str, str]:
    """The note and the block, from an ID, a link with an alias, or the address of a page."""
    path, *rest = re.split(r"[#^]", unquote(typed).lstrip("!").partition("|")[0].strip("[] "))
    return path.strip(), rest[-1].strip() if rest else ""


def _one_typo_away(typed: str, names: list[str]) -> Iterator[str]:
    """The names that are one typo away. A missing number in a series counts as a deletion."""
    ours, variants = _NUMBERED.fullmatch(typed), _deletions(typed)
    numbered = filter(None, map(_NUMBERED.fullmatch, names))
    series = {found[0]: int(found[2]) for found in numbered if ours and found[1] == ours[1]}
    number = int(ours[2]) if ours else 0
    in_series = number <= max(series.values(), default=0) + 1
    for name in names:
        if series.get(name) == number:  # they differ only in leading zeros
            yield name
        elif name in series and (in_series or len(name) == len(typed)):
            continue
        elif not variants.isdisjoint(_deletions(name)):
            yield name


def _deletions(word: str) -> set[str]:
    return {word, *(word[:at] + word[at + 1 :] for at in range(len(word)))}


def _layer(path: str) -> str:
    return path.partition("/")[0]


def _key(name: str) -> str:
    return letters_of(name)[:200]
