"""A parsed note in any format: its frontmatter, its body and its privacy."""

from collections.abc import Sequence
from functools import cached_property

from msgspec import Struct

from anchorpress.model.nodes import NOBODY, Privacy
from anchorpress.model.prose import Link, Prose
from anchorpress.parsing.problems import Problem
from anchorpress.parsing.yaml_mistakes.doubts import Doubt
from anchorpress.parsing.yaml_values import ABSENT, RepeatedKey, Value
from anchorpress.project.link_headings import Heading
from anchorpress.project.other_publishers import private_part_of
from anchorpress.project.privacy_keys import (
    UNREADABLE,
    PrivacyKey,
    is_privacy_key,
    privacy_keys,
    privacy_of,
    withholds,
)
from anchorpress.project.raw_text import TextIssue

# If one of these keys or a privacy key is repeated, it is unclear who may see the note.
_DECISIVE_KEYS = frozenset({"type", "metadata", "representation"})


class Note(Struct, frozen=True, kw_only=True, dict=True):
    id: str
    path: str
    is_source: bool = False  # it holds or sums up a source's text, so it may be `confidential`
    fields: Value = ABSENT
    repeated: list[RepeatedKey] = []
    problem: Problem | None = None  # why the frontmatter cannot be read
    doubts: Sequence[Doubt] = ()
    heading: str | None = None
    heading_line: int = 0
    heading_links: tuple[Link, ...] = ()
    headings: tuple[Heading, ...] = ()  # those that a link can name
    body: Prose = ()
    text_issues: list[TextIssue] = []

    @property
    def slug(self) -> str:
        return self.id.rpartition("/")[2]

    @property
    def title(self) -> str:
        return self.heading or self.text_of("title") or self.slug

    @property
    def readable(self) -> bool:
        repeats_privacy_key = self.repeated and any(
            repeat.key in _DECISIVE_KEYS or is_privacy_key(repeat.key) for repeat in self.repeated
        )
        return self.problem is None and not repeats_privacy_key

    @cached_property
    def privacy_keys(self) -> tuple[PrivacyKey, ...]:
        return tuple(privacy_keys(self.fields))

    @cached_property
    def privacy(self) -> Privacy:
        if not self.readable:
            return UNREADABLE
        return Privacy(audiences=NOBODY) if self.private_by_path else privacy_of(self.privacy_keys)

    @property
    def private_by_path(self) -> str | None:
        """The part of its path that marks it as private, if no key says who may see it."""
        part = private_part_of(self.path)
        if part is None or any(
            key.meant == "audience" or withholds(key) for key in self.privacy_keys
        ):
            return None
        return part

    def text_of(self, key: str) -> str | None:
        return self.fields.text_of(key)
