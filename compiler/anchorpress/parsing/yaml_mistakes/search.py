"""Find the line that keeps YAML from being read, and say how to mend it.

A parser gives up where the text stops making sense, which may be well after the mistake. The faulty
line is the first from which no part of the text can be read. Each correction is tried before it is
offered.
"""

from collections.abc import Container, Sequence
from itertools import islice

from anchorpress.parsing.problems import Problem
from anchorpress.parsing.yaml_mistakes.indentation import mend_indentation
from anchorpress.parsing.yaml_mistakes.lines import (
    Mend,
    indent_of,
    is_content,
    is_valid,
    parts_of,
    stands_alone,
)
from anchorpress.parsing.yaml_mistakes.punctuation import (
    mend_bare_line,
    mend_invisible,
    mend_punctuation,
)
from anchorpress.parsing.yaml_mistakes.values import mend_value
from anchorpress.support.patterns import regex

# Each trial reads the text again, so these bound the time that a large file takes.
_MOST_TRIALS = 20
_MOST_CHARACTERS = 200_000

_EMPTY = ("[]", "{}", '""', "''", "null")
_UNKNOWN = Mend(
    "The line cannot be read as `key: value`, or as an item of a list.",
    "Write it as one of the two, with any text in quotes. A remark starts with `# `.",
)
_MARKS = {
    regex(r"<{7} |={7}$|>{7} "): Mend(
        "The line is a mark of a merge conflict.", "Keep one version, and delete the marks."
    ),
    regex(r"(?:---|\.\.\.)\s*$"): Mend(
        "The line ends the YAML, and what follows would not be read.", "Delete it."
    ),
    regex(r"\s*(?://|%%|<!--|;)"): Mend(
        "A remark in YAML starts with `# `, and with no other sign.", "Put `# ` before it."
    ),
}


def find_mistake(text: str, position: int, first_line: int, outer_keys: Container[str]) -> Problem:
    lines = text.split("\n")
    stop = min(text.count("\n", 0, position), text.rstrip().count("\n"))
    if position > _MOST_CHARACTERS:
        return (mend_line(lines[stop], outer_keys) or _UNKNOWN).at(first_line + stop)
    index, mend = _search(lines, stop, outer_keys)
    return mend.at(first_line + index)


def mend_line(line: str, outer_keys: Container[str] = ()) -> Mend | None:
    """What can be told from the line alone. The correction also mends a second mistake in it."""
    if mend := mend_punctuation(line):
        return _with_value_mended(mend, outer_keys)
    return None if is_valid(line) else mend_value(line, outer_keys)


def _with_value_mended(mend: Mend, outer_keys: Container[str]) -> Mend:
    if is_valid(mend.correction):
        return mend
    second = mend_value(mend.correction, outer_keys)
    return mend._replace(correction=second.correction if second else "")


def _search(lines: Sequence[str], stop: int, outer_keys: Container[str]) -> tuple[int, Mend]:
    for index in range(stop + 1):
        if mend := mend_invisible(lines[index]):
            return index, mend
    index = _first_unreadable(lines, stop)
    line, previous = lines[index], _previous(lines, index)
    if marked := next((mend for mark, mend in _MARKS.items() if mark.match(line)), None):
        return index, marked
    # A line that lacks its colon or dash is read as text, and the parser trips over the next one.
    if previous is not None and (mend := _mend_before(lines, previous, index, outer_keys)):
        return previous, mend
    if line.lstrip(" ") == line.lstrip() and not stands_alone(line):
        return _mend_content(lines, index, stop, outer_keys)
    if (
        previous is not None
        and _previous(lines, previous) is None
        and not stands_alone(lines[previous])
    ):
        return previous, _UNKNOWN  # as the first line, anything passes for text
    suspects = [index] if previous is None else [index, previous]
    found = mend_indentation(lines, suspects, outer_keys)
    return found or (index, _misplaced(lines, index, previous))


def _first_unreadable(lines: Sequence[str], stop: int) -> int:
    suspects = (n for n in range(stop, -1, -1) if n == stop or not stands_alone(lines[n]))
    return next((n for n in islice(suspects, _MOST_TRIALS) if is_valid(*lines[:n])), stop)


def _previous(lines: Sequence[str], index: int) -> int | None:
    return next((n for n in range(index - 1, -1, -1) if is_content(lines[n])), None)


