"""The small vault with figures and quotations of every outcome."""

from helpers.reviewing import CHAPTER, CUT, LOG, PASSAGES

SENTENCE = "Use fell by 12% and by 47%, which the log calls “a triumph of careful metering”."


def plant_doubts(vault):
    """47% is repeated down to the statement, and the quotation is the sentence's alone."""
    vault.edit(f"{CHAPTER}.md", "Meters cut use on both.", SENTENCE)
    vault.edit(f"{CUT}.md", "Both sites used less water", "💧 Sites used 12% and 47% less water")
    vault.edit(f"{LOG}.md", "Use fell on both sites", "Use fell by 12% and 47% on the sites")
    vault.edit(PASSAGES, "## Use\n\nAfter meters", "## Use 💧\n\n💧 After meters")


def plant_negation(vault):
    vault.edit(PASSAGES, "The crews logged 14", "The crews never logged 14")
    claim = "The crews logged 14 leaks in 2025, against 9 in the year before."
    vault.edit(f"{LOG}.md", "More leaks were logged in 2025 than in 2024.", claim)


def queried(vault):
    """The code and the note of each open query on a figure or a quotation."""
    found = (f for f in vault.findings() if f["code"] in ("W-FIGURE", "W-QUOTE"))
    return sorted((f["code"], f["path"].removesuffix(".md")) for f in found)
