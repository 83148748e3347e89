"""Rectangles on a page, and the pixels that they become."""

from collections.abc import Iterable
from math import ceil, floor
from typing import NamedTuple

Pixels = tuple[int, int, int, int]  # left, top, right, bottom


class Rect(NamedTuple):
    """In a page's own coordinates, or upright: turned so that text runs from left to right."""

    left: float
    bottom: float
    right: float
    top: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    def upright(self, turn: int) -> "Rect":
        """`turn` is the text's direction, in quarter turns against the clock."""
        rect = self
        for _ in range(turn):
            rect = Rect(rect.bottom, -rect.right, rect.top, -rect.left)
        return rect

    def grown(self, across: float, down: float) -> "Rect":
        return Rect(self.left - across, self.bottom - down, self.right + across, self.top + down)

    def meets(self, other: "Rect") -> bool:
        across = self.left <= other.right and other.left <= self.right
        return across and self.bottom <= other.top and other.bottom <= self.top


def around(rects: Iterable[Rect]) -> Rect:
    left, bottom, right, top = zip(*rects, strict=True)
    return Rect(min(left), min(bottom), max(right), max(top))


class Window:
    """The part of a page that one bitmap shows, with the text upright."""

    def __init__(self, page: Rect, turn: int, scale: float, part: Rect) -> None:
        self.turn, self._page = turn, page.upright(turn)
        self.page_size = ceil(self._page.width * scale), ceil(self._page.height * scale)
        self.left = self.top = 0
        self.left, self.top, right, bottom = self.pixels(part)
        self.size = right - self.left, bottom - self.top

    def pixels(self, upright: Rect) -> Pixels:
        page = self._page
        across, down = self.page_size[0] / page.width, self.page_size[1] / page.height
        return (
            floor((upright.left - page.left) * across) - self.left,
            floor((page.top - upright.top) * down) - self.top,
            ceil((upright.right - page.left) * across) - self.left,
            ceil((page.top - upright.bottom) * down) - self.top,
        )
