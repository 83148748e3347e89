"""The command that a finding names does what the finding asks for."""

import re

from helpers.vaults import run

SOURCE = "10_markdown/documents/leak-survey-2025"


def advice_on_a_changed_passage(example):
    example.edit(f"{SOURCE}.md", "25 of the 38 leaks", "25 of the 38 breaks")
    (fix,) = [finding["fix"] for finding in example.findings() if finding["code"] == "W-DIFFERS"]
    return re.search("`anchorpress (.*)`", fix)[1]


def test_the_command_in_w_differs_enters_the_originals_words(example, monkeypatch):
    command = advice_on_a_changed_passage(example)
    assert command == f"add . 00_sources/leak-survey-2025.pdf --supersedes {SOURCE}"
    monkeypatch.chdir(example.root)
    assert "leaks-cluster-on-old-cast-iron" in run(*command.split(), expect=0).stdout
    (successor,) = example.root.glob(f"{SOURCE}-*.md")
    assert "25 of the 38 leaks" in successor.read_text("utf-8")


def test_it_names_no_confidential_file(example):
    example.edit(f"{SOURCE}.md", "confidential: false", "confidential: true")
    assert advice_on_a_changed_passage(example) == "add VAULT ORIGINAL --supersedes SOURCE"
