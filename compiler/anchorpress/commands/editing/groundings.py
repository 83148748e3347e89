"""Point an assertion at another statement."""

import re

from anchorpress.commands.editing.link_lists import with_link_replaced, without_link
from anchorpress.commands.editing.text import decoded, lines_of
from anchorpress.formats.vault.link.vault import LinkedNote
from anchorpress.model.prose import walk


def with_grounding_moved(content: bytes, assertion: LinkedNote, moves: dict[str, str]) -> bytes:
    """`assertion` is `content` as read. Its links under *Support* follow those in `grounding`."""
    lines = lines_of(decoded(content))
    support = [b for part in assertion.note.sections if part.role == "support" for b in part.prose]
    item_lines = {block.line for block in walk(support)}
    for anchor in assertion.in_role("body"):
        if anchor.target in moves and anchor.line in item_lines:
            link = re.compile(rf"(?<=\[\[){re.escape(anchor.address)}(?=[\]|\\])")
            lines[anchor.line - 1] = moves[anchor.target].join(link.split(lines[anchor.line - 1]))
    content = "".join(lines).encode()
    grounding = {anchor.address: anchor.target for anchor in assertion.in_role("grounding")}
    present = set(grounding.values())
    for address, target in grounding.items():
        if target in moves and moves[target] in present:
            content = without_link(content, "grounding", address)
        elif target in moves:
            content = with_link_replaced(content, "grounding", address, moves[target])
            present.add(moves[target])
    return content