def _mend_before(
    lines: Sequence[str], previous: int, index: int, outer_keys: Container[str]
) -> Mend | None:
    line = lines[previous]
    if not stands_alone(lines[index]):
        return None
    if not stands_alone(line):
        mend = mend_line(line, outer_keys) or mend_bare_line(line)
    elif (parts := parts_of(line)).value in _EMPTY and parts_of(lines[index]).key not in outer_keys:
        message = f"The `{parts.value}` says that there is nothing here, but more lines follow."
        mend = Mend(message, "Delete it.", parts.lead.rstrip() + parts.comment)
    elif (
        parts.key in outer_keys and parts.value and _has_lines_beneath(lines, previous, outer_keys)
    ):
        message = f"`{parts.key}` has a value on its own line, and also lines beneath it."
        return Mend(message, "Delete the value, or do not indent those lines.")
    else:
        return None
    mended = mend and mend.correction and (*lines[:previous], mend.correction, lines[index])
    return mend if mended and is_valid(*mended) else None


def _has_lines_beneath(lines: Sequence[str], index: int, outer_keys: Container[str]) -> bool:
    """A single one is more likely to have been indented by mistake."""
    beneath = list(islice(filter(is_content, lines[index + 1 :]), 2))
    return len(beneath) == 2 and all(
        indent_of(line) > len(lines[index]) - len(lines[index].lstrip(" -"))
        and parts_of(line).key not in outer_keys
        for line in beneath
    )


def _mend_content(
    lines: Sequence[str], index: int, stop: int, outer_keys: Container[str]
) -> tuple[int, Mend]:
    line, parts = lines[index], parts_of(lines[index])
    following = next(filter(is_content, lines[index + 1 :]), "")
    runs_on = indent_of(following) > len(line) - len(line.lstrip(" -"))
    if runs_on and stop > index and parts.value[:1] in ('"', "'", "[", "{"):
        return _in_long_value(lines, index, stop)
    if mend := mend_line(line, outer_keys):
        return index, mend
    if not parts.lead.strip():
        return index, _bare(lines, index, outer_keys)
    return index, _UNKNOWN


def _in_long_value(lines: Sequence[str], index: int, stop: int) -> tuple[int, Mend]:
    """For a value in quotes or brackets that goes on over several lines."""
    opener = parts_of(lines[index]).value[0]
    depth = indent_of(lines[index])
    ended = any(is_content(ln) and indent_of(ln) <= depth for ln in lines[index + 1 : stop + 1])
    if ended or not any(map(is_content, lines[stop + 1 :])):
        what = "quote" if opener in "\"'" else f"`{opener}`"
        return index, Mend(f"The {what} is not closed.", "Close it where the value ends.")
    if opener in "[{":
        fix = "Put a comma between the items, and each item in quotes."
        return stop, Mend("The list in brackets cannot be read from here on.", fix)
    fix = "Write `>-` after the key, and the text beneath it, indented and without quotes."
    return stop, Mend("The text in quotes has a quotation mark or a backslash of its own.", fix)


def _bare(lines: Sequence[str], index: int, outer_keys: Container[str]) -> Mend:
    """A line with neither key nor dash lacks one of them, or goes on with the text above."""
    line, previous = lines[index], _previous(lines, index)
    above = lines[previous] if previous is not None else ""
    words = parts_of(above).value
    is_key = line.split()[0] in outer_keys if line.strip() else False
    if len(words.split()) > 2 and words[0].isalnum() and not is_key:
        correction = " " * (len(above) - len(above.lstrip(" -")) + 2) + line.strip()
        if is_valid(*lines[:index], correction):
            return Mend(
                "Text that goes on from the line above must be indented.", "Indent it.", correction
            )
    for typed in (line, " " * indent_of(above) + line.strip()):
        mend = mend_bare_line(typed)
        plausible = is_key or not line.strip()[:1].isupper()
        if mend and plausible and is_valid(*lines[:index], mend.correction):
            return mend
    return _UNKNOWN


def _misplaced(lines: Sequence[str], index: int, previous: int | None) -> Mend:
    """For a line that is sound on its own, and fits at no depth."""
    above = parts_of(lines[previous]) if previous is not None else None
    if lines[index].lstrip().startswith("- "):
        fix = "Put it under a key that has nothing after its colon, or remove the dash."
        return Mend("The item belongs to no list.", fix)
    if above and above.value and indent_of(lines[index]) > indent_of(above.lead):
        fix = "If it is part of the text above, put all of that text in quotes."
        return Mend("The line has a colon, and is indented under a value.", fix)
    return _UNKNOWN
