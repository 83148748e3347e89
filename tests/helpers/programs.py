"""The exports and the MCP server, as programs use them."""

import asyncio
import json
import sys
from concurrent.futures import ThreadPoolExecutor

import msgspec
import pyromark
from mcp import Client, StdioServerParameters

from anchorpress.bundle.reading import Bundle, decode_bundle
from anchorpress.bundle.schema import BUNDLE_PATH
from anchorpress.commands.mcp.catalogue import Catalogue
from anchorpress.commands.mcp.stdio import make_server
from anchorpress.emit.bundle import bundle_outputs
from anchorpress.emit.exports import EXPORTS
from anchorpress.emit.site.site import Site

from helpers.markup import parse

_GITHUB = (
    pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_STRIKETHROUGH
    | pyromark.Options.ENABLE_FOOTNOTES
    | pyromark.Options.ENABLE_YAML_STYLE_METADATA_BLOCKS
)


def exports_of(edition):
    return {output.path: output.render().decode() for output in EXPORTS.outputs(Site(edition))}


def rendered(markdown):
    """Markdown as a tree of HTML elements."""
    return parse(f"<div>{pyromark.html(markdown, options=_GITHUB).replace(' />', '>')}</div>")


def over_stdio(site, *flags):
    arguments = ["-m", "anchorpress", "mcp", str(site), *flags]
    return StdioServerParameters(command=sys.executable, args=arguments)


def in_process(bundle, min_status=None):
    """Of a loaded bundle or of an edition."""
    if not isinstance(bundle, Bundle):
        (file,) = (output for output in bundle_outputs(bundle) if output.path == BUNDLE_PATH)
        bundle = Bundle(decode_bundle(file.render(), BUNDLE_PATH))
    return make_server(Catalogue(bundle, min_status))


def converse(server, talk, **options):
    """Run `await talk(client)` with the SDK's own client."""

    async def session():
        async with Client(server, **options) as client:
            return await talk(client)

    # Playwright keeps a loop running in the main thread.
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, session()).result()


async def call(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    (content,) = result.content
    assert json.loads(content.text) == result.structured_content
    assert result.is_error == ("error" in result.structured_content)
    assert len(content.text) <= 20_000
    return result.structured_content


async def pages(client, tool, **arguments):
    found = [await call(client, tool, **arguments)]
    while found[-1].get("next_offset"):
        found.append(await call(client, tool, **arguments, offset=found[-1]["next_offset"]))
    return found


def ask(server, tool, **arguments):
    return converse(server, lambda client: call(client, tool, **arguments))


def all_items(server, tool, **arguments):
    answers = converse(server, lambda client: pages(client, tool, **arguments))
    return [item for answer in answers for item in answer["items"]]


def everything_said(server, ids, queries):
    """Every page of every tool's answer about some nodes and words, as text by call."""
    calls = [("outline", {}), *(("search", {"query": query}) for query in queries)]
    for node_id in ids:
        calls += [(tool, {"id": node_id}) for tool in ("outline", "read", "trace")]
        calls.append(("trace", {"id": node_id, "direction": "up"}))

    async def talk(client):
        said = {"tools": (await client.list_tools()).model_dump_json() + client.instructions}
        for number, (tool, arguments) in enumerate(calls):
            answers = await pages(client, tool, limit=100, **arguments)
            said[f"{tool} {number}"] = msgspec.json.encode(answers).decode()
        return said

    return converse(server, talk)
