"""Resolve a vault's anchors: the links that must point into a particular layer."""

from collections.abc import Container, Iterable, Mapping
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from anchorpress.formats.vault.layout import (
    CONTENT_FOLDERS,
    DATASETS,
    INTROS,
    NEVER_PUBLISHED,
    ORIGINALS,
    NoteType,
)
from anchorpress.formats.vault.read.notes import VaultNote
from anchorpress.model.prose import Link
from anchorpress.parsing.fields import wikilink
from anchorpress.parsing.yaml_values import Value
from anchorpress.project.link_targets import Outline, Resolver
from anchorpress.project.linker import ANY_FILE, Anchor, Linker, state_of

# By an anchor's role: a frontmatter field, `statement` or `footnote`.
LAYERS = {
    "representation": "10_markdown/",
    "statement": "10_markdown/",
    "data": DATASETS,
    "grounding": "20_distillates/",
    "superseded-by": "20_distillates/",
    "contested-with": "30_assertions/",
    "assertions": "30_assertions/",
    "footnote": "30_assertions/",
}
NEED_BLOCK = ("grounding", "statement")


class Target(Struct, frozen=True, gc=False):
    """The parts of a note that are needed to resolve an anchor to it."""

    outline: Outline
    type: NoteType
    statement_ids: Container[str | None]
    topic: str | None

    @classmethod
    def of(cls, note: VaultNote) -> "Target":
        outline = Outline.of(note, dict(note.block_ids), represents=note.type == "representation")
        statements = {statement.id: None for statement in note.statements} or ()
        return cls(outline, note.type, statements, note.text_of("topic"))


class VaultResolver(Resolver):
    def __init__(
        self, targets: Mapping[str, Target], paths: Iterable[str], private_files: Iterable[str]
    ) -> None:
        super().__init__({note: t.outline for note, t in targets.items()}, paths, private_files)
        self.targets = targets
        maps = {note: target.topic for note, target in targets.items() if target.type == "moc"}
        self.topics = {_topic_key(note.rpartition("/")[2]): note for note in maps}
        self.topics |= {_topic_key(topic): note for note, topic in maps.items() if topic}

    def topic_map(self, topic: str) -> str | None:
        whole, last = _topic_keys(topic)
        return self.topics.get(whole) or self.topics.get(last)


class VaultLinker(Linker):
    resolver: VaultResolver
    note_folders = CONTENT_FOLDERS
    private_folders = NEVER_PUBLISHED
    home_files = INTROS
    unknown_topics: tuple[tuple[str, int], ...] = ()  # each with its line

    def topic_map(self, topic: str) -> str | None:
        self.read.update(_topic_keys(topic))
        if found := self.resolver.topic_map(topic):
            self.read.add(found)
        return found

    def field(self, role: str, value: Value) -> list[Anchor]:
        """Resolve a frontmatter field's links. A value that is not a wikilink is a path."""
        return [
            self.link(role, Link(address, "", line=item.line))
            for item in value.items
            if (address := wikilink(item) or unquoted(item))
        ]

    def link(self, role: str, link: Link) -> Anchor:
        self.anchors.append(anchor := self.anchor(role, link))
        return anchor

    def anchor(self, role: str, link: Link) -> Anchor:
        """Resolve an anchor without adding it to `anchors`."""
        if role == "data":
            return self._dataset(link)
        anchor = self.probe(role, link, LAYERS[role], needs_block=role in NEED_BLOCK)
        into_originals = not anchor.found and link.target.startswith(ORIGINALS)
        return replace(anchor, state="wrong-layer") if into_originals else anchor

    def _dataset(self, link: Link) -> Anchor:
        self.read.add(ANY_FILE)
        found = self.resolver.files(link.target, self.origin)
        within = [path for path in found if path.startswith(LAYERS["data"])]
        outside = (found and not within) or link.target.startswith(ORIGINALS)
        state = "wrong-layer" if outside else state_of(within)
        return Anchor("data", link.target, link.line, state, tuple(within or found))


@lru_cache(maxsize=4096)
def _topic_keys(topic: str) -> tuple[str, str]:
    return _topic_key(topic), _topic_key(topic.rpartition("/")[2])


def _topic_key(topic: str) -> str:
    return topic.removeprefix("MOC-").replace(" ", "-").lower()


def unquoted(item: Value) -> str | None:
    while isinstance(item.data, list) and len(item.data) == 1:
        item = item.data[0]
    return item.text
