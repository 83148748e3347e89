"""Write headings. PDF/UA allows none that is empty, and none that skips a level."""

from anchorpress.emit.pdf.content import Content, element

_DEEPEST_IN_CONTENTS = 2


def heading(level: int, title: str, shown: Content = "", *, listed: bool = True) -> Content:
    """`title` is for the contents and the outline, where a note or a link would be out of place."""
    listed = listed and level <= _DEEPEST_IN_CONTENTS
    return element("heading", " ".join(title.split()), shown or title, level=level, listed=listed)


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
