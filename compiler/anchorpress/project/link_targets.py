"""Resolve a link to a file, as Obsidian would."""

import posixpath
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property

from msgspec import Struct

from anchorpress.model.nodes import Privacy
from anchorpress.parsing.fields import wikilink
from anchorpress.project.notes import Note
from anchorpress.support.suggestions import NearNames


class Outline(Struct, frozen=True, gc=False):
    """All that linking one note needs to know of another."""

    block_ids: Mapping[str, str]  # each under itself, so that links to it can share the string
    privacy: Privacy
    files: tuple[str, ...]  # the original and the dataset that a source's note represents
    private_names: tuple[str, ...]  # of a restricted note: its name, title and aliases
    represents: bool  # its text is a source's own

    @classmethod
    def of(cls, note: Note, block_ids: Iterable[str], *, represents: bool) -> "Outline":
        files: tuple[str, ...] = ()
        if represents:
            items = (item for key in ("source", "data") for item in note.fields.get(key).items[:1])
            files = tuple(filter(None, map(wikilink, items)))
        privacy = note.privacy
        names = _names(note) if privacy.audiences is not None or not note.readable else ()
        return cls({name: name for name in block_ids}, privacy, files, names, represents)


def _names(note: Note) -> tuple[str, ...]:
    titles = note.heading, note.text_of("title"), note.fields.get("metadata").text_of("title")
    aliases = (item.text for item in note.fields.get("aliases").items)
    return tuple(filter(None, (note.slug, *titles, *aliases)))


class _Index:
    def __init__(self, paths: Iterable[str]) -> None:
        self._paths = frozenset(paths)
        self._endings: dict[str, dict[str, list[str]]] = {}

    @cached_property
    def _by_name(self) -> Mapping[str, list[str]]:
        index = defaultdict(list)
        for path in sorted(self._paths):
            index[path.rpartition("/")[2].lower()].append(path)
        return dict(index)

    def find(self, path: str, origin: str, *, relative_first: bool = False) -> list[str]:
        """By its whole path, by its path from the linking note, or else by how its path ends."""
        if path in self._paths and not relative_first:
            return [path]
        relative = posixpath.normpath(posixpath.join(posixpath.dirname(origin), path))
        whole = posixpath.normpath(path).lstrip("/")
        endings = self._by_ending(whole.rpartition("/")[2].lower())
        for wanted in (relative, whole) if relative_first or "./" in path else (whole,):
            if wanted in self._paths:
                return [wanted]
            if same := endings.get(f"/{wanted.lower()}"):
                return same
        return endings.get(whole.lower(), [])

    def at(self, path: str) -> list[str]:
        """By its whole path alone, in any case."""
        whole = path.lower().lstrip("/")
        return self._by_ending(whole.rpartition("/")[2]).get(f"/{whole}", [])

    def _by_ending(self, name: str) -> Mapping[str, list[str]]:
        """The paths with this file name, keyed by each trailing part, and by "/" + the path."""
        if name not in self._endings:
            index: dict[str, list[str]] = {}
            for path in self._by_name.get(name, ()):
                ending = path.lower()
                index.setdefault(f"/{ending}", []).append(path)
                while ending := ending.partition("/")[2]:
                    index.setdefault(ending, []).append(path)
            self._endings[name] = index
        return self._endings[name]


class Resolver:
    def __init__(
        self,
        outlines: Mapping[str, Outline],
        paths: Iterable[str],
        private_files: Iterable[str] = (),
    ) -> None:
        self.outlines = outlines
        self.private_files = frozenset(private_files)
        self._notes = _Index(outlines)
        self.paths = frozenset(paths)
        self._files = _Index(self.paths)
        self._exact = {note: (note,) for note in outlines if split_address(note)[0] == note}

    def notes(
        self, address: str, origin: str, layer: str | None = None, *, relative_first: bool = False
    ) -> list[str]:
        """The notes that an address may mean. A layer or a block ID can decide among several."""
        path, block = split_address(address)
        if not path:
            return [origin] if origin in self.outlines else []
        found = self._notes.find(path, origin, relative_first=relative_first)
        if len(found) > 1 and layer:
            found = [note for note in found if note.startswith(layer)] or found
        if len(found) > 1 and block:
            found = [note for note in found if block in self.outlines[note].block_ids] or found
        return found

    def exactly(self, address: str) -> tuple[tuple[str], str | None] | None:
        """Fast path for an address that is exactly a note's or a block's ID, as most are."""
        path, caret, block = address.partition("#^")
        found = self._exact.get(path)
        if found is None or not caret:
            return found and (found, None)
        known = self.outlines[path].block_ids.get(block)
        return (found, known) if known else None

    def files(self, address: str, origin: str, *, relative_first: bool = False) -> list[str]:
        path = address.partition("#")[0].replace("\\", "/").strip()
        return self._files.find(path, origin, relative_first=relative_first) if path else []

    def markdown_file(self, address: str) -> str | None:
        """The Markdown file, if it is no note, that has exactly this path from the root."""
        path = split_address(address)[0]
        found = [] if not path or path.startswith(".") else self._files.at(f"{path}.md")
        return found[0] if found and not self._notes.at(path) else None

    def namesakes(self, paths: Iterable[str]) -> list[str]:
        """The notes from which these notes or files may take a link, or to which they leave one."""
        names = {path.rpartition("/")[2].lower() for path in paths}
        names |= {name.removesuffix(".md") for name in names}
        return [note for note in self.outlines if note.rpartition("/")[2].lower() in names]

    def restricted_near(self, address: str) -> tuple[str, ...]:
        """The restricted notes that a dead link may have meant, whose names must not be shown."""
        return self._private_names.find_all(split_address(address)[0])

    def is_folder(self, address: str) -> bool:
        return address.endswith("/") or address in self._folders

    def representation_of(self, file: str) -> str | None:
        """The note that stands for an original or a dataset, named by its path or its name."""
        known = self._representations
        return known.get(file.lower()) or known.get(file.partition("#")[0].lower())

    @cached_property
    def _private_names(self) -> NearNames:
        outlines = self.outlines.items()
        return NearNames({name: note for note, o in outlines for name in o.private_names})

    @cached_property
    def _folders(self) -> frozenset[str]:
        return frozenset(note.rpartition("/")[0] for note in self.outlines)

    @cached_property
    def _representations(self) -> Mapping[str, str]:
        return {
            name.lower(): note
            for note, outline in self.outlines.items()
            for file in outline.files
            for name in (file, file.rpartition("/")[2], *self.files(file, note))
        }


def beside(origin: str, found: list[str]) -> list[str]:
    """Of several namesakes, those in the linking note's folder, or else those beneath it."""
    if len(found) < 2:
        return found
    folder = posixpath.dirname(origin)
    beneath = [path for path in found if path.startswith(f"{folder}/")]
    return [path for path in beneath if posixpath.dirname(path) == folder] or beneath or found


def split_address(address: str) -> tuple[str, str | None]:
    """A note's path without its extension, and the block ID if there is one."""
    path, _, fragment = address.partition("#")
    path = path.replace("\\", "/").strip()
    _, caret, block = f"#{fragment}".rpartition("#^")  # a heading may stand before the ID
    return path[:-3] if path[-3:].lower() == ".md" else path, block.strip() if caret else None
