"""Decide which defects have one right answer, and give the edit for it. `check --fix` makes it.

Each function returns None where the author has to choose, or where the defect may only follow from
another.
"""

import re

from anchorpress.formats.vault.check.dead_links import is_dead
from anchorpress.formats.vault.check.rule_context import RuleContext
from anchorpress.formats.vault.link.vault import LinkedNote
from anchorpress.formats.vault.read.footnotes import keyword_of
from anchorpress.formats.vault.read.notes import VaultNote, type_by_place
from anchorpress.model.findings import Edit
from anchorpress.model.prose import Inline, piece_text, pieces
from anchorpress.parsing.markdown.inlines import link_name
from anchorpress.project.linker import Anchor

# The roles of the anchors that stand in the frontmatter, each under the field of that name.
_IN_FIELDS = ("representation", "superseded-by", "grounding", "contested-with", "assertions")
_MARKUP = re.compile(r"[][|*_`$<>\\~=%^&{}]")


def is_editable(note: VaultNote) -> bool:
    """It is no source, lies in its own folder, and can be read to its end."""
    hides_text = any(i.kind in ("unclosed-comment", "merge-conflict") for i in note.text_issues)
    misplaced = note.type != type_by_place(note.path)
    return not (
        note.type == "representation" or note.problem or note.repeated or hides_text or misplaced
    )


def posits_in(note: VaultNote) -> int:
    return len({each.label for each in note.footnotes if keyword_of(each) == "posit"})


def to_mirror(chapter: LinkedNote, cited: Anchor) -> Edit | None:
    is_assertion = not any(cited.note in node.related("may-mean") for node in chapter.nodes)
    if cited.note and cited.state == "resolved" and is_assertion and is_editable(chapter.note):
        return Edit("add-link", chapter.note.path, "assertions", new=cited.note)
    return None


def from_mirror(chapter: LinkedNote, listed: Anchor) -> Edit | None:
    """Beside a faulty footnote, the entry may be the only trace of what that was meant to cite."""
    if not _has_sound_footnotes(chapter):
        return None
    if any(listed.note == cited.note for cited in chapter.in_role("footnote")):
        return None
    name = link_name(listed.address).lower()
    words = (piece for each in chapter.note.footnotes for piece in pieces(each.prose))
    if any(name in piece_text(piece).lower() for piece in words if _is_broken_link(piece)):
        return None
    return Edit("remove-link", chapter.note.path, "assertions", old=listed.address)


def _is_broken_link(piece: Inline) -> bool:
    """It has lost some of its brackets, or all."""
    return isinstance(piece, str) and any(sign in piece for sign in "[]/-")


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
    """To the first map of its topics whose readers may all see it."""
    note = orphan.note
    if not is_editable(note) or any(copy.path == note.path for copy in context.files.copies):
        return None
    for topic_map in map(context.lookup, orphan.nodes[0].related("in-topic")):
        if topic_map and is_editable(topic_map.note) and _may_name(topic_map, orphan, context):
            return Edit("enter", topic_map.note.path, new=note.id)
    return None


def for_alias(
    chapter: LinkedNote, anchor: Anchor, assertion: LinkedNote, context: RuleContext
) -> Edit | None:
    """The title takes the alias's place, unless it is private or would be read as markup."""
    if not is_editable(chapter.note):
        return None
    title = " ".join((assertion.note.heading or "").split())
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


def for_dead_link(linked: LinkedNote, anchor: Anchor, context: RuleContext) -> Edit | None:
    target = context.lookup(anchor.note)
    if target and anchor.block and anchor.state == "no-block":
        ids = [name for name, _ in target.note.block_ids if name.lower() == anchor.block.lower()]
        if len(ids) == 1 and anchor.target not in context.withdrawn:
            path = in_own_case(anchor).removesuffix(anchor.block)
            return respelling(linked, anchor, path + ids[0])
    return from_mirror(linked, anchor) if anchor.role == "assertions" and is_dead(anchor) else None


def for_dead_reference(linked: LinkedNote, key: str, context: RuleContext) -> Edit | None:
    library = context.files.library
    ids = [name for name in library.records if name.lower() == key.lower()]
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
