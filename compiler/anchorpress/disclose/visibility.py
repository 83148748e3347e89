"""Decide who may see each note, and how much of each source. If in doubt, withhold."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property

from anchorpress.model.footnotes import Footnotes
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import EVIDENCE_KINDS, Level, Node, Withheld
from anchorpress.model.prose import HOME_PAGE, Block, Link, anchors_in, pieces
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.project.settings import vault_id
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.suggestions import nearest

_LEVELS: tuple[Level, ...] = ("none", "cited", "full")


class Policy:
    """`hidden` and `confidential` hold the IDs of notes; their parts go with them."""

    def __init__(self, project: LoadedProject, audience: str | None) -> None:
        if audience is not None and audience not in project.settings.audiences:
            declared = ", ".join(project.settings.audiences) or "none"
            raise AnchorpressError(f"There is no audience “{audience}”. Declared: {declared}.")
        self._nodes = project.graph.nodes
        self._default = project.settings.sources or project.default_level
        self.notes = project.graph.pages()
        limited = project.graph.limited()
        self.withdrawn = [node for node in limited if node.privacy.takedown]
        notes = [node for node in limited if node.slug is not None]
        self.hidden = {note.id for note in notes if not _admits(note, audience)}
        self.confidential = {note.id for note in notes if note.privacy.confidential}
        self.unreadable = {note.id for note in notes if note.privacy.unreadable}
        self._levels = {
            self._named(name, "disclose"): level
            for name, level in project.settings.disclose.items()
        }
        self.released = {self._named(name, "release") for name in project.settings.release}
        self._propagate_privacy(
            [n for n in project.graph.relating("distils") if n.slug is not None]
        )
        self.withheld_terms = self._withhold_terms(project.graph.of_kind("term"))
        if self.hidden:
            self._hide_topics(project.graph)

    @property
    def rules(self) -> object:
        """Equal for two policies that decide alike."""
        return self._default, self._levels, self.hidden, self.confidential, self.released

    @cached_property
    def withdrawn_footnotes(self) -> dict[str, list[Block]]:
        """By note, the footnotes of its withdrawn passages or statements."""
        parts: dict[str, list[Block]] = defaultdict(list)
        for node in self.withdrawn:
            if (
                node.kind in ("passage", "statement")
                and not self._nodes[node.owner].privacy.takedown
            ):
                parts[node.owner] += node.prose
        return {note: Footnotes(self._nodes[note]).of(own) for note, own in parts.items()}

    def level(self, source: str | None, distillate: str | None = None) -> Level:
        return self._levels.get(distillate or "") or self._levels.get(source or "") or self._default

    def has_own_level(self, source: str) -> bool:
        return source in self._levels

    def source_level(self, source: Node, distillates: list[str]) -> Level:
        """The level shown on a source's page. For a publication, its distillates' highest."""
        if source.id in self.confidential or source.privacy.takedown:
            return "none"
        if not (_is_publication(source) and distillates):
            return self.level(source.id)
        shown = [
            self.level(source.id, name) for name in distillates if name not in self.confidential
        ]
        return max(shown, key=_LEVELS.index, default="none")

    def is_private(self, node: Node) -> bool:
        """Whether a node is confidential, restricted or withdrawn, which outranks any level."""
        return node.privacy.takedown is not None or any(
            note in self.hidden or note in self.confidential for note in (node.owner, node.part_of)
        )

    def withheld(self, node: Node, *, cited: bool) -> Withheld | None:
        """Why a node that is published cannot show its text."""
        if node.privacy.takedown:
            return "withdrawn"
        if node.kind in EVIDENCE_KINDS:
            if node.owner in self.confidential or node.part_of in self.confidential:
                return "confidential"
            level = self.level(node.part_of, node.owner)
            return None if level == "full" or (cited and level == "cited") else "undisclosed"
        if node.owner in self.confidential and node.owner not in self.released:
            return "confidential"
        undisclosed = node.source and not _is_publication(node) and self.level(node.id) == "none"
        return "undisclosed" if undisclosed else None

    def _propagate_privacy(self, distillates: list[Node]) -> None:
        sources = {d.id: [self._nodes[name] for name in d.related("distils")] for d in distillates}
        for distillate in distillates:
            if distillate.privacy.confidential and not distillate.privacy.unreadable:
                stored = (s.id for s in sources[distillate.id] if not _is_publication(s))
                self.confidential.update(stored)
        for distillate in distillates:
            for source in sources[distillate.id]:
                if source.privacy.unreadable:
                    self.released.discard(distillate.id)  # it may have been restricted as well
                elif not self.hidden.isdisjoint((source.id, *source.related("may-mean"))):
                    self.hidden.add(distillate.id)
                # A source that is absent may be one that is kept out of the repository.
                if source.id in self.confidential or source.kind == "missing":
                    self.confidential.add(distillate.id)

    def _withhold_terms(self, terms: Iterable[Node]) -> list[Node]:
        """Withhold the glossary entries that are anchored in a private text, and return them."""
        closed = []
        for term in terms if self.hidden or self.confidential else ():
            notes = {target.partition("#^")[0] for target in anchors_in(term.prose)}
            if term.id not in self.hidden and not notes.isdisjoint(self.hidden):
                self.hidden.add(term.id)
            elif (notes & self.confidential) - self.released and term.id not in self.released:
                self.confidential.add(term.id)
            else:
                continue
            closed.append(term)
        return closed

    def _hide_topics(self, graph: Graph) -> None:
        """Hide topic maps that list only hidden notes, since they would reveal their subject."""
        for topic in graph.of_kind("topic"):
            members = {note.id for note, _ in graph.incoming(topic.id)}
            text = pieces(topic.whole_prose)
            listed = {link.target.partition("#")[0] for link in text if isinstance(link, Link)}
            if members and members | listed - {"", HOME_PAGE, topic.id} <= self.hidden:
                self.hidden.add(topic.id)

    def _named(self, name: str, setting: str) -> str:
        """The ID of the note that a setting names. A typo must not leave the default in force."""
        node = self._nodes.get(vault_id(name))
        if node and _may_be_named(node, setting, self._nodes):
            return node.id
        fitting = [note.id for note in self.notes if _may_be_named(note, setting, self._nodes)]
        near = nearest(vault_id(name), fitting)
        wanted = "distillate" if setting == "release" else "source or a publication's distillate"
        # A wrong guess would publish more of another source, so suggest only the same file name.
        same = near and near.rpartition("/")[2] == vault_id(name).rpartition("/")[2]
        advice = f" Did you mean {near}?" if same else " Write its path from the vault's root."
        raise AnchorpressError(
            f"The setting `{setting}` names {name}, which is not a {wanted}.{advice}"
        )


def _admits(note: Node, audience: str | None) -> bool:
    privacy = note.privacy
    return not privacy.unreadable and (privacy.audiences is None or audience in privacy.audiences)


def _is_publication(node: Node) -> bool:
    return node.source is not None and node.source.type == "publication"


def _may_be_named(node: Node, setting: str, nodes: Mapping[str, Node]) -> bool:
    if setting == "release":
        return node.kind in ("distillate", "term") or bool(node.related("distils"))
    of_publication = any(_is_publication(nodes[name]) for name in node.related("distils"))
    return node.kind == "source" or of_publication or node.privacy.unreadable
