"""Whatever a source says is shown, also where Markdown would have no place for it."""

import pytest

from helpers.specimens import CHAPTER, SOURCE
from helpers.vaults import nodes_of

PASSAGE = "The crews logged 14 leaks in 2025, against 9 in the year before. ^a2"
TABLE = "| a | b |\n|---|---|\n"

SHOWN = {
    "[Chair]: Agreed.\n[Clerk]: Noted ^a2": "[Chair]: Agreed. [Clerk]: Noted ",
    "[Chair]: No\nSo said the [Chair]. ^a2": "[Chair]: No So said the [Chair].",
    "> [1]: Ibid.\n\n^a2": "[1]: Ibid.",
    "- [x1]: <b>\n- two\n\n^a2": "[x1]: <b>",
    "```\n[a]: b\n```\n\n^a2": "[a]: b",
    "[7]: https://example.org/unused\n\n^a2": "[7]: https://example.org/unused",
    "See [the log][l]. ^a2\n\n[l]: https://example.org/log": "See the log.",
    f"{TABLE}| 1 | 2 | *3* | <4> |\n\n^a2": "2 | 3 | <4>",
    f"{TABLE}| 1 | 2 | 3 | ^a2": "2 | 3",
    f"{TABLE}| [[meter|gauge]] | `[[x|y]]` | ^a2": "gauge | [[x|y]]",
    "| [[meter|gauge]] | b |\n|---|---|\n| 1 | 2 | ^a2": "gauge | b\n1 | 2",
    f"```\n{TABLE}| [[x|y]] | 2 |\n```\n\n^a2": "| [[x|y]] | 2 |",
}


@pytest.mark.parametrize("typed", SHOWN)
def test_no_words_of_a_passage_vanish(vault, typed):
    vault.edit(SOURCE, PASSAGE, typed)
    passage = nodes_of(vault.build("--no-computations"))["10_markdown/documents/meter-log#^a2"]
    assert SHOWN[typed].strip() in passage["text"]
    assert "^a2" not in passage["text"]


def test_a_marker_in_a_surplus_cell_counts(vault):
    vault.edit(CHAPTER, "## Leaks", f"{TABLE}| 1 | 2 | Three.[^none] |\n\n## Leaks")
    assert "E-FOOTNOTE" in vault.codes("--no-computations")


def test_an_authors_link_definition_stays_hidden(vault):
    vault.append(CHAPTER, "\n[//]: # (private)\n")
    page = vault.build("--no-computations") / "chapters/01-findings.html"
    assert "(private)" not in page.read_text("utf-8")
