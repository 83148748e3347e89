"""Split a Markdown file into its frontmatter and its body, keeping line numbers."""

from collections.abc import Sequence

from frontmatter.default_handlers import YAMLHandler
from msgspec import Struct

from anchorpress.parsing.comments.in_yaml import strip_value_comments
from anchorpress.parsing.comments.ranges import has_comment
from anchorpress.parsing.yaml_values import ABSENT, RepeatedKey, Value, YamlError, parse_yaml

_HANDLER = YAMLHandler()


class Problem(Struct, frozen=True, gc=False, array_like=True):
    line: int
    message: str


class Document(Struct, frozen=True):
    """If `problem` is set, the fields are unknown, which is not the same as empty."""

    fields: Value
    repeated: list[RepeatedKey]
    problem: Problem | None
    body: str
    body_line: int


def has_frontmatter(text: str) -> bool:
    return bool(_HANDLER.detect(text))


def split_document(text: str) -> Document:
    if not has_frontmatter(text):
        late = has_frontmatter(text.lstrip())
        cause = "must start on the very first line" if late else "is absent"
        return Document(ABSENT, [], Problem(1, f"The frontmatter {cause}."), text, 1)
    try:
        header, body = _HANDLER.split(text)
    except ValueError:
        return Document(ABSENT, [], Problem(1, "The frontmatter is never closed by ---."), text, 1)
    body_line = 1 + text.count("\n", 0, len(text) - len(body))
    try:
        fields, repeated = parse_yaml(header, 1 + text.count("\n", 0, text.find(header, 3)))
        fields = strip_value_comments(fields) if has_comment(header) else fields
    except YamlError as error:
        problem = Problem(error.line, f"The frontmatter is not valid YAML: {error}.")
        return Document(ABSENT, [], problem, body, body_line)
    if not isinstance(fields.data, dict):
        problem = Problem(1, "The frontmatter is not a mapping of keys to values.")
        return Document(ABSENT, [], problem, body, body_line)
    return Document(fields, repeated, None, body, body_line)


def first_repeat(repeated: Sequence[RepeatedKey]) -> Problem | None:
    if not repeated:
        return None
    twice = repeated[0]
    return Problem(twice.line, f"`{twice.key}` is already set on line {twice.first_line}.")
