"""Write headings. PDF/UA allows none that is empty, and none that skips a level."""

from anchorpress.emit.pdf.content import Content, element
from anchorpress.emit.pdf.line_breaks import unbreakable

_DEEPEST_IN_CONTENTS = 2
_ALWAYS_FITS = 14  # in characters


def heading(level: int, title: str, shown: Content = "", *, listed: bool = True) -> Content:
    """`title` is for the contents and the outline, where a note or a link would be out of place."""
    listed = listed and level <= _DEEPEST_IN_CONTENTS
    options = {"level": level, "listed": listed, "words": long_words(title)}
    return element("heading", " ".join(title.split()), shown or title, **options)


def long_words(title: str) -> list[str]:
    """Those that may be wider than a line of large type."""
    return [word for word in unbreakable(title) if len(word) > _ALWAYS_FITS]


def has_words(title: str) -> bool:
    return any(character.isprintable() and not character.isspace() for character in title)


class Levels:
    """Turns the levels that an author gave into consecutive ones, under a chapter's title."""

    def __init__(self) -> None:
        self._open: list[int] = []

    def __call__(self, level: int) -> int:
        level = max(level, 2)
        self._open = [*(outer for outer in self._open if outer < level), level]
        return len(self._open) + 1
