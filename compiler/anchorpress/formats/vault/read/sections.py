"""Divide a note at its section headings."""

from msgspec.structs import replace

from anchorpress.model.fragments import MAIN_TEXT, NOT_ON_PAGE, heading_words
from anchorpress.model.nodes import Section
from anchorpress.model.prose import Block, Prose, inline_text
from anchorpress.project.link_headings import Heading

ROLES = {
    "core statements": "statements",
    "statement": "statement",
    "support": "support",
    "terms": "terms",
    "open questions": "open-questions",
    "appraisal": "appraisal",
    "related": "related",
}


def split_sections(body: Prose) -> list[Section]:
    """The format's own headings count at level 2 or 3. Any other heading also starts a section,
    unless it is deeper than the current section's."""
    parts: list[tuple[str, str, list[Block]]] = [("lead", "", [])]
    level = 3
    for block in body:
        if block.kind == "heading":
            title = inline_text(block.inlines).strip()
            role = ROLES.get(title.lower().rstrip(":")) if block.level <= 3 else None
            # A heading that holds a link stays in the text, where disclosure can see the link.
            plain = all(isinstance(piece, str) for piece in block.inlines)
            if role or block.level <= level:
                named = bool(role) or plain
                parts.append((role or "other", title if named else "", [] if named else [block]))
                level = block.level
                continue
        parts[-1][2].append(block)
    return [Section(role, title, tuple(blocks)) for role, title, blocks in parts if blocks]


def as_on_page(
    headings: tuple[Heading, ...], sections: list[Section], *, assertion: bool
) -> tuple[Heading, ...]:
    """A page has no heading over an assertion's statement, over nothing, or among statements."""
    main = {part.title for part in sections if assertion and part.role == "statement"}
    inner = (block for part in sections if part.role != "statements" for block in part.prose)
    shown = {heading_words(block) for block in inner if block.kind == "heading"}
    shown.update(part.title for part in sections if part.title not in main)
    return tuple(
        heading
        if heading.words in shown or not heading.key
        else replace(heading, key=MAIN_TEXT if heading.words in main else NOT_ON_PAGE)
        for heading in headings
    )
