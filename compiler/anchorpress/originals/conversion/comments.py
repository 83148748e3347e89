"""Take the comments out of given Markdown. In a representation they would count as the source's."""

import re

from anchorpress.parsing.comments.ranges import has_comment, within
from anchorpress.parsing.comments.strip import code_ranges, strip_comments

_OPENER = re.compile(r"(?<!\\)(?:%%+|<!(?=[-–—])|\{(?=>>|--))".encode())
_PLACEHOLDER = re.compile(r"<!-- (?:image|🖼.*?) -->")  # as Docling writes it
_CONTEXT = 12  # characters
_MOST_STRAY_MARKS = 50


def without_comments(text: str, original: str) -> tuple[str, list[str]]:
    """With warnings. Marks that the original shows, and those that never close, are text."""
    if not has_comment(text):
        return text, []
    text, warnings = _with_shown_marks_escaped(text, "".join(original.split())), []
    for tried in range(_MOST_STRAY_MARKS + 1):
        if (stripped := strip_comments(text)).unclosed is None:
            break
        lines = text.encode().split(b"\n")
        stray = slice(
            stripped.unclosed, stripped.unclosed + 1 if tried < _MOST_STRAY_MARKS - 1 else None
        )
        lines[stray] = [_OPENER.sub(_escaped, line) for line in lines[stray]]
        text = b"\n".join(lines).decode()
        warnings = ["A comment in the Markdown is never closed, so it counts as text."]
    if stripped.text != text:
        is_pictures = not has_comment(_PLACEHOLDER.sub("", text))
        warnings.append(
            f"{'Pictures' if is_pictures else 'Comments in the Markdown'} were left out."
        )
    return stripped.text, warnings


def _with_shown_marks_escaped(text: str, original: str) -> str:
    data, (code, _) = text.encode(), code_ranges(text)

    def kept(mark: re.Match[bytes]) -> bytes:
        line = data[mark.start() : mark.start() + 200].partition(b"\n")[0]
        words = "".join(line.decode(errors="ignore").split())[:_CONTEXT]
        return _escaped(mark) if words in original and not within(mark.start(), code) else mark[0]

    return _OPENER.sub(kept, data).decode() if original else text


def _escaped(mark: re.Match[bytes]) -> bytes:
    return b"%" + b"&#37;" * (len(mark[0]) - 1) if mark[0].startswith(b"%") else b"\\" + mark[0]
