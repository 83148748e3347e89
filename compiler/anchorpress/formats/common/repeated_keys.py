"""A YAML key that stands twice, of which a reader could take either value."""

from collections.abc import Sequence

from anchorpress.read.frontmatter import Problem
from anchorpress.read.yaml_values import RepeatedKey


def first_repeat(repeated: Sequence[RepeatedKey]) -> Problem | None:
    if not repeated:
        return None
    twice = repeated[0]
    return Problem(twice.line, f"`{twice.key}` stands on line {twice.first_line} already.")
