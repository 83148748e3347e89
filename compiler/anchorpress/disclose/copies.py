"""Find files that are named as copies of a private note, and would be published in its place."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from anchorpress.checks.rule import Defect
from anchorpress.disclose.policy import Policy
from anchorpress.model.nodes import NOBODY, Node, Privacy
from anchorpress.parsing.frontmatter import Document, split_document
from anchorpress.project.conflict_copies import original_of
from anchorpress.project.folder import UnreadableError
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.project.privacy_keys import privacy_from
from anchorpress.project.settings import vault_id

_SEPARATOR = re.compile(r"[ ._(-]")
_ARCHIVE = re.compile(r"/_?(?:archive?d?|old|alt|backups?|copies|trash)/", re.IGNORECASE)
_PHRASE = 4  # words
_ALIKE = 0.5  # the share of its phrases that a copy still has in common


def find_public_copies(project: LoadedProject, policy: Policy) -> Iterator[Defect]:
    notes = {note.path: note for note in policy.notes if note.path and note.line == 1}
    in_scope = {
        path: n for path, n in notes.items() if project.scope is None or n.id in project.scope
    }
    withdrawn = defaultdict(list)
    for node in policy.withdrawn:
        withdrawn[node.owner].append(node.id.removeprefix(node.owner))
    private = [n for n in notes.values() if _privacy(n, policy) != Privacy() or n.id in withdrawn]
    phrases = cache(lambda path: _phrases(_document(path, project).body))

    def shows_more(copy: Node, original: Node) -> bool:
        privacy = _privacy(copy, policy)
        twins = (project.graph.nodes.get(copy.id + part) for part in withdrawn.get(original.id, ()))
        shown_again = privacy.audiences != NOBODY and any(
            t and not t.privacy.takedown for t in twins
        )
        return shown_again or not _covers(privacy, _privacy(original, policy))

    for copy, original in _lookalikes(list(in_scope.values()), private, project, policy):
        named_so = original.path == original_of(copy.path or "")
        if shows_more(copy, original) and (
            named_so or _are_alike(phrases(copy.path), phrases(original.path))
        ):
            message = f"This looks like a copy of {original.path}, which withholds more."
            yield Defect(copy.path, 1, message, None, (original.id,))
    for path in project.folder.paths:
        unread = path.endswith(".md") and path not in notes
        note = in_scope.get(original_of(path)) if unread else None
        if note and not _covers(
            _privacy(note, policy), privacy_from(_document(path, project).fields)
        ):
            message = f"Its copy {path}, which is not read, withholds more."
            yield Defect(note.path, 1, message, None, (path,))


def _lookalikes(
    notes: list[Node], private: list[Node], project: LoadedProject, policy: Policy
) -> Iterator[tuple[Node, Node]]:
    """Each note with the private ones that, by their names, it may be a copy of.

    `note 2` is taken for a copy of `note`, whatever it says. Where the names say less, the words
    must be alike too: `note` beside `note 2`, `note 2` beside `note 3`, `note-old` beside `note`.
    """
    families, by_name = defaultdict(list), defaultdict(list)
    for note in private:
        families[original_of(note.path or "")].append(note)
        # A source that is withdrawn, and no more than that, may have a successor.
        if not note.source or note.privacy.audiences is not None or note.id in policy.confidential:
            by_name[note.kind, _name(note)].append(note)
    for note in notes if private else ():
        others = list(families.get(original_of(note.path or ""), ()))
        if note.source is None or _is_shown_unasked(note, project, policy):
            others += (n for part in _name_parts(note) for n in by_name.get((note.kind, part), ()))
        yield from ((note, n) for n in {n.id: n for n in others if n is not note}.values())


def _name_parts(note: Node) -> Iterator[str]:
    """What its original may be called, had something been added to that name or to its folder."""
    name = _name(note)
    for mark in _SEPARATOR.finditer(name):
        yield from (name[: mark.start()], name[mark.end() :])
    if _ARCHIVE.search(note.id):
        yield name


def _is_shown_unasked(source: Node, project: LoadedProject, policy: Policy) -> bool:
    """Whether some of its text would go out, though the settings do not name it."""
    if source.id in map(vault_id, project.settings.disclose):
        return False
    cited = any(project.graph.above(part.id) for part in project.graph.parts(source.id))
    return policy.level(source.id) == "full" or (policy.level(source.id) == "cited" and cited)


def _privacy(note: Node, policy: Policy) -> Privacy:
    audiences = (
        NOBODY if note.privacy.unreadable or note.privacy.takedown else note.privacy.audiences
    )
    return Privacy(confidential=note.id in policy.confidential, audiences=audiences)


def _covers(privacy: Privacy, other: Privacy) -> bool:
    """Whether one guard withholds all that another does."""
    if privacy.audiences == NOBODY:
        return True
    narrow = other.audiences is None or (
        privacy.audiences is not None and privacy.audiences <= other.audiences
    )
    return narrow and (privacy.confidential or not other.confidential)


def _name(note: Node) -> str:
    return note.id.rpartition("/")[2].casefold()


def _are_alike(ours: set[tuple[str, ...]], theirs: set[tuple[str, ...]]) -> bool:
    return len(ours & theirs) > _ALIKE * min(len(ours), len(theirs))


def _phrases(text: str) -> set[tuple[str, ...]]:
    """Links are left out, since notes on one subject share theirs."""
    words = re.findall(r"\w+", re.sub(r"\[\[[^\[\]]*\]\]", "", text).casefold())
    return {tuple(words[start : start + _PHRASE]) for start in range(len(words) - _PHRASE + 1)}


def _document(path: str, project: LoadedProject) -> Document:
    try:
        return split_document(project.folder.text(path) if path in project.folder else "")
    except UnreadableError:
        return split_document("")
