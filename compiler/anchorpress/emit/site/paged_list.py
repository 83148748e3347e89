"""Render one list, over as many pages as it needs."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from typing import Any, NamedTuple

from markupsafe import Markup

from anchorpress.emit.output import Output
from anchorpress.emit.site.navigation import index_path
from anchorpress.emit.site.render.urls import file_url
from anchorpress.emit.site.site import Site

PAGE_SIZE = 200


class Excerpt(NamedTuple):
    name: str
    rows: list[Markup]
    total: int
    url: Markup


class Index:
    """One list. It is put in order when a page of it is first asked for."""

    def __init__(
        self,
        site: Site,
        name: str,
        items: Sequence[Any],
        row: Callable[[Site, Any], Markup],
        order: Callable[[Any], Any] | None = None,
        *,
        title: str = "",
        hint: str = "",
        size: int | None = None,
    ) -> None:
        """`size` is how many things it lists, where a row may hold several."""
        self._site, self._items, self._row, self._order = site, items, row, order
        self.name = name
        self.total = len(items)
        self.size = self.total if size is None else size
        self._title = title or site.text(f"index.{name}")
        self.hint = hint or site.text.get(f"index.{name}.hint")
        self.url = file_url(index_path(name))
        self._pages = -(-self.total // PAGE_SIZE)

    def rows(self, start: int, stop: int) -> list[Markup]:
        return [self._row(self._site, item) for item in self._ordered[start:stop]]

    def excerpt(self, size: int) -> Excerpt:
        return Excerpt(self.name, self.rows(0, size), self.total, self.url)

    def outputs(self) -> Iterator[Output]:
        for number in range(1, self._pages + 1):
            yield Output(index_path(self.name, number), partial(self._page, number))

    @cached_property
    def _ordered(self) -> Sequence[Any]:
        return sorted(self._items, key=self._order) if self._order else self._items

    def _page(self, number: int) -> bytes:
        site, name = self._site, self.name
        # Steps that grow tenfold reach any of a thousand pages in a few clicks.
        near = {number + sign * step for sign in (-1, 1) for step in (0, 1, 2, 10, 100)}
        numbers = sorted(n for n in {1, self._pages, *near} if 1 <= n <= self._pages)
        values = {
            "name": name,
            "title": self._title,
            "hint": self.hint,
            "total": self.size,
            "rows": self.rows((number - 1) * PAGE_SIZE, number * PAGE_SIZE),
            "number": number,
            "pages": [_Step(n, file_url(index_path(name, n))) for n in numbers],
        }
        path, first = index_path(name, number), index_path(name)
        return site.page(path, "index.html", values, title=self._title, current=first)


class _Step(NamedTuple):
    number: int
    url: Markup
