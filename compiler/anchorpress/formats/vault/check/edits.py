"""Decide which defects have one right answer, and give the edit for it. `check --fix` makes it.

Each function returns None where the author has to choose, or where the defect may only follow from
another.
"""

import re
from functools import cached_property

from anchorpress.formats.vault.check.rule_context import RuleContext
from anchorpress.formats.vault.link.vault import LinkedNote
from anchorpress.formats.vault.read.footnotes import keyword_of
from anchorpress.formats.vault.read.notes import VaultNote, type_by_place
from anchorpress.model.findings import Edit
from anchorpress.model.prose import pieces
from anchorpress.parsing.markdown.inlines import link_name
from anchorpress.project.linker import Anchor
from anchorpress.support.patterns import regex

# The roles of the anchors that stand in the frontmatter, each under the field of that name.
_IN_FIELDS = ("representation", "superseded-by", "grounding", "contested-with", "assertions")
_MARKUP = regex(r"[][|*_`$<>\\~^{}]|%%|==|&#?\w+;")


def is_editable(note: VaultNote) -> bool:
    """It is no source, lies in its own folder, and can be read to its end."""
    hides_text = any(i.kind in ("unclosed-comment", "merge-conflict") for i in note.text_issues)
    misplaced = note.type != type_by_place(note.path)
    return not (
        note.type == "representation" or note.problem or note.repeated or hides_text or misplaced
    )


def posits_in(note: VaultNote) -> int:
    return len({each.label for each in note.footnotes if keyword_of(each) == "posit"})


class Mirror:
    """The edits to one chapter's `assertions`."""

    def __init__(self, chapter: LinkedNote) -> None:
        self._chapter, self._note = chapter, chapter.note

    def entry(self, cited: Anchor) -> Edit | None:
        is_assertion = cited.state == "resolved" and cited.note not in self._no_assertions
        if cited.note and is_assertion and is_editable(self._note):
            return Edit("add-link", self._note.path, "assertions", new=cited.note)
        return None

    def removal(self, listed: Anchor) -> Edit | None:
        """Beside a faulty footnote, the entry may be the only trace of what that should cite."""
        if not self._is_sound or listed.note in self._cited:
            return None
        name = re.escape(link_name(listed.address))
        if re.search(rf"(?<![\w-]){name}(?![\w-])", self._unlinked_words, re.IGNORECASE):
            return None
        return Edit("remove-link", self._note.path, "assertions", old=listed.address)

    @cached_property
    def _no_assertions(self) -> set[str]:
        return {name for node in self._chapter.nodes for name in node.related("may-mean")}

    @cached_property
    def _is_sound(self) -> bool:
        return _has_sound_footnotes(self._chapter)

    @cached_property
    def _cited(self) -> set[str | None]:
        return {anchor.note for anchor in self._chapter.in_role("footnote")}

    @cached_property
    def _unlinked_words(self) -> str:
        """Of its citations. A link that has lost its brackets is among them."""
        citations = (each for each in self._note.footnotes if keyword_of(each) == "grounded")
        return " ".join(p for each in citations for p in pieces(each.prose) if isinstance(p, str))


def count_of_posits(chapter: LinkedNote) -> Edit | None:
    note, stated = chapter.note, chapter.note.text_of("posits") or ""
    count = posits_in(note)
    rises = stated.isdecimal() and len(stated) < 10 and int(stated) < count
    # A citation with a dead link is no posit, but a footnote that is absent or unread may be one.
    labels = {each.label for each in note.footnotes if keyword_of(each)}
    in_doubt = len(labels) < len(note.footnotes) or any(
        node.kind == "missing" and node.id.startswith(f"{note.id}/footnote/")
        for node in chapter.nodes
    )
    if is_editable(note) and (rises or not in_doubt):
        return Edit("set", note.path, "posits", new=str(count))
    return None


