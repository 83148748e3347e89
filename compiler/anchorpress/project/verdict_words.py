"""Find the verdict in a reviewer's answer."""

from anchorpress.model.verdicts import VERDICT_WORDS, VerdictWord
from anchorpress.support.patterns import regex

_LONGEST_VERDICT_LINE = 200
_MARKS = r"\s*_`\"'“”‘’"
_DECORATION = regex(rf"^[#>{_MARKS}]*(?:verdict[\s*_]*:)?[{_MARKS}]*|[.{_MARKS}]*$")
_BETWEEN_WORDS = regex(r"(?<=\w)[\s_-]+(?=\w)")
_OPENING_FENCE = regex(r"\A(?:`{3,}|~{3,})[a-z]*\s*\n")
_WORDS: dict[str, VerdictWord] = {word: word for word in VERDICT_WORDS}


def parse_verdict(answer: str) -> VerdictWord | None:
    """The verdict on the first line, ignoring markup. None if that has more, or lines disagree."""
    if answer in _WORDS:
        return _WORDS[answer]
    lines = _OPENING_FENCE.sub("", answer.strip()).split("\n")
    first, *others = map(_verdict_line, lines)
    # What looks like the name of a fence's language may be a verdict too.
    others.append(_verdict_line(answer.strip().partition("\n")[0]))
    return first if all(other in (None, first) for other in others) else None


def _verdict_line(line: str) -> VerdictWord | None:
    if len(line) > _LONGEST_VERDICT_LINE:
        return None
    return _WORDS.get(_BETWEEN_WORDS.sub(" ", _DECORATION.sub("", line.lower())))
