"""Find mistakes in the two `---` lines round a note's frontmatter."""

from collections.abc import Sequence

from anchorpress.parsing.problems import Problem
from anchorpress.support.patterns import regex

ABSENT_FRONTMATTER = Problem(
    1, "The frontmatter is absent.", "Start the file with its fields, between two lines `---`."
)
_FIELD = regex(r"[a-z][\w-]*+ ?[:：]")
_NEAR_FENCE = regex(r"\s*+(?:[-–—‐−]{1,8}|\.\.\.|\+\+\+|___|===|```(?:ya?ml)?)\s*")
_HEADING = regex(r"#{1,6} ")


def opening_mistake(text: str) -> Problem:
    """For a text that does not start with `---`."""
    lines = text.split("\n")
    start = next((n for n, line in enumerate(lines) if line.strip()), 0)
    first, second = lines[start], "".join(lines[start + 1 : start + 2])
    if start and first.strip() == "---":
        message = "The frontmatter must start on the very first line."
        return Problem(start + 1, message, "Delete the blank lines above this one.", "")
    if (_NEAR_FENCE.fullmatch(first) or first.startswith("---")) and _FIELD.match(second):
        message = "The frontmatter must open with three hyphens, alone on their line."
        return Problem(start + 1, message, "Type them again.", "---")
    if _FIELD.match(first):
        fix = "Add a line `---` above this one, as the first of the file."
        return Problem(start + 1, "The frontmatter has no opening `---`.", fix, "")
    for n, line in enumerate(lines[:20]):
        if line.strip() == "---" and _FIELD.match("".join(lines[n + 1 : n + 2])):
            message = "The frontmatter must start on the very first line."
            return Problem(n + 1, message, "Move what is above it to below the frontmatter.", "")
    return ABSENT_FRONTMATTER


def closing_mistake(lines: Sequence[str]) -> Problem:
    """For a text that opens with `---` and has no second one before its body."""
    end = end_of_fields(lines)
    following = lines[end] if end < len(lines) else ""
    if _NEAR_FENCE.fullmatch(following):
        message = "The frontmatter must close with three hyphens, alone on their line."
        return Problem(end + 1, message, "Type them again.", "---")
    if following.startswith("---") or lines[end - 1].rstrip().endswith("---"):
        line = end + following.startswith("---")
        return Problem(line, "The closing `---` must be alone on its line.", "Break the line.", "")
    fix = "Add a line `---` below this one."
    return Problem(end, "The frontmatter is never closed by `---`.", fix, "")


def end_of_fields(lines: Sequence[str]) -> int:
    """The index of the line at which the closing `---` is due. The first line is the opening one.

    A blank line or a heading may stand among the fields too, so it ends them only if no field
    follows it at once.
    """
    end, gap = 1, False
    for n, line in enumerate(lines[1:], 1):
        if line.startswith("---") or (_NEAR_FENCE.fullmatch(line) and line.strip() != "-"):
            return n if not gap else end
        if not line.strip() or _HEADING.match(line):
            gap = True
        elif gap and not (_FIELD.match(line) or line[0] in " \t#"):
            break
        else:
            end, gap = n + 1, False
    return end
