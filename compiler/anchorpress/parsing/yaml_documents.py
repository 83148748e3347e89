"""Read a YAML document, and name any mistake in it in an author's terms."""

from collections.abc import Container
from typing import NamedTuple

from anchorpress.parsing.problems import Problem
from anchorpress.parsing.simple_yaml import read_simple
from anchorpress.parsing.yaml_mistakes.doubts import Doubt, doubts_in
from anchorpress.parsing.yaml_mistakes.search import find_mistake
from anchorpress.parsing.yaml_values import (
    NotYamlError,
    RepeatedKey,
    Value,
    YamlError,
    read_values,
)
from anchorpress.support import limits
from anchorpress.support.patterns import regex

_BEFORE_NOTHING = regex(r"(?<![^\r\n])[ \t]++(?=[\r\n#]|\Z)")


class YamlDocument(NamedTuple):
    value: Value
    repeated: list[RepeatedKey]
    doubts: list[Doubt]


def parse_yaml(text: str, first_line: int = 1, outer_keys: Container[str] = ()) -> YamlDocument:
    """`outer_keys` are never indented. They help to tell which of two lines is out of place."""
    if len(text) > limits.YAML_BYTES:
        raise limits.too_large("the YAML", limits.YAML_BYTES)
    text = without_idle_tabs(text)
    try:
        simple = read_simple(text, first_line)
        value, repeated = (simple, []) if simple else read_values(text, first_line)
    except NotYamlError as error:
        raise YamlError(find_mistake(text, error.position, first_line, outer_keys)) from error
    doubts = doubts_in(text, first_line)
    for doubt in doubts:
        if doubt.effect == "misplaces":
            raise YamlError(doubt.problem)
    return YamlDocument(value, repeated, doubts)


def without_idle_tabs(text: str) -> str:
    """YAML allows tabs on a blank line and before a comment, but libyaml refuses them.

    They become spaces, so every character keeps its position.
    """
    return _BEFORE_NOTHING.sub(lambda tabs: " " * len(tabs[0]), text) if "\t" in text else text


def first_repeat(repeated: list[RepeatedKey]) -> Problem | None:
    if not repeated:
        return None
    twice = repeated[0]
    message = f"`{twice.key}` is already set on line {twice.first_line}."
    return Problem(twice.line, message, "Keep one of the two.", "")
