"""Read a project's title and opening paragraphs from a file such as its README."""

from itertools import takewhile

from msgspec import Struct

from anchorpress.model.headings import take_title
from anchorpress.model.nodes import OPEN
from anchorpress.model.prose import Link, Prose, inline_text, plain_text
from anchorpress.parsing.comments.strip import strip_comments
from anchorpress.parsing.frontmatter import has_frontmatter, split_document
from anchorpress.parsing.markdown.parser import parse_markdown
from anchorpress.project.folder import Folder, UnreadableError
from anchorpress.project.privacy_keys import privacy_from
from anchorpress.project.raw_text import misplaced_keys
from anchorpress.support.limits import LimitError


class Intro(Struct, frozen=True):
    path: str | None = None
    title: str | None = None
    prose: Prose = ()


def read_intro(folder: Folder, names: tuple[str, ...]) -> Intro:
    for path in filter(folder.__contains__, names):
        try:
            intro = _intro(path, folder.text(path))
        except UnreadableError:
            continue
        except LimitError as error:
            raise error.at(path) from None
        if intro:
            return intro
    return Intro()


def _intro(path: str, text: str) -> Intro | None:
    document = split_document(text)
    unclear = has_frontmatter(text.lstrip()) and document.problem
    if unclear or privacy_from(document.fields) != OPEN or misplaced_keys(document, source=False):
        return None
    parsed = parse_markdown(strip_comments(document.body), document.body_line)
    heading, rest = take_title(parsed.prose)
    words = tuple(piece for piece in heading.inlines if not isinstance(piece, Link))
    title = inline_text(words).strip() or None
    opening = takewhile(lambda block: block.kind != "heading", rest)
    prose = tuple(b for b in opening if b.kind == "paragraph" and plain_text((b,)))
    return Intro(path, title, prose) if title or prose else None
