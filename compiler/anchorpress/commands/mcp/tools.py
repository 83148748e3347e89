"""Define the four MCP tools. Each type validates a call and gives the schema for clients."""

import inspect
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from anchorpress.support.errors import AnchorpressError

_Id = Annotated[str, Meta(min_length=1, max_length=2000, description="An `id` from an answer.")]
_Kind = Annotated[
    str,
    Meta(
        max_length=40,
        description="Only this kind, such as chapter, citation, assertion, statement or source.",
    ),
]


class Request(Struct, kw_only=True, forbid_unknown_fields=True):
    min_status: str | None = None
    offset: Annotated[int, Meta(ge=0, description="The last answer's `next_offset`.")] = 0
    limit: Annotated[int, Meta(ge=1, le=100, description="Most items on the page.")] = 20


class Search(Request, kw_only=True):
    """Find the report's sentences, assertions and evidence that hold ALL the given words, best
    first. Give a few keywords, not a question. `found: false` means that nothing matched: do not
    answer as if something had. `hidden` counts matches under the status floor, and the contested
    ones among them."""

    query: Annotated[
        str, Meta(min_length=1, max_length=500, description='Words and "exact phrases".')
    ]
    kind: _Kind | None = None


class Outline(Request, kw_only=True):
    """Without `id`, list the report's notes, chapters first and in reading order. With `id`, list
    what is in one: a chapter's footnotes with the words that they cover, a source's passages,
    a distillate's statements or a topic's members."""

    id: _Id | None = None
    kind: _Kind | None = None


class Read(Request, kw_only=True):
    """Read one node: its checks, its whole text in pieces, each figure and quoted phrase with where
    the evidence holds it, and its links. In a chapter only the sentences that `outline` lists as
    citations claim any evidence."""

    id: _Id


class Trace(Request, kw_only=True):
    """Follow the evidence. `down` lists what a chapter, sentence or assertion rests on, to the
    passages, quotations and computations, each with its source in `part_of`. `up` lists what
    rests on a source, passage or assertion. Each item is one link, `from` a node met earlier."""

    id: _Id
    direction: Literal["down", "up"] = "down"


TOOLS: Mapping[str, type[Request]] = {
    "search": Search,
    "outline": Outline,
    "read": Read,
    "trace": Trace,
}
_FLOOR = "Hide what ranks lower or has no status. It can raise the server's floor, never lower it."


def parse(tool: str, arguments: Mapping[str, Any]) -> Request:
    # Models often send null for an argument that they mean to leave out.
    given = {name: value for name, value in arguments.items() if value is not None}
    try:
        return msgspec.convert(given, TOOLS[tool])
    except msgspec.ValidationError as error:
        raise AnchorpressError(f"Wrong arguments: {error}.") from error


def description(tool: str) -> str:
    return " ".join((inspect.getdoc(TOOLS[tool]) or "").split())


def input_schema(tool: str, statuses: Iterable[str]) -> dict[str, Any]:
    _, components = msgspec.json.schema_components([TOOLS[tool]])
    (schema,) = components.values()
    # An optional argument is given by its own type: not every client reads `anyOf`.
    properties = {name: part.get("anyOf", [part])[0] for name, part in schema["properties"].items()}
    properties["min_status"] = {"type": "string", "enum": list(statuses), "description": _FLOOR}
    return {
        "type": "object",
        "properties": properties,
        "required": schema["required"],
        "additionalProperties": False,
    }
