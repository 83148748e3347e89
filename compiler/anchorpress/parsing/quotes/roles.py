"""Tell whether quotation marks hold someone's words, a term or a title."""

import re
from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from anchorpress.parsing.quotes import cues
from anchorpress.parsing.quotes.pairing import Enclosed
from anchorpress.parsing.quotes.quoted import Role
from anchorpress.support.patterns import regex

_NEARBY = 80  # in characters
_SAYING_REACH = 5  # in words, as in `described the state of it as "…"`
_WORD = regex(r"[^\W_]+(?:[-'’.][^\W_]+)*|￼+")
_SENTENCE_END = regex(r"(?<=\w{4})[.!?]\s|[;。\n]")
_NUMBER = regex(r"\d[\w.-]*|[ivx]{1,4}|[a-z]")
_BRACKETED = regex(r"\[[^\[\]]*\]")
# With the number of characters that make about one word.
_UNSPACED = (
    (regex("[\u3040-\u309f\u3400-\u9fff\U00020000-\U0003ffff]"), 3),
    (regex("[\u30a0-\u30ff\u0e00-\u109f\u1780-\u17ff]"), 6),
)


class _Setting(NamedTuple):
    """What stands beside a pair of marks, in its sentence and in lower case."""

    before: str
    after: str
    words_before: list[str]
    words_after: list[str]


def roles_of(text: str, enclosed: Sequence[Enclosed]) -> Iterator[Role]:
    end, named = 0, None
    for own in enclosed:
        words = text[slice(*own.inner)]
        setting = _setting(text, end, *own.outer)
        # The cue before a list holds for all of it: the terms "a", "b" and "c".
        is_listed = own.outer[0] - end < 10 and cues.JOINING.issuperset(setting.words_before)
        is_listed = is_listed and not re.search(r"[.:;!?]", text[end : own.outer[0]])
        is_listed = is_listed and not _is_sentence(words)
        named = (named if is_listed else None) or _named_role(text[own.outer[0]], words, setting)
        yield named or _role_by_form(words, setting)
        end = own.outer[1]


def _setting(text: str, limit: int, start: int, end: int) -> _Setting:
    before = _SENTENCE_END.split(text[max(limit, start - _NEARBY) : start])[-1].lower().rstrip()
    after = re.split(r"[.!?;。\n]", text[end : end + _NEARBY])[0].lower().lstrip()
    return _Setting(before, after, _WORD.findall(before), _WORD.findall(after))


def _named_role(mark: str, words: str, setting: _Setting) -> Role | None:
    """The role that the text itself gives them."""
    before, after, words_before, words_after = setting
    endings = {" ".join(words_before[-count:]) for count in (1, 2, 3)}
    is_close = not before.endswith((",", ")"))
    if mark in "《『" or (is_close and not endings.isdisjoint(cues.BEFORE_A_TITLE)):
        return "title"
    # `He called: "Open the gate"` names nothing.
    is_close = is_close and not before.endswith("called:")
    if (
        (is_close and not endings.isdisjoint(cues.BEFORE_A_TERM))
        or not cues.AFTER_A_TERM.isdisjoint(words_after[:1])
        or before.endswith(cues.TERM_BEFORE)
        or after.startswith(cues.TERM_AFTER)
    ):
        return "term"
    may_be_title = words[0].isupper() or words[0].isdigit()
    return "title" if may_be_title and _is_beside_a_work(words, setting) else None


def _is_beside_a_work(words: str, setting: _Setting) -> bool:
    """As in `section 3, "…"` or `the "…" report`, but not `according to the report, "…"`."""
    before, after, words_before, words_after = setting
    if not cues.ARTICLES.isdisjoint(words_before[-1:]):
        return after[:1] not in ",:" and any(map(_is_work, words_after[:1]))
    if before.endswith(":") or _is_sentence(words):
        return False
    if words_before and _NUMBER.fullmatch(words_before[-1]):
        is_said = before.endswith(",") and not cues.SAYING.isdisjoint(words_before[-4:])
        return not is_said and any(map(_is_work, words_before[-2:-1]))
    if before.endswith(",") or not any(map(_is_work, words_before[-1:])):
        return False
    # `The survey reports "…"` has a verb there, and `the reports "…"` a noun.
    return words_before[-1] not in cues.SAYING or not cues.ARTICLES.isdisjoint(words_before[-2:-1])


def _is_work(word: str) -> bool:
    return word in cues.WORKS or word.endswith(cues.WORK_ENDINGS)


def _is_sentence(words: str) -> bool:
    """Capitals count, since "Why Pumps Are Failing" is a title."""
    return not cues.FINITE.isdisjoint(words.split())


def _role_by_form(words: str, setting: _Setting) -> Role:
    length = _length(words)
    if length < 2:
        return "term"
    if _is_title_case(words, setting) and not _is_said(setting, reach=1):
        return "title"
    is_introduced = setting.before.endswith((":", "：")) or _is_said(setting, _SAYING_REACH)
    return "quotation" if length > 2 or is_introduced else "term"


def _length(words: str) -> int:
    """In words, without the quoter's own."""
    words, share = _BRACKETED.sub("", words), 0.0
    for script, per_word in _UNSPACED:
        words, count = script.subn(" ", words)
        share += count / per_word
    return ceil(round(share, 2)) + sum(1 for word in words.split() if _WORD.search(word))


def _is_said(setting: _Setting, reach: int) -> bool:
    before, after, words_before, words_after = setting
    if before.rstrip(":：,，").endswith(cues.SAYING_BEFORE) or after.startswith(cues.SAYING_AFTER):
        return True
    if not cues.ARTICLES.isdisjoint(words_before[-1:]):
        return False  # it says that the "data lake" is full
    follows = reach > 1 and not words_before and not cues.SAYING.isdisjoint(words_after[:3])
    return follows or not cues.SAYING.isdisjoint(words_before[-reach:])


def _is_title_case(words: str, setting: _Setting) -> bool:
    lettered = [word for word in _WORD.findall(words) if word[0].isalpha()]
    major = [word for word in lettered if word not in cues.MINOR]
    if len(major) < 2 or words[0].islower() or words.isupper():
        return False
    is_german = len(cues.GERMAN.intersection(setting.words_before + setting.words_after)) > 1
    # German capitalises its nouns, as in "Mangel an Personal".
    capitalised = lettered if is_german else major
    return all(word.lower() != word for word in capitalised)
