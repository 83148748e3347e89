"""Find the one sentence that holds some words."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from anchorpress.commands.ground.chapter.sentences import (
    NO_FOOTNOTES,
    Chapter,
    Sentence,
    reader_words,
)
from anchorpress.commands.ground.request import PLAIN_QUOTES
from anchorpress.model.prose import inline_text, plain_text, typed_text, walk
from anchorpress.parsing.markdown.parser import parse_markdown
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.printing import counted

_LISTED, _NEAREST = 20, 3
_FEWEST_WHOLE = 2  # words before one that is cut short


class Found(NamedTuple):
    sentence: Sentence
    parts: list[int]  # those that the words touch


def find_sentence(chapter: Chapter, typed: str) -> Found:
    if not (words := reader_words(typed)):
        raise AnchorpressError("--sentence has no word. Give some words of one sentence.")
    # They may have been copied from the file, with its Markdown.
    copied = reader_words(plain_text(parse_markdown(typed, markers=True).prose))
    found = _holding(chapter, words) or _holding(chapter, copied) or _cut_short(chapter, words)
    # A sentence may be part of a longer one. Typed whole and with its full stop, it is meant.
    whole = [each for each in found if _is_whole(typed, each.sentence)]
    if len(found) == 1 or len(whole) == 1:
        return (whole or found)[0]
    if not found:
        raise AnchorpressError(_why_none(chapter, typed, words))
    advice = "Give more words of the one that you mean."
    if len({each.sentence.text for each in found}) == 1:
        advice = "Since they are the same, leave out --chapter and paste the footnote yourself."
    heading = f"{counted(len(found), 'sentence')} of {chapter.note.path} hold “{typed}”. {advice}"
    raise AnchorpressError(_listing(heading, chapter, [each.sentence for each in found]))


def _holding(chapter: Chapter, words: list[str]) -> list[Found]:
    found = (Found(each, _parts_with(each, words)) for each in chapter.sentences if words)
    return [each for each in found if each.parts]


def _cut_short(chapter: Chapter, words: list[str]) -> list[Found]:
    """A program that gives a sentence's first so many characters may end within a word."""
    *whole, last = words
    if len(whole) < _FEWEST_WHOLE or not last.isalpha():
        return []
    own = {word for each in _holding(chapter, whole) for word in reader_words(each.sentence.text)}
    found = (_holding(chapter, [*whole, word]) for word in sorted(own) if word.startswith(last))
    return [each for some in found for each in some]


def _parts_with(sentence: Sentence, words: list[str]) -> list[int]:
    """A link counts as its target's title, or else as the name that was typed."""
    for reading in (inline_text, typed_text):
        parts = (reader_words(reading(part.inlines)) for part in sentence.parts)
        own = [(word, number) for number, part in enumerate(parts) for word in part]
        if (start := _position([word for word, _ in own], words)) is not None:
            return sorted({number for _, number in own[start : start + len(words)]})
    return []


def _position(text: list[str], words: list[str]) -> int | None:
    starts = (n for n, word in enumerate(text) if word == words[0])
    return next((n for n in starts if text[n : n + len(words)] == words), None)


def _is_whole(typed: str, sentence: Sentence) -> bool:
    ours, theirs = (
        text.casefold().translate(PLAIN_QUOTES).split() for text in (typed, sentence.text)
    )
    return ours == theirs and not sentence.text[-1].isalnum()


def _why_none(chapter: Chapter, typed: str, words: list[str]) -> str:
    path = chapter.note.path
    closed = [(b.line, b.inlines) for b in chapter.blocks if b.kind in NO_FOOTNOTES]
    closed += [(b.line, b.inlines) for each in chapter.note.footnotes for b in walk(each.prose)]
    for line, inlines in closed:
        if _position(reader_words(inline_text(inlines)), words) is not None:
            return (
                f"No sentence of {path} holds “{typed}”. The words are on line {line}, but a"
                " heading, code or a note takes no footnote."
            )
    nearest = _nearest(chapter.sentences, set(words))
    heading = f"No sentence of {path} holds “{typed}”."
    running = [word for each in chapter.sentences for word in reader_words(each.text)]
    if _position(running, words) is not None:
        heading += " The words run over several sentences or cells, and a footnote covers one."
    return _listing(f"{heading} The nearest:", chapter, nearest) if nearest else heading


def _nearest(sentences: Iterable[Sentence], words: set[str]) -> list[Sentence]:
    shared = [(sum(map(len, words.intersection(reader_words(s.text)))), s) for s in sentences]
    return [s for size, s in sorted(shared, key=lambda pair: -pair[0])[:_NEAREST] if size]


def _listing(heading: str, chapter: Chapter, sentences: Sequence[Sentence]) -> str:
    lines = [f"  {chapter.note.path}:{chapter.line_of(s)}: {s.text}" for s in sentences[:_LISTED]]
    more = [f"  and {len(sentences) - _LISTED:,} more"] if sentences[_LISTED:] else []
    return "\n".join([heading, *lines, *more])
