"""Find the heading that a link names, as Obsidian does or else as GitHub does."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

from msgspec import Struct

from anchorpress.model.fragments import HeadingKeys, heading_words
from anchorpress.model.prose import Block, Prose
from anchorpress.support.patterns import regex

# Obsidian reads these as spaces when it compares headings.
_IGNORED = regex(r"""[!"#$%&()*+,./:;<=>?@[\\\]^`{|}~]""")


class Heading(Struct, frozen=True, gc=False, array_like=True):
    level: int
    words: str
    key: str  # see `model.fragments`; empty for the title, which is the top of the page


def headings_of(body: Prose, title: Block | None = None) -> tuple[Heading, ...]:
    """Those within a quotation, callout or list do not count, as in Obsidian."""
    keys = HeadingKeys()
    found = [(block.level, heading_words(block)) for block in body if block.kind == "heading"]
    headings = tuple(Heading(level, words, keys(words)) for level, words in found)
    if title is None or not title.inlines or title.anchor:
        return headings
    return (Heading(title.level, heading_words(title), ""), *headings)


class Contents(Struct, frozen=True, dict=True):
    """A note's title and headings, from which a link to it takes its words."""

    title: str
    headings: Sequence[Heading] = ()

    def find(self, typed: str) -> Heading | None:
        """`typed` is what follows a link's first `#`. Of equal headings, the first is meant."""
        path = [part for part in typed.split("#") if part.strip()]
        return (
            self._along([*map(_as_obsidian, path)], self._by_obsidian)
            or self._by_github.get(_folded(typed))
            # The link may repeat the marks of a heading's emphasis, or a `#` in its text.
            or self._along([*map(_words_alone, path)], self._by_words)
            or self._along([_words_alone(typed)], self._by_words)
        )

    def _along(self, path: list[str], index: Mapping[str, list[int]]) -> Heading | None:
        """Each heading of a path comes after the one before it, and is deeper."""
        position, level = -1, 0
        for words in path:
            later = (n for n in index.get(words, ()) if n > position)
            position = next((n for n in later if self.headings[n].level > level), -1)
            if position < 0:
                return None
            level = self.headings[position].level
        return self.headings[position] if path else None

    @cached_property
    def _by_obsidian(self) -> Mapping[str, list[int]]:
        return self._index(_as_obsidian)

    @cached_property
    def _by_words(self) -> Mapping[str, list[int]]:
        return self._index(_words_alone)

    @cached_property
    def _by_github(self) -> Mapping[str, Heading]:
        """GitHub numbers the repeats of a heading, from 1."""
        index: dict[str, Heading] = {}
        repeats: Counter[str] = Counter()
        for heading in self.headings:
            slug = re.sub(r"[^\w -]", "", _folded(heading.words)).replace(" ", "-")
            index.setdefault(f"{slug}-{repeats[slug]}" if repeats[slug] else slug, heading)
            repeats[slug] += 1
        return index

    def _index(self, compared: Callable[[str], str]) -> Mapping[str, list[int]]:
        index = defaultdict(list)
        for position, heading in enumerate(self.headings):
            if words := compared(heading.words):
                index[words].append(position)
        return index


def heading_in(address: str) -> str:
    """The headings that an address names, as typed. None are meant if it ends in a block ID."""
    return "" if "#^" in address else address.partition("#")[2].strip("# ")


def heading_key(body: Prose, address: str) -> str:
    """The key of the heading that an address names in a note with this text, if it has one."""
    typed = heading_in(address)
    heading = Contents("", headings_of(body)).find(typed) if typed else None
    return heading.key if heading else ""


def _folded(text: str) -> str:
    return unicodedata.normalize("NFC", text).lower()


def _as_obsidian(text: str) -> str:
    return " ".join(_IGNORED.sub(" ", _folded(text)).split())


def _words_alone(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", _folded(text)))
