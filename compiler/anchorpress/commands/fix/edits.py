"""Make the edits that rules ask for in one note's bytes, and say what each one does."""

from collections.abc import Sequence
from itertools import groupby
from typing import get_args

from anchorpress.commands.editing.body_links import with_addresses, with_aliases
from anchorpress.commands.editing.frontmatter import with_empty_field, with_scalar
from anchorpress.commands.editing.link_lists import (
    with_link,
    with_link_replaced,
    with_quoted_links,
    without_link,
)
from anchorpress.commands.editing.topic_maps import with_entries
from anchorpress.formats.vault.check.frontmatter import SINGLE_LINKS
from anchorpress.model.findings import Edit, EditKind

_WORDS: dict[EditKind, str] = {
    "alias": "give the link to {old} the assertion's title",
    "quote": "put each link in `{field}` in quotes",
    "add-empty": "add `{field}`",
    "set": "write `{field}: {new}`",
    "add-link": "add [[{new}]] to `{field}`",
    "remove-link": "remove [[{old}]] from `{field}`",
    "retarget": "write [[{new}]] for [[{old}]]",
    "enter": "list [[{new}]]",
}


def described(edit: Edit) -> str:
    """Without a title, which may be private."""
    if edit.kind == "alias" and not edit.new:
        return f"remove the alias of the link to {edit.old}"
    return _WORDS[edit.kind].format(field=edit.field, old=edit.old, new=edit.new)


def with_edits(content: bytes, edits: Sequence[Edit]) -> bytes:
    """Edits of one kind to the body are made at once, since each reading of it takes time."""
    ordered = sorted(edits, key=lambda edit: (get_args(EditKind).index(edit.kind), edit.field))
    for (kind, field), group in groupby(ordered, lambda edit: (edit.kind, edit.field)):
        if kind == "alias":
            content = with_aliases(content, {(edit.line, edit.old): edit.new for edit in group})
        elif kind == "enter":
            content = with_entries(content, [edit.new for edit in group])
        elif not field:
            content = with_addresses(content, {edit.old: edit.new for edit in group})
        else:
            for edit in group:
                content = _in_field(content, edit)
    return content


def _in_field(content: bytes, edit: Edit) -> bytes:
    match edit.kind:
        case "quote":
            return with_quoted_links(content, edit.field, is_list=edit.field not in SINGLE_LINKS)
        case "add-empty":
            return with_empty_field(content, edit.field, edit.new)
        case "add-link":
            return with_link(content, edit.field, edit.new)
        case "remove-link":
            return without_link(content, edit.field, edit.old)
        case "retarget":
            return with_link_replaced(content, edit.field, edit.old, edit.new)
    return with_scalar(content, edit.field, edit.new)
