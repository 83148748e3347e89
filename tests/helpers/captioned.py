"""The small vault with a table whose caption has a marker."""

from helpers.signed import declare, edition_of
from helpers.vaults import PROJECT

SAMPLES = PROJECT / "tests" / "commands" / "review" / "samples"
CAPTION = "Table 1: What the sites drew."
TABLE = "| Sites | Drawn |\n|---|---|\n| Both | 310 m³ |"
BODY = f"Meters cut use on both.[^1]\n\n{CAPTION}[^2]\n\n{TABLE}\n\nUse is lower now.[^1]"


def declare_captioned(vault):
    """The samples named `captioned-*` were made of this by release 0.6.0. Do not reword it."""
    declare(vault, BODY)


def declare_withheld_table(vault):
    """It links to a note that is not published, and has a figure that is not in the evidence."""
    vault.write("anchorpress.yml", "sources: full\n")
    vault.write(
        "glossary/plan.md",
        "---\ntype: glossary\nterm: Closure\npublish: false\n"
        "created: 2026-01-05\nupdated: 2026-01-05\n---\n\n# Closure\n",
    )
    declare(vault, BODY.replace("| Both | 310", "| [[glossary/plan]] | 870"))


def caption_pair(vault):
    """The pair, and its verdicts."""
    edition = edition_of(vault)
    pair = next(pair for pair in edition.pairs() if pair.upper_text == CAPTION)
    return pair, edition.verdicts.get(pair.id, ())
