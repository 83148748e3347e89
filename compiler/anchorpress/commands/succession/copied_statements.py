"""Copy a statement's Markdown, with its styles and links, to stand on another passage."""

import re

from anchorpress.commands.editing.working_copy import State
from anchorpress.formats.vault.link.vault import LinkedNote
from anchorpress.formats.vault.read.notes import parse_note
from anchorpress.formats.vault.read.statements import Statement
from anchorpress.model.prose import Link, inline_text
from anchorpress.parsing.comments.strip import strip_comments
from anchorpress.parsing.frontmatter import split_document

_BULLET = re.compile(r"^\s*(?:(?:[-+*]|[0-9]+[.)])\s+)?")
_LONGEST = 40  # lines


class StatementCopier:
    def __init__(self, state: State, distillate: LinkedNote) -> None:
        self._distillate = distillate
        document = split_document(state.folder.text(distillate.note.path))
        visible = strip_comments(document.body, quotations=True)
        lines = visible.text.split("\n")
        numbers = (document.body_line + n for n in visible.lines or range(len(lines)))
        self._lines = list(zip(numbers, lines, strict=False))

    def copied(self, block_id: str, passage: str) -> str | None:
        """On one line and without its ID. None if it cannot be made to read the same."""
        statement = next(s for s in self._distillate.note.statements if s.id == block_id)
        links = {piece.target for piece in statement.inlines if isinstance(piece, Link)}
        own = next(a for a in self._distillate.in_role("statement") if a.address in links)
        address = own.address
        anchor = re.compile(
            rf"\[\[\s*{re.escape(address)}\s*(?:\|[^\[\]]*)?\]\]"
            rf"|\[[^\[\]]*\]\([^()]*#(?:\^|%5E){own.block}>?\)"
        )
        own_id = re.compile(rf"\s*(?<!#)\^{block_id}\s*$")
        lines = [line for number, line in self._lines if number >= statement.line][:_LONGEST]
        words = [own_id.sub("", _BULLET.sub("", line)).strip() for line in lines]
        for end in range(1, len(words) + 1):
            copy = f"[[{passage}]]".join(anchor.split(" ".join(filter(None, words[:end]))))
            text = f"## Core statements\n\n- {copy} ^{block_id}\n"
            read = parse_note(self._distillate.note.path, text).statements
            if read and _reading(read[0], passage) == _reading(statement, address):
                return copy
        return None


def _reading(statement: Statement, anchor: str) -> object:
    """Its ID, its words, and where its links lead, with None for its anchor."""
    links = [piece for piece in statement.inlines if isinstance(piece, Link)]
    rest = tuple(p for p in statement.inlines if not (isinstance(p, Link) and p.target == anchor))
    targets = [None if link.target == anchor else link.target for link in links]
    return statement.id, inline_text(rest).split(), targets
