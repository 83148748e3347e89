"""Find the file that is a document's or a publication's original."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from urllib.parse import unquote

from anchorpress.formats.vault.layout import CONTENT_FOLDERS, ORIGINALS
from anchorpress.formats.vault.link.anchors import VaultResolver, unquoted
from anchorpress.formats.vault.read.files import VaultFiles
from anchorpress.formats.vault.read.notes import VaultNote
from anchorpress.originals.kinds import KINDS
from anchorpress.project.comparisons.located import Obstacle, Original
from anchorpress.support.patterns import regex

_WIKILINK = regex(r"!?\[\[(.+?)\\?(?:\|.*)?\]\]")
_MARKDOWN_LINK = regex(r"!?\[.*\]\(<?(.+?)>?\)")
_FRAGMENT = regex(r"#(?!.*\.\w+(?:#|$)).*")  # a file's own name may hold the sign
_WEB_ADDRESS = regex(r"\w{2,}://")
_LINK = Obstacle("is reached through a symbolic link, which is never followed", "Copy the file in.")


class OriginalFiles:
    def __init__(self, files: VaultFiles, resolver: VaultResolver) -> None:
        self._folder, self._resolver = files.folder, resolver
        entries = (files.manifest.entries or ()) if files.manifest else ()
        self._listed = {entry.path: entry.sha256 for entry in entries}

    def of_document(self, note: VaultNote) -> Original:
        address = _address(note)
        name = re.sub(r"^(?:\.*/)+", "", address)
        key = name.casefold().removeprefix(ORIGINALS)
        if not address or _WEB_ADDRESS.match(address):
            return Original(key=key, name=address)
        found = self._named(address, note.id) or self._named(f"{address}.md", note.id)
        found = found or _by_preference(self._by_stem.get(ORIGINALS + key, ()))[:1]
        if len(found) > 1:
            fix = "Write its whole path in `source`."
            return Original(key=key, name=name, obstacle=Obstacle(f"may be {_either(found)}", fix))
        if found:
            return self._at(key, found[0])
        wanted = name.casefold(), ORIGINALS + key
        listed = next((self._listed_by_name[n] for n in wanted if n in self._listed_by_name), None)
        linked = any(f"{path}/".startswith(self._links) for path in wanted)
        return Original(
            key=key, name=name, obstacle=_LINK if linked else None, listed_sha256=listed
        )

    def of_publication(self, note: VaultNote, source: str) -> Original:
        """`source` is the ID of the work, which stays when its distillate is renamed."""
        stem = (ORIGINALS + note.slug).casefold()
        for path in _by_preference(self._by_stem.get(stem, ())):
            return self._at(source, path)
        for path in self._folder.links:
            if _stem(path) == stem:
                return Original(key=source, name=path, obstacle=_LINK)
        for path in _by_preference(self._listed_by_stem.get(stem, ())):
            return Original(key=source, name=path, listed_sha256=self._listed[path])
        return Original(key=source, name=f"{ORIGINALS}{note.slug}.*")

    def _at(self, key: str, path: str) -> Original:
        return Original(key=key, name=path, path=path, listed_sha256=self._listed.get(path))

    def _named(self, address: str, origin: str) -> list[str]:
        exact = [path for path in (address, ORIGINALS + address) if path in self._folder]
        named = exact or ([] if "#" in address else self._resolver.files(address, origin))
        # A note is no original: a representation would be found in itself.
        found = [
            p for p in named if not (p.startswith(CONTENT_FOLDERS) and p[-3:].lower() == ".md")
        ]
        return [path for path in found if path.startswith(ORIGINALS)] or found

    @cached_property
    def _by_stem(self) -> dict[str, list[str]]:
        return _by_stem(self._folder.under(ORIGINALS.rstrip("/")))

    @cached_property
    def _listed_by_stem(self) -> dict[str, list[str]]:
        return _by_stem(list(self._listed))

    @cached_property
    def _listed_by_name(self) -> dict[str, str]:
        """By whole path, and as if each original lay directly in its folder."""
        listed = {path.casefold(): digest for path, digest in self._listed.items()}
        inner = (path for path in listed if path.startswith(ORIGINALS))
        return {ORIGINALS + posixpath.basename(path): listed[path] for path in inner} | listed

    @cached_property
    def _links(self) -> tuple[str, ...]:
        return tuple(f"{link.casefold()}/" for link in self._folder.links)


def _address(note: VaultNote) -> str:
    typed = next(filter(None, map(unquoted, note.fields.get("source").items)), "").strip()
    if link := _WIKILINK.fullmatch(typed):
        typed = link[1]
    elif link := _MARKDOWN_LINK.fullmatch(typed):
        typed = unquote(link[1])
    return _FRAGMENT.sub("", typed.partition("|")[0]).replace("\\", "/").strip()


def _stem(path: str) -> str:
    return posixpath.splitext(path)[0].casefold()


def _by_stem(paths: Sequence[str]) -> dict[str, list[str]]:
    index = defaultdict(list)
    for path in paths:
        index[_stem(path)].append(path)
    return dict(index)


def _by_preference(paths: Sequence[str]) -> list[str]:
    def rank(path: str) -> int:
        return (*KINDS, suffix := posixpath.splitext(path)[1].lower()).index(suffix)

    return sorted(paths, key=rank)


def _either(paths: Sequence[str]) -> str:
    return " or ".join(paths[:3])
