"""Convert node IDs to paths and URLs in the site.

A *path* names a file, from the site root. A *URL* is a path, percent-encoded, with any fragment.
Block IDs hold no underscore, so fragments of our own that have one never collide with them.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from urllib.parse import quote, unquote

from anchorpress.model.indexes import GraphIndex
from anchorpress.model.nodes import MARKER_KINDS, Node
from anchorpress.support.patterns import regex

FOLDER_LIMIT = 10_000
NOT_FOUND = "404.html"  # what Netlify and GitHub Pages show in place of a missing page
_NAME_BYTES = 150
_FOLDERS = {
    "chapter": "chapters",
    "assertion": "assertions",
    "distillate": "distillates",
    "source": "sources",
    "topic": "topics",
    "term": "terms",
}
# What Windows, a static host or `sha256sum` would refuse or read as something else.
_UNSAFE = regex(
    r"""[\x00-\x1f\x7f-\x9f\u2028\u2029<>:"\\|?*#%]|^[._ ]|[. ]$|^$
    |\.(?=(?:evidence|quotations|review|matrix|map|md|html)$)
    |^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))""",
    re.VERBOSE,
)
# Most names are such, and this tells so in a third of the time. Each of Windows' own is shorter.
_PLAIN_NAME = regex(rf"[a-z0-9-]{{5,{_NAME_BYTES}}}")
_BLOCK_ID = regex("[A-Za-z0-9-]+")
_PLAIN_URL = regex(r"[\w./-]*", re.ASCII)


class Addresses:
    """The path and URL of each node in one edition."""

    def __init__(self, index: GraphIndex, stems: Mapping[str, str] | None = None) -> None:
        self._nodes = index.nodes
        self._stems = stems or _distinct_stems([*map(index.nodes.__getitem__, index.pages)])
        self.url = lru_cache(20_000)(self._url)

    def page(self, node_id: str) -> str:
        """The ID of the node whose page shows this one."""
        node = self._nodes[node_id]
        return node.id if node.slug is not None else node.part_of or node.owner

    def path(self, node_id: str, suffix: str = ".html") -> str:
        """The file of a node's page or, with another suffix, a related file such as a sidecar."""
        return self._stems[self.page(node_id)] + suffix

    def note_at(self, path: str) -> str | None:
        """The ID of the note whose page this is."""
        return self._notes.get(path)

    @cached_property
    def _notes(self) -> Mapping[str, str]:
        return {f"{stem}.html": note for note, stem in self._stems.items()}

    def fragment(self, node_id: str) -> str | None:
        """The element ID of a node on its page; None for the page's own node."""
        node = self._nodes[node_id]
        if node.slug is not None:
            return None
        if node.part_of and node_id.startswith(f"{node.part_of}#"):
            local = node_id[len(node.part_of) + 1 :].removeprefix("^")
            if node.kind in MARKER_KINDS or _BLOCK_ID.fullmatch(local):
                return local
        return f"{node.kind}_{_digest(node_id)}"

    def _url(self, node_id: str) -> str:
        page = self.page(node_id)
        if page == node_id:
            return to_url(self.path(node_id))
        return f"{self.url(page)}#{self.fragment(node_id)}"


def to_url(path: str) -> str:
    return path if _PLAIN_URL.fullmatch(path) else quote(path)


def path_of(url: str) -> str:
    """The file that an address within the site leads to."""
    return unquote(url.partition("#")[0])


def root_of(path: str) -> str:
    """What to put before a URL so that it works from the page at `path`."""
    return "../" * path.count("/")


def safe_name(name: str) -> str:
    """One lower-case path segment. A digest keeps apart the names that had to be changed."""
    if _PLAIN_NAME.fullmatch(name):
        return name
    lowered = name.lower()
    safe = _UNSAFE.sub("-", lowered).encode()[:_NAME_BYTES].decode(errors="ignore")
    return safe if safe == lowered else f"{safe.strip('-') or 'page'}-{_digest(name)}"


def _distinct_stems(pages: Sequence[Node]) -> dict[str, str]:
    stems = [_stem(node.kind, node.slug or "") for node in pages]
    # Folding finds the names that a case-insensitive file system would take for one.
    uses = Counter(map(str.casefold, stems))
    sizes = Counter([stem.rpartition("/")[0] for stem in stems])
    distinct = {node.id: stem for node, stem in zip(pages, stems, strict=True)}
    if len(uses) == len(stems) and max(sizes.values(), default=0) <= FOLDER_LIMIT:
        return distinct
    for node, stem in zip(pages, stems, strict=True):
        folder, _, name = stem.rpartition("/")
        if uses[stem.casefold()] > 1:
            name = f"{name}-{_digest(node.id)}"
        if sizes[folder] > FOLDER_LIMIT and node.kind != "chapter":
            folder = f"{folder}/{_digest(node.id)[:2]}"
        distinct[node.id] = f"{folder}/{name}"
    return distinct


def _stem(kind: str, slug: str) -> str:
    name = "/".join(map(safe_name, slug.split("/"))) if "/" in slug else safe_name(slug)
    return f"{_FOLDERS[kind]}/{name}"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:10]
