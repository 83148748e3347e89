"""The live server traces again whatever an edit has reached."""

import pytest

from anchorpress.commands.serve.preview import Preview
from anchorpress.project.options import BuildOptions

from helpers.signed import AUDITOR, give
from helpers.specimens import CHAPTER, DATASET, SETTINGS, SOURCE, append, edit, field
from helpers.tracing import add_chain
from helpers.vaults import files_of, run

SENTENCE = "They paid 1.200 and 118."
EDITS = [
    edit(SOURCE, "paid 1200", "paid 1200 and 118"),
    edit(DATASET, "180", "181"),
    field(CHAPTER, "lang: de"),
    edit(SOURCE, "118", "119"),
    append(SETTINGS, 'allow: [{code: W-FIGURE, text: "180", reason: Worked out.}]\n'),
    edit(SETTINGS, "Worked out", "Added up"),
    lambda vault: give(vault, SENTENCE, "fully supports", **AUDITOR),
    edit(SOURCE, "## Entries", "## All 118 entries"),
    edit(SOURCE, "confidential: false", "confidential: true"),
    edit(SETTINGS, "full", "cited"),
]


@pytest.mark.slow
def test_each_edit_ends_in_the_bytes_of_a_cold_build(vault):
    add_chain(vault, SENTENCE, "We paid 1200.")
    vault.write(SETTINGS, "sources: full\n")
    vault.edit(CHAPTER, "drew 310", "drew 180")
    preview = Preview(vault.root, BuildOptions(computations=False))
    preview.refresh()
    for change in EDITS:
        before = preview.snapshot.content("SHA256SUMS")
        change(vault)
        preview.refresh()
        cold = files_of(vault.build("--no-computations"))["SHA256SUMS"]
        assert preview.snapshot.content("SHA256SUMS") == cold != before
    run("verify", vault.site, "--vault", vault.root, "--no-computations", expect=0)
