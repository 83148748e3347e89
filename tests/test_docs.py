"""The manual says what the product does."""

import json
import os
import re
import shlex
import subprocess
import sys

import click
import pytest
from msgspec import structs

from anchorpress.cli import anchorpress
from anchorpress.project.settings import Settings

from helpers.reviewing import PASS, records_in
from helpers.vaults import PROJECT, Vault, nodes_of, run

PAGES = [*sorted(PROJECT.glob("*.md")), *sorted((PROJECT / "docs").glob("*.md"))]


def blocks(page, language):
    text = (PROJECT / "docs" / page).read_text("utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.M | re.S)


def undated(text):
    return re.sub(r"\d{4}-\d\d-\d\d", "DATE", text)


def commands(group):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        yield from commands(command) if isinstance(command, click.Group) else [command]


def test_the_tutorial_can_be_followed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    vault, chapter = Vault(tmp_path / "report"), "40_output/01-findings.md"
    run("init", vault.root, expect=0)
    passage, statement, assertion, listing, sentence = blocks("tutorial.md", "markdown")
    vault.append("10_markdown/documents/meter-log.md", f"\n{passage}")
    vault.append("20_distillates/documents/meter-log.md", statement)
    vault.write("30_assertions/leaks-were-logged.md", assertion)
    assert vault.codes() == {"E-ORPHAN"}
    vault.append("30_assertions/MOC-Water.md", listing)
    vault.append(chapter, f"\n{sentence}")
    assert vault.codes() == {"E-MIRROR"}
    vault.edit(chapter, "posits:", blocks("tutorial.md", "yaml")[0] + "posits:")
    transcript = "".join(blocks("tutorial.md", "console"))
    *earlier, last = re.findall(
        r"^\$ anchorpress (.*)\n((?:[^$].*\n|\n)*?)(?=\$|\Z)", transcript, re.M
    )
    for typed, shown in earlier:
        words = shlex.split(typed)
        if "--verdicts" in words:
            file = tmp_path / words[words.index("--verdicts") + 1]
            answered = (json.dumps(prompt | {"verdict": PASS}) for prompt in records_in(file))
            file.write_text("\n".join(answered))
        printed = run(*words, expect=0).stdout
        assert undated(printed) == undated(shown)
    assert run(*shlex.split(last[0]), expect=0).stdout.startswith(last[1])
    assert nodes_of(tmp_path / "site")[chapter[:-3]]["basis"] == "recorded"
    assert "status: verified" in vault.read(chapter)


def test_the_sample_settings_build(vault):
    vault.write("anchorpress.yml", blocks("reference.md", "yaml")[0])
    assert "Water audit 2026" in (vault.build() / "index.html").read_text("utf-8")


def test_every_flag_and_setting_is_documented():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    options = (p for c in commands(anchorpress) for p in c.params if isinstance(p, click.Option))
    names = {max(option.opts, key=len) for option in options}
    names |= {f"`{field.encode_name}`" for field in structs.fields(Settings)}
    assert [name for name in sorted(names) if name not in manual] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_resolve(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text("utf-8"), flags=re.S)
    for path, fragment in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if fragment:
            titles = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.M)
            assert fragment in [re.sub(r"[^\w -]", "", t).replace(" ", "-") for t in titles]


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("inv", "inventory"), ("build --aud", "--audience"), ("explain E-ANC", "E-ANCHOR")],
)
def test_the_shell_completes(typed, offered):
    words = {"COMP_WORDS": f"anchorpress {typed}", "COMP_CWORD": str(len(typed.split()))}
    environment = os.environ | words | {"_ANCHORPRESS_COMPLETE": "bash_complete"}
    done = subprocess.run(
        [sys.executable, "-m", "anchorpress"], env=environment, capture_output=True
    )
    assert done.stdout.decode().split() == [f"plain,{offered}"]


def test_the_glossary_is_alphabetical_and_has_every_status():
    terms = re.findall(r"^\| \[(.*?)\]", (PROJECT / "docs/glossary.md").read_text("utf-8"), re.M)
    assert terms == sorted(set(terms), key=str.lower)
    assert {"Grounded", "Validated", "Verified", "Contested", "Superseded"} <= set(terms)
