"""Take the comments out of given Markdown. In a representation they would count as the source's."""

import re

from anchorpress.parsing.comments.ranges import has_comment
from anchorpress.parsing.comments.strip import code_ranges, strip_comments
from anchorpress.parsing.markdown.masks import Masks
from anchorpress.support.errors import AnchorpressError

_OPENER = re.compile(r"(?<!\\)(?:%%+|<!(?=[-–—])|\{(?=>>|--))")
_PICTURE = re.compile(r"<!-- (?:image|🖼.*?) -->")  # as Docling writes it
_ARROW = re.compile(r"(<!--.*?(?:-->|\Z))|-->", re.DOTALL)  # which closes no comment
_EMPTY = "<!-- -->"  # pandoc parts two lists with it
_NOT_COMPARED = re.compile(r"[^\w%<!{]|_")
_ESCAPES = {"%": "&#37;", "<": "&lt;", "{": "\\{"}
_CONTEXT = 8  # characters


def without_comments(text: str, original: str, *, by_program: bool) -> tuple[str, list[str]]:
    """With warnings. Marks that the original shows, and those that never close, are text."""
    if not has_comment(text):
        return text, []
    masks, shown, warnings = Masks(text), _NOT_COMPARED.sub("", original), []

    def masked(mark: re.Match[str]) -> str:
        return "".join(masks.of(sign) for sign in mark[0])

    def is_text(mark: re.Match[str]) -> bool:
        rest = mark.string[mark.start() : mark.start() + 200]
        if _PICTURE.match(rest) or rest.startswith(_EMPTY):
            return False
        if by_program and rest[0] == "%":  # no converter writes Obsidian's comments
            return True
        return _NOT_COMPARED.sub("", rest.partition("-->")[0])[:_CONTEXT] in shown

    text = _OPENER.sub(lambda mark: masked(mark) if is_text(mark) else mark[0], text)
    text = _ARROW.sub(lambda found: found[1] or f"--{masks.of('>')}", text)
    while (line := strip_comments(text).unclosed) is not None:
        start = sum(len(above) + 1 for above in text.split("\n")[:line])
        marks = _OPENER.finditer(text, start)
        stray = next(marks, None)
        # With no stand-in left, masking would change nothing.
        if not stray or masked(stray) == stray[0] or any(m[0][0] == stray[0][0] for m in marks):
            raise _ambiguous(text[start:].partition("\n")[0], masks)
        text = f"{text[: stray.start()]}{masked(stray)}{text[stray.end() :]}"
        warnings = ["A comment in the Markdown is never closed, so it counts as text."]
    kept = strip_comments(text).text
    if len(_PICTURE.findall(kept)) < len(_PICTURE.findall(text)):
        warnings.append("Pictures were left out.")
    others = _PICTURE.sub("", text).replace(_EMPTY, "")
    if strip_comments(others).text != others:
        warnings.append("Comments in the Markdown were left out.")
    return _restored(kept, masks) if masks else kept, warnings


def _ambiguous(line: str, masks: Masks) -> AnchorpressError:
    """Either guess could publish a comment or lose text."""
    return AnchorpressError(
        "The comment marks in the Markdown do not pair up, "
        f'from the line "{masks.restored(line)[:60]}" on. '
        "Close each comment, write a %% that is text as `%&#37;`, and give that with --markdown."
    )


def _restored(text: str, masks: Masks) -> str:
    """Each mark is escaped, but in code, where that would show."""
    escapes = {stand_in: own for sign, own in _ESCAPES.items() if (stand_in := masks.used(sign))}
    table, data = str.maketrans(escapes), text.encode()
    parts, done = list[str](), 0
    for start, end in code_ranges(text, indented=True)[0]:
        parts += data[done:start].decode().translate(table), data[start:end].decode()
        done = end
    return masks.restored("".join([*parts, data[done:].decode().translate(table)]))
