"""Name, add and remove the definition of a footnote, in the chapter's own manner."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice

from anchorpress.commands.editing.body import reading
from anchorpress.commands.editing.lines import TRIES, inserted, is_blank, without_line
from anchorpress.commands.editing.text import UneditableError
from anchorpress.commands.ground.chapter.sentences import MARKER, Chapter
from anchorpress.commands.writing.names import free_name, slug
from anchorpress.model.prose import walk
from anchorpress.parsing.markdown.parser import parse_markdown

_NUMBERED = re.compile(r"([^\W\d]{0,8}[-_:]?)([0-9]{1,6})")
_BARE = re.compile(r"(?i)\[\^\S+\]:\s*(Grounded in(?:\[\[[^\[\]]+\]\]|and|[\s:,;.])+)")
_LONGEST = 50  # lines of one definition


def definition(label: str, assertion: str) -> str:
    return f"[^{label}]: Grounded in [[{assertion}]]."


def as_typed(chapter: Chapter, label: str) -> str:
    """The first line of a definition."""
    return chapter.lines[chapter.footnotes[label.casefold()].line - 1].strip()


def own_spelling(chapter: Chapter, label: str) -> str:
    typed = MARKER.findall(chapter.text)
    return next((own for own in typed if own.casefold() == label.casefold()), label)


def free_label(chapter: Chapter, assertion: str) -> str:
    """The next of a series such as `3` or `fn3`. Where most labels are words, a word."""
    typed = {label.casefold(): label for label in MARKER.findall(chapter.text)}  # in comments too
    numbered = [_NUMBERED.fullmatch(typed.get(label, label)) for label in chapter.footnotes]
    prefix = next(iter(Counter(n and n[1] for n in numbered).most_common(1)), ("", 0))[0]
    if prefix is None:
        word = max(slug(assertion.rpartition("/")[2]).split("-"), key=len)
        return free_name(word, typed.__contains__)
    last = max((n[2] for n in numbered if n and n[1] == prefix), key=int, default="0")
    labels = (f"{prefix}{number:0{len(last)}}" for number in count(int(last) + 1))
    return next(label for label in labels if label.casefold() not in typed)


def with_definition(chapter: Chapter, label: str, assertion: str) -> Chapter:
    own = label.casefold()
    for after, lines in islice(_places(chapter, definition(label, assertion)), TRIES):
        edited = chapter.with_text(inserted(chapter.lines, after, lines))
        if _is_one_more(edited, chapter, own) and edited.cited_by(own) == [assertion]:
            return edited
    raise UneditableError


def is_bare(chapter: Chapter, label: str) -> bool:
    """Whether it is one line, with no word or comment of the author's beside its links."""
    if not (typed := _BARE.fullmatch(as_typed(chapter, label))):
        return False
    first_line = parse_markdown(typed[1], markers=True).prose
    return reading(chapter.footnotes[label].prose) == reading(first_line)


def without_definition(chapter: Chapter, label: str) -> Chapter:
    text = without_line(chapter.lines, chapter.footnotes[label].line - 1)
    if not _is_one_more(chapter, edited := chapter.with_text(text), label):
        raise UneditableError
    return edited


def _places(chapter: Chapter, line: str) -> Iterator[tuple[int, list[str]]]:
    """After the last definition, or else as near the end as an open comment or fence allows."""
    lines, footnotes = chapter.lines, chapter.note.footnotes
    filled = [n + 1 for n, own in enumerate(lines) if own.strip()]

    if footnotes:
        last = footnotes[-1]
        spaced = len(footnotes) > 1 and is_blank(lines[last.line - 2])
        end = max((block.line for block in walk(last.prose)), default=last.line)
        yield from ((n, [""] * spaced + [line]) for n in filled if end <= n < end + _LONGEST)
    yield from ((n, ["", line]) for n in reversed(filled))


def _is_one_more(more: Chapter, fewer: Chapter, label: str) -> bool:
    def rest(chapter: Chapter) -> object:
        others = [(f.label, reading(f.prose)) for f in chapter.note.footnotes if f.label != label]
        return chapter.note.problem, chapter.note.heading, reading(chapter.note.body), others

    return label in more.footnotes and label not in fewer.footnotes and rest(more) == rest(fewer)
