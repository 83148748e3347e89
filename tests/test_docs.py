"""The manual says what the product does."""

import json
import os
import re
import shlex
import shutil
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


def test_the_tutorial_leads_from_a_pdf_to_a_card_with_its_page(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tutorial = (PROJECT / "docs" / "tutorial.md").read_text("utf-8")
    shutil.copy(PROJECT / "docs" / re.search(r"\]\((\S+\.pdf)\)", tutorial)[1], tmp_path)
    vault, chapter = Vault(tmp_path / "report"), "40_output/01-findings.md"
    for language, block in re.findall(r"^```(\w+)\n(.*?)^```", tutorial, re.M | re.S):
        if language == "markdown":
            vault.append(chapter, f"\n{block}")
        steps = re.findall(
            r"^\$ anchorpress ((?:.*\\\n)*.*)\n((?:[^$].*\n|\n)*?)(?=\$|\Z)", block, re.M
        )
        for typed, shown in steps:
            words = shlex.split(typed.replace("\\\n", ""))
            if "--verdicts" in words:
                file = tmp_path / words[words.index("--verdicts") + 1]
                answered = (json.dumps(prompt | {"verdict": PASS}) for prompt in records_in(file))
                file.write_text("\n".join(answered))
            printed = run(*words, expect=0).stdout
            as_shown = ".*".join(map(re.escape, undated(shown).split("…\n")))
            assert re.fullmatch(as_shown, undated(printed), re.S), printed
    nodes = nodes_of(tmp_path / "site")
    assert [nodes[chapter[:-3]][key] for key in ("status", "basis")] == ["verified", "recorded"]
    page = (tmp_path / "site" / "chapters" / "01-findings.html").read_text("utf-8")
    assert re.search(r"found in the original, p\.\s1", page)
    assert vault.findings() == []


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
