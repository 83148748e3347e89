"""Refuse to replace a site or zip with an empty edition, or with another audience's."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from anchorpress.bundle.schema import BUNDLE_PATH
from anchorpress.project.built_sites import is_site
from anchorpress.support.errors import AnchorpressError

T = TypeVar("T")
_HEAD_BYTES = 10_000
_CONTENT = frozenset({"chapter", "assertion", "distillate", "source"})


class _Build(msgspec.Struct):
    audience: str | None = None


class _Node(msgspec.Struct, gc=False):
    kind: str


class _Head(msgspec.Struct):
    build: _Build


class _Contents(msgspec.Struct):
    nodes: list[_Node]


def check_audience(place: Path, audience: str | None) -> None:
    """The old site's readers would get the new one, and a `.git` there would keep the old one."""
    earlier = _head_of(place) or _earlier(place, _Head)
    held = earlier.build.audience if earlier else None
    if held != audience and (earlier or is_site(place)):
        raise AnchorpressError(
            f"Cannot write to {place}: it holds the site {for_whom(held)}, and this one is "
            f"{for_whom(audience)}. Use a separate output for each audience."
        )


def check_not_emptied(place: Path, kinds: Iterable[str]) -> None:
    """`kinds` are those of the new edition's notes."""
    earlier = _earlier(place, _Contents) if _CONTENT.isdisjoint(kinds) else None
    if earlier and not _CONTENT.isdisjoint(node.kind for node in earlier.nodes):
        raise AnchorpressError(
            f"Cannot write to {place}: the new site would be empty, and the one there is not. Is"
            " this the right vault? If the site is to be taken down, delete it, on its host too."
        )


def for_whom(audience: str | None) -> str:
    return f"for the audience “{audience}”" if audience else "for everyone"


def _head_of(site: Path) -> _Head | None:
    """From the start of a bundle as we write it, so that a large one need not be read."""
    if is_site(site):
        with suppress(OSError, msgspec.DecodeError), (site / BUNDLE_PATH).open("rb") as file:
            head = file.read(_HEAD_BYTES).partition(b',"project":{')[0]
            return msgspec.json.decode(head + b"}", type=_Head)
    return None


def _earlier(place: Path, part: type[T]) -> T | None:
    """None if there is no site, or only a damaged one."""
    if not (place.is_file() or is_site(place)):
        return None
    try:
        if place.is_dir():  # to list a large site would take longer than to read its bundle
            return msgspec.json.decode((place / BUNDLE_PATH).read_bytes(), type=part)
        from anchorpress.bundle.site_files import open_site  # most builds need no zipfile

        with open_site(place) as files:
            return msgspec.json.decode(files.read(BUNDLE_PATH), type=part)
    except (AnchorpressError, msgspec.DecodeError):
        return None
