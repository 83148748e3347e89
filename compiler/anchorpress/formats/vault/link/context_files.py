"""Add to each node the files that a reviewer must see with it: pictures, scripts and data."""

import hashlib
import io
from collections.abc import Iterator, MutableMapping
from functools import cache, cached_property
from typing import NamedTuple

from msgspec.structs import replace

from anchorpress.formats.vault.layout import SCRIPTS
from anchorpress.formats.vault.link.script_files import ScriptFiles
from anchorpress.formats.vault.link.vault import LinkedNote, LinkedVault
from anchorpress.model.context import Context, ContextKey, picture_context
from anchorpress.model.nodes import OPEN, Node
from anchorpress.model.prose import Block
from anchorpress.project.folder import Folder
from anchorpress.project.private_files import PrivateFiles
from anchorpress.support.caching import Memo

_SCRIPT_SHOWN = 50_000  # bytes
_DATA_SHOWN = 4_000
_BOM = "\xef\xbb\xbf"
_PAIRED = ("chapter", "assertion", "statement", "passage", "quotation")


class _File(NamedTuple):
    sha256: str
    start: bytes


def add_files(nodes: MutableMapping[str, Node], vault: LinkedVault, memo: Memo) -> None:
    files = _Files(vault.files.folder, nodes, memo)
    for linked in vault.notes.values():
        is_data = linked.note.type == "distillate" and linked.note.text_of("source-type") == "data"
        if is_data or "image" in linked.roles:
            for name in (node.id for node in linked.nodes):
                if (context := files.context(nodes[name], linked)) != nodes[name].context:
                    nodes[name] = replace(nodes[name], context=context)


def _footnotes(chapter: LinkedNote) -> Iterator[Block]:
    for marker in chapter.nodes[1:]:
        yield from marker.whole_prose
        yield from (*marker.posit.rationale, *marker.posit.question) if marker.posit else ()


class _Files:
    def __init__(self, folder: Folder, nodes: MutableMapping[str, Node], memo: Memo) -> None:
        self._folder, self._nodes = folder, nodes
        kept = memo.table("context files")
        # Not a method, which would make a cycle and so keep the nodes alive.
        self._file = cache(lambda path: kept(path, folder.version(path), _read, folder, path))
        self._scripts = ScriptFiles(folder)

    def context(self, node: Node, linked: LinkedNote) -> tuple[Context, ...]:
        if node.computation:
            return tuple(self._of_computation(node, node.computation.script))
        prose = (*node.prose, *_footnotes(linked)) if node.kind == "chapter" else node.prose
        own = picture_context(prose) if node.kind in _PAIRED else ()
        return tuple(
            replace(item, sha256=self._file(item.file).sha256) if item.file else item
            for item in (*node.context, *own)
        )

    def _of_computation(self, node: Node, script: str) -> Iterator[Context]:
        if not (script.startswith(f"{SCRIPTS}/") and script in self._folder):
            return
        source = self._nodes[node.part_of].source if node.part_of else None
        dataset = source.dataset if source else None
        modules, datasets = self._scripts.used_by(script)
        private = self._nodes[node.owner].privacy != OPEN
        yield self._item("script", script, _SCRIPT_SHOWN)
        yield from (self._item("module", path, _SCRIPT_SHOWN) for path in modules)
        for path in dict.fromkeys(filter(None, (dataset, *datasets))):
            item = self._item("data" if path == dataset else "other-data", path, _DATA_SHOWN)
            # Prompts may go to another party's model.
            withheld = private or path.endswith(".md") or path in self._private_datasets
            yield replace(item, text=None) if withheld else item

    def _item(self, key: ContextKey, path: str, shown: int) -> Context:
        digest, start = self._file(path)
        cut = len(start) > shown
        start = start[:shown].rpartition(b"\n")[0] or start[:shown] if cut else start
        text = "" if b"\0" in start else start.decode(errors="replace").rstrip() + "\n…" * cut
        return Context(key, text, file=path, sha256=digest)

    @cached_property
    def _private_datasets(self) -> PrivateFiles:
        closed = (node for node in self._nodes.values() if node.source and node.privacy != OPEN)
        paths = (node.source.dataset for node in closed if node.source)
        return PrivateFiles(self._folder, filter(None, paths))


def _read(folder: Folder, path: str) -> _File:
    """The digest ignores kinds of line end and a byte-order mark, which Git and editors vary."""
    digest = hashlib.sha256()
    with io.TextIOWrapper(folder.open(path), "latin-1") as stream:
        start = chunk = stream.read(_SCRIPT_SHOWN + len(_BOM) + 1).removeprefix(_BOM)
        while chunk:
            digest.update(chunk.encode("latin-1"))
            chunk = stream.read(1 << 20)
    return _File(digest.hexdigest(), start.encode("latin-1"))
