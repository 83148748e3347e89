"""Find copies of a private note that would be published although the original is not."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from anchorpress.checks.rule import Defect
from anchorpress.disclose.visibility import Policy
from anchorpress.model.nodes import NOBODY, Node, Privacy
from anchorpress.parsing.frontmatter import Document, split_document
from anchorpress.project.conflict_copies import original_of
from anchorpress.project.folder import UnreadableError
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.project.privacy_keys import privacy_from
from anchorpress.support.patterns import regex

_SEPARATOR = regex(r"[ ._(-]")
_ARCHIVE = regex(r"/_?(?:archive?d?|old|alt|backups?|copies|trash)/", re.IGNORECASE)
_PHRASE = 4  # words
_ALIKE = 0.5  # the share of its phrases that a copy still has in common


def find_public_copies(project: LoadedProject, policy: Policy) -> Iterator[Defect]:
    notes = {note.path: note for note in policy.notes if note.path and note.line == 1}
    scope = project.scope
    in_scope = notes if scope is None else {p: n for p, n in notes.items() if n.id in scope}
    withdrawn = defaultdict(list)
    for node in policy.withdrawn:
        withdrawn[node.owner].append(node.id.removeprefix(node.owner))
    limited = {*withdrawn, *policy.confidential, *project.graph.index.limited}
    private = [
        n
        for n in notes.values()
        if n.id in limited
        if _privacy(n, policy) != Privacy() or n.id in withdrawn
    ]
    phrases = cache(lambda path: _phrases(_document(path, project).body))

    def shows_more(copy: Node, original: Node) -> bool:
        privacy = _privacy(copy, policy)
        parts = (project.graph.nodes.get(copy.id + part) for part in withdrawn.get(original.id, ()))
        shown_again = privacy.audiences != NOBODY and any(
            t and not t.privacy.takedown for t in parts
        )
        return shown_again or not _is_as_strict(privacy, _privacy(original, policy))

    for copy, original in _lookalikes(list(in_scope.values()), private, project, policy):
        named_so = original.path == original_of(copy.path or "")
        if shows_more(copy, original) and (
            named_so or _are_alike(phrases(copy.path), phrases(original.path))
        ):
            message = f"This looks like a copy of {original.path}, which is more private."
            yield Defect(copy.path, 1, message, None, (original.id,))
    for path in project.folder.paths:
        unread = path.endswith(".md") and path not in notes
        note = in_scope.get(original_of(path)) if unread else None
        if note and not _is_as_strict(
            _privacy(note, policy), privacy_from(_document(path, project).fields)
        ):
            message = f"Its copy {path}, which is not read, is more private."
            yield Defect(note.path, 1, message, None, (path,))


def _lookalikes(
    notes: list[Node], private: list[Node], project: LoadedProject, policy: Policy
) -> Iterator[tuple[Node, Node]]:
    """Pair each note with the private notes that its name suggests it is a copy of.

    `note 2` counts as a copy of `note`, whatever its text. Weaker matches count only if the texts
    are similar too: `note` and `note 2`, `note 2` and `note 3`, `note-old` and `note`.
    """
    families, by_name = defaultdict(list), defaultdict(list)
    for note in private:
        families[original_of(note.path or "")].append(note)
        # A source that is only withdrawn may have a legitimate successor with a similar name.
        if not note.source or note.privacy.audiences is not None or note.id in policy.confidential:
            by_name[note.kind, _name(note)].append(note)
    for note in notes if private else ():
        others = list(families.get(original_of(note.path or ""), ()))
        if note.source is None or _is_shown_by_default(note, project, policy):
            others += (n for part in _name_parts(note) for n in by_name.get((note.kind, part), ()))
        yield from ((note, n) for n in {n.id: n for n in others if n is not note}.values())


def _name_parts(note: Node) -> Iterator[str]:
    """Possible names of its original: without a prefix or a suffix, or in another folder."""
    name = _name(note)
    for mark in _SEPARATOR.finditer(name):
        yield from (name[: mark.start()], name[mark.end() :])
    if _ARCHIVE.search(note.id):
        yield name


def _is_shown_by_default(source: Node, project: LoadedProject, policy: Policy) -> bool:
    """Whether some of its text would be published although `disclose` does not list it."""
    if policy.has_own_level(source.id):
        return False
    cited = any(project.graph.above(part.id) for part in project.graph.parts(source.id))
    return policy.level(source.id) == "full" or (policy.level(source.id) == "cited" and cited)


def _privacy(note: Node, policy: Policy) -> Privacy:
    audiences = (
        NOBODY if note.privacy.unreadable or note.privacy.takedown else note.privacy.audiences
    )
    return Privacy(confidential=note.id in policy.confidential, audiences=audiences)


def _is_as_strict(privacy: Privacy, other: Privacy) -> bool:
    """Whether `privacy` withholds everything that `other` does."""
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
