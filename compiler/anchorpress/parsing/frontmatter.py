"""Split a Markdown file into its frontmatter and its body, keeping line numbers."""

import re
from collections.abc import Container, Sequence

from frontmatter.default_handlers import YAMLHandler
from msgspec import Struct

from anchorpress.parsing.comments.in_yaml import strip_value_comments
from anchorpress.parsing.comments.ranges import has_comment
from anchorpress.parsing.problems import Problem
from anchorpress.parsing.yaml_documents import parse_yaml
from anchorpress.parsing.yaml_mistakes.doubts import Doubt
from anchorpress.parsing.yaml_mistakes.fences import closing_mistake, end_of_fields, opening_mistake
from anchorpress.parsing.yaml_values import ABSENT, RepeatedKey, Value, YamlError

# The handler's own pattern, but starting at a dash, which is found faster than a line's start.
_HANDLER = YAMLHandler(re.compile(r"-(?<![^\n]-)-{2,}\s*$", re.MULTILINE))


class Document(Struct, frozen=True):
    """If `problem` is set, the fields are unknown, which is not the same as empty."""

    fields: Value
    repeated: list[RepeatedKey]
    problem: Problem | None
    body: str
    body_line: int
    doubts: Sequence[Doubt] = []


def has_frontmatter(text: str) -> bool:
    return bool(_HANDLER.detect(text))


def split_document(text: str, outer_keys: Container[str] = ()) -> Document:
    if not has_frontmatter(text):
        return Document(ABSENT, [], opening_mistake(text), text, 1)
    try:
        header, body = _HANDLER.split(text)
    except ValueError:
        return Document(ABSENT, [], closing_mistake(text.split("\n")), text, 1)
    body_line = 1 + text.count("\n", 0, len(text) - len(body))
    first_line = 1 + text.count("\n", 0, text.find(header, 3))
    try:
        fields, repeated, doubts = parse_yaml(header, first_line, outer_keys)
        fields = strip_value_comments(fields) if has_comment(header) else fields
    except YamlError as error:
        # Without its closing `---`, the frontmatter runs on to a rule in the body.
        lines = text.removesuffix(body).rstrip().split("\n")[:-1]
        if error.problem.line > end_of_fields(lines) or lines[-1].endswith("---"):
            return Document(ABSENT, [], closing_mistake(lines), text, 1)
        return Document(ABSENT, [], error.problem, body, body_line)
    if not isinstance(fields.data, dict):
        fix = "Write each field as `key: value`, on a line of its own."
        problem = Problem(fields.line, "The frontmatter has no keys with values.", fix, "")
        return Document(ABSENT, [], doubts[0].problem if doubts else problem, body, body_line)
    return Document(fields, repeated, None, body, body_line, doubts)
