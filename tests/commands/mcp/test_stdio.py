"""The command, as an MCP client starts it."""

import json
import shutil
from importlib import metadata

import jsonschema
import pytest
from mcp import MCPError

from helpers.programs import call, converse, over_stdio
from helpers.vaults import bundle_of, files_of, run

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_a_client_goes_from_a_word_to_the_passage_under_it(example_site, mode):
    before = files_of(example_site)

    async def talk(client):
        with pytest.raises(MCPError, match="search, outline, read, trace"):
            await client.call_tool("write", {})
        found = await call(client, "search", query="inlet meters agreed", kind="citation")
        sentence = found["items"][0]["id"]
        return [
            (await client.list_tools()).tools,
            found,
            await call(client, "trace", id=sentence),
            await call(client, "read", id=sentence),
            await call(client, "outline"),
        ]

    tools, *answers = converse(over_stdio(example_site), talk, mode=mode)

    assert [tool.name for tool in tools] == ["search", "outline", "read", "trace"]
    assert all(tool.annotations.read_only_hint for tool in tools)
    definitions = [tool.model_dump(by_alias=True, exclude_none=True) for tool in tools]
    assert len(json.dumps(definitions)) < 6000
    for tool in tools:
        jsonschema.Draft202012Validator.check_schema(tool.input_schema)
    assert {answer["build_id"] for answer in answers} == {bundle_of(example_site)["build"]["id"]}
    traced = answers[1]["items"]
    assert [step["kind"] for step in traced[:3]] == ["assertion", "statement", "passage"]
    assert traced[2]["voice"] == "found in the original"
    assert files_of(example_site) == before


def test_the_floor_of_the_command_holds_for_a_zip(example_site, tmp_path):
    archive = shutil.make_archive(tmp_path / "site", "zip", example_site)
    answer = converse(
        over_stdio(archive, "--min-status", "verified"),
        lambda client: call(client, "search", query="water", min_status="grounded", limit=100),
    )
    assert answer["min_status"] == "verified"
    assert {item["status"] for item in answer["items"]} == {"verified", None}


def test_what_cannot_be_served_is_refused_at_the_start(example_site, tmp_path):
    assert "not an Anchorpress site" in run("mcp", tmp_path, expect=2).stderr
    result = run("mcp", example_site, "--min-status", "true", expect=2)
    assert "true is not a status. Use: contested," in result.stderr
    assert result.stdout == ""


@pytest.mark.parametrize("installed", [None, "1.9.0"])
def test_without_the_sdk_the_command_says_what_to_install(example_site, monkeypatch, installed):
    def version(name):
        if installed is None:
            raise metadata.PackageNotFoundError(name)
        return installed

    monkeypatch.setattr(metadata, "version", version)
    assert "pip install 'mcp>=2,<3'" in run("mcp", example_site, expect=2).stderr
