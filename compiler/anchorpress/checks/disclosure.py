"""The rules on what a site would publish. `disclose` runs them, since only it knows that."""

from anchorpress.checks.rule import AnyRule

DISCLOSURE = AnyRule(
    code="E-DISCLOSURE",
    summary="A published note repeats words that may not be shown.",
    why="""Twelve words in a row from a confidential, restricted or withdrawn text would publish
    that text. Words that the site shows in a lower layer anyway are exempt, so nothing excuses
    those of a withdrawn passage. A note named under `release` may repeat its own confidential
    source. The finding gives the place and never the words. It stops a draft as well, and its
    waiver names one note.""",
    fix="Take the words out, or restrict this note.",
    stops_drafts=True,
)
COPY = AnyRule(
    code="E-COPY",
    summary="A file is named as a copy of a withheld note, and is not withheld itself.",
    why="""A sync tool or a file manager may have made `note 2.md` before `note.md` was restricted,
    or left the restriction in the copy alone. It stops a draft as well. If the two are different
    notes, rename one; or waive this for the one that may be published.""",
    fix="Withhold both in the same way. Then merge them, and delete the copy.",
    stops_drafts=True,
)
COMMENT = AnyRule(
    code="E-COMMENT",
    summary="A published passage of a source holds what reads as a comment.",
    why="""A passage or a quotation keeps every character, so `%% … %%` in it would be published,
    though Obsidian hides it. It stops a draft as well. If the marks are the source's own, waive
    this for that note.""",
    fix="Move the comment, with its marks, out of the source's words and into the distillate.",
    stops_drafts=True,
)
LICENCE = AnyRule(
    code="N-LICENCE",
    summary="The site shows most of a source that has no open licence.",
    why="""To quote passages is usually allowed; to republish most of a work may not be. Licences
    are free text, so only well-known open ones are recognised. Only the author sees it.""",
    fix="Make sure that you may publish this much, or lower the source's level under `disclose`.",
)
RULES = (DISCLOSURE, COPY, COMMENT, LICENCE)
