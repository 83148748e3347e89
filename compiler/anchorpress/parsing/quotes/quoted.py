"""A phrase in quotation marks."""

from typing import Literal

from msgspec import Struct

Role = Literal["quotation", "term", "title"]


class Quoted(Struct, frozen=True, gc=False):
    span: tuple[int, int]  # inside the marks, and without the spaces beside them
    role: Role
