"""An entity or markup may part a letter from its accent. The bundle joins them; a pair does not."""

import pytest

from helpers.specimens import SOURCE
from helpers.tracing import add_chain
from helpers.vaults import run


@pytest.mark.parametrize("cafes", ["Cafe&#769;s", "Cafe**\u0301s**"])
@pytest.mark.parametrize("in_row", [False, True])
def test_an_honest_site_passes(vault, cafes, in_row):
    words = f"{cafes} paid 118 and 7, and “the {cafes} are all full”."
    passage = f"{cafes} paid 118, and the {cafes} are all full."
    table = f"Table: {cafes} in 2025.[^t]\n\n| {cafes} |\n|---|\n| {cafes} 118 |"
    add_chain(
        vault, f"{words}[^t]\n\n{table}", "PASSAGE", statement=words, assertion=words, title=words
    )
    vault.edit(SOURCE, "PASSAGE", f"| {cafes} of 7 |\n|---|\n| {passage} |" if in_row else passage)
    vault.edit(SOURCE, "## Entries", f"## {cafes}")
    run("verify", vault.build(), expect=0)
