"""Collect what redaction needs to know: which notes and blocks are hidden or withdrawn."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Set
from dataclasses import dataclass, field
from functools import cached_property

from anchorpress.disclose.link_targets import ShownTarget
from anchorpress.disclose.pictures import Pictures
from anchorpress.disclose.selection import Selection
from anchorpress.disclose.visibility import Policy
from anchorpress.support.suggestions import NearNames

NAME_SETS = ("published", "anchored", "hidden_names", "published_names", "terms", "retitled")


@dataclass(frozen=True, kw_only=True)
class RedactionContext:
    """It compares equal whatever its `NAME_SETS` hold, since `serve` follows those name by name."""

    published: Container[str] = field(compare=False)
    # What a published statement or sentence rests on directly.
    anchored: Container[str] = field(compare=False)
    hidden: Mapping[str, str | None]  # the notes that this audience may not see, with their titles
    confidential: Set[str]  # notes
    released: Set[str]  # distillates and glossary entries
    # Each way of linking to a note that is not published, in lower case, and whether there is any.
    hidden_names: Container[str] = field(compare=False)
    has_hidden_names: bool
    published_names: Container[str] = field(compare=False)  # empty unless a note is `hidden`
    # The glossary entries that a selection leaves out, though anyone may see them.
    terms: Container[str] = field(compare=False)
    pictures: Pictures
    withdrawn: Set[str]
    withdrawn_blocks: Mapping[str, Set[str | None]]  # block IDs by note
    withdrawn_footnotes: Mapping[str, Set[tuple[int, str]]]  # by note, each block's line and kind
    withdrawn_headings: Mapping[str, Set[str]]  # by note
    withdrawn_titles: Mapping[str, str]  # of assertions and chapters
    # The notes whose published title may not be their own.
    retitled: Container[str] = field(compare=False)
    # Known only once the nodes are built. Until then, no link shows what it would take from here.
    targets: Mapping[str, ShownTarget] = field(default_factory=dict)

    def hides(self, name: str) -> bool:
        """Whether a link target, in lower case, names or may name an unpublished note."""
        if name in self.hidden_names:
            return True
        return bool(self._near_hidden.find(name)) and name not in self.published_names

    @cached_property
    def _near_hidden(self) -> NearNames:
        names = ((note.rpartition("/")[2], title) for note, title in self.hidden.items())
        return NearNames({name: name for both in names for name in both if name})


def redaction_context(policy: Policy, selection: Selection, pictures: Pictures) -> RedactionContext:
    published = selection.published
    blocks: dict[str, set[str | None]] = defaultdict(set)
    headings: dict[str, set[str]] = defaultdict(set)
    titles = {}
    for node in policy.withdrawn:
        if node.kind == "passage":
            blocks[node.owner].add(node.id.rpartition("#^")[2])
            if node.text and node.prose and node.prose[0].kind == "heading":
                headings[node.owner].add(node.text)
        elif node.kind in ("assertion", "chapter") and node.title:
            titles[node.id] = node.title
    absent = [note for note in policy.notes if note.id not in published]
    terms = {n.id for n in absent if n.kind == "term" and not policy.is_private(n)}
    hidden = {note.id: note.title for note in absent if note.id in policy.hidden}
    hidden_names = {name for n in absent if n.id not in terms for name in _endings(n.id)}
    whole = (name for name in published if "#" not in name) if hidden else ()
    return RedactionContext(
        published=published,
        anchored=selection.evidence,
        hidden=hidden,
        confidential=policy.confidential,
        released=policy.released,
        hidden_names=hidden_names,
        has_hidden_names=bool(hidden_names),
        published_names={name for note in whole for name in _endings(note)},
        terms=terms,
        pictures=pictures,
        withdrawn={node.id for node in policy.withdrawn},
        withdrawn_blocks=dict(blocks),
        withdrawn_footnotes={
            note: {(block.line, block.kind) for block in footnotes}
            for note, footnotes in policy.withdrawn_footnotes.items()
        },
        withdrawn_headings=dict(headings),
        withdrawn_titles=titles,
        retitled=_retitled(policy) | {*headings},
    )


def _retitled(policy: Policy) -> set[str]:
    linking = {
        note.id
        for note in policy.notes
        if note.named or "[[" in (title := note.title or "") or "://" in title
    }
    doubtful = (note for note in policy.notes if note.source or note.privacy.takedown)
    withheld = {note.id for note in doubtful if policy.withheld(note, cited=False)}
    return linking | withheld | (policy.confidential - policy.released)


def _endings(path: str) -> Iterator[str]:
    path = path.lower()
    while path:
        yield path
        path = path.partition("/")[2]
