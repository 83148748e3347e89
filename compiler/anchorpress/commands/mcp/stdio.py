"""Serve the MCP tools on standard input and output, with the official SDK."""

from typing import Any

from mcp import MCPError, types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from anchorpress.commands.mcp import tools
from anchorpress.commands.mcp.answers import Answers
from anchorpress.commands.mcp.catalogue import Catalogue
from anchorpress.commands.mcp.node_summary import Item, truncate
from anchorpress.commands.mcp.paging import NOTICE, as_text
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.version import VERSION

# Clients give these to their model as instructions, so no word of them comes from the vault.
_INSTRUCTIONS = (
    "One edition of a report, with the evidence under its sentences. Start with `search` or "
    "`outline`, and `trace` a claim before you rely on it. Cite each node's `url` with its status, "
    "say so if it is `queried` or its `basis` is `declared`, and give both sides of what is "
    "contested. A passage or quotation is the authors' copy of a source: call it the source's "
    f"wording only if its `original` has the outcome `found`. {NOTICE}"
)


def make_server(catalogue: Catalogue) -> Server[Any]:
    answers = Answers(catalogue)
    definitions = [
        types.Tool(
            name=name,
            description=tools.description(name),
            input_schema=tools.input_schema(name, catalogue.ranks),
            annotations=types.ToolAnnotations(read_only_hint=True, open_world_hint=False),
        )
        for name in tools.TOOLS
    ]

    async def list_tools(_context: object, _params: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=definitions)

    async def call_tool(
        _context: object, call: types.CallToolRequestParams
    ) -> types.CallToolResult:
        if call.name not in tools.TOOLS:
            raise MCPError(types.INVALID_PARAMS, f"The tools are: {', '.join(tools.TOOLS)}.")
        try:
            return _result(answers.to(tools.parse(call.name, call.arguments or {})))
        except AnchorpressError as error:
            return _result({"build_id": catalogue.bundle.build.id, "error": truncate(str(error))})

    return Server(
        "anchorpress",
        version=VERSION,
        instructions=_INSTRUCTIONS,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


async def serve(catalogue: Catalogue) -> None:
    """Returns when the client closes standard input."""
    server = make_server(catalogue)
    async with stdio_server() as (reader, writer):
        await server.run(reader, writer, server.create_initialization_options())


def _result(answer: Item) -> types.CallToolResult:
    return types.CallToolResult(
        content=[types.TextContent(text=as_text(answer))],
        structured_content=answer,
        is_error="error" in answer,
    )