def _has_sound_footnotes(chapter: LinkedNote) -> bool:
    return (
        is_editable(chapter.note)
        and all(map(keyword_of, chapter.note.footnotes))
        and not any(node.kind == "missing" for node in chapter.nodes)
    )


def for_absent_field(linked: LinkedNote, key: str) -> Edit | None:
    note = linked.note
    if not is_editable(note):
        return None
    if key == "posits":
        return count_of_posits(linked)
    if key == "assertions" and _has_sound_footnotes(linked):
        return Edit("add-empty", note.path, key, new="[]")
    # Under a higher status it is the dates that are missing, and only the author has them.
    if key == "checked" and linked.status == "grounded":
        return Edit("add-empty", note.path, key, new="{}")
    return None


def to_topic_map(orphan: LinkedNote, context: RuleContext) -> Edit | None:
    """To the map of its first topic. A site drops the entry for those who may not see it."""
    note = orphan.note
    if not is_editable(note) or any(copy.path == note.path for copy in context.files.copies):
        return None
    for topic_map in map(context.lookup, orphan.nodes[0].related("in-topic")):
        if topic_map and is_editable(topic_map.note):
            return Edit("enter", topic_map.note.path, new=note.id)
    return None


def for_alias(
    chapter: LinkedNote, anchor: Anchor, assertion: LinkedNote, context: RuleContext
) -> Edit | None:
    """The title takes the alias's place, unless it is private or would be read as markup."""
    if not is_editable(chapter.note):
        return None
    title = (assertion.note.heading or "").replace("\n", " ")
    is_plain = not (_MARKUP.search(title) or assertion.note.heading_links)
    alias = title if is_plain and _may_name(chapter, assertion, context) else ""
    return Edit("alias", chapter.note.path, old=anchor.address, new=alias, line=anchor.line)


def _may_name(note: LinkedNote, named: LinkedNote, context: RuleContext) -> bool:
    own, other = note.nodes[0].privacy, named.nodes[0].privacy
    if other.confidential or other.unreadable or named.note.id in context.withdrawn:
        return False
    if other.audiences is None:
        return True
    return own.audiences is not None and own.audiences <= other.audiences


def for_dead_link(
    linked: LinkedNote, anchor: Anchor, mirror: Mirror, context: RuleContext
) -> Edit | None:
    target = context.lookup(anchor.note)
    if target and anchor.block and anchor.state == "no-block":
        ids = context.block_spellings(target).get(anchor.block.lower(), [])
        if len(ids) == 1 and anchor.target not in context.withdrawn:
            path = in_own_case(anchor).removesuffix(anchor.block)
            return respelling(linked, anchor, path + ids[0])
    return mirror.removal(anchor) if anchor.role == "assertions" else None


def for_dead_reference(linked: LinkedNote, key: str, context: RuleContext) -> Edit | None:
    library = context.files.library
    ids = context.record_spellings.get(key.lower(), [])
    if len(ids) == 1 and library.find(ids[0]) and is_editable(linked.note) and not library.unread:
        return Edit("set", linked.note.path, "reference", new=ids[0])
    return None


def in_own_case(anchor: Anchor) -> str:
    """The address, with each name in its path spelt as the file or the folder is."""
    path, mark, fragment = anchor.address.partition("#")
    names = path.split("/")
    for back, own in enumerate(reversed(anchor.found[0].split("/")[-len(names) :]), 1):
        typed = names[-back]
        if typed.lower() not in (own.lower(), f"{own.lower()}.md"):
            break
        names[-back] = own + ".md" * (typed.lower() != own.lower())
    return "/".join(names) + mark + fragment


def respelling(linked: LinkedNote, anchor: Anchor, address: str) -> Edit | None:
    if anchor.quoted or not is_editable(linked.note):
        return None
    field = anchor.role if anchor.role in _IN_FIELDS else ""
    return Edit("retarget", linked.note.path, field, anchor.address, address)
