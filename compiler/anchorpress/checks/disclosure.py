"""Rules about what a site would publish. `disclose.rules` runs them for each audience."""

from anchorpress.checks.rule import AnyRule

DISCLOSURE = AnyRule(
    code="E-DISCLOSURE",
    summary="A published note repeats words that may not be shown.",
    why="""Repeating twelve words in a row from a confidential, restricted or withdrawn text would
    publish that text. Words that the site already shows in a lower layer are exempt; this never
    applies to a withdrawn passage. A note listed under `release` may repeat its own confidential
    source. The finding gives the location, never the words. It also stops a draft build, and a
    waiver must name one note.""",
    fix="Remove the words, or restrict this note.",
    stops_drafts=True,
)
COPY = AnyRule(
    code="E-COPY",
    summary="A file is named like a copy of a withheld note, but is not withheld itself.",
    why="""A sync tool or a file manager may have made `note 2.md` before `note.md` was restricted,
    or the restriction may be only in the copy. This also stops a draft build. If they are different
    notes, rename one, or waive this for the one that may be published.""",
    fix="Withhold both in the same way. Then merge them, and delete the copy.",
    stops_drafts=True,
)
COMMENT = AnyRule(
    code="E-COMMENT",
    summary="A published passage of a source contains what looks like a comment.",
    why="""Passages and quotations are published exactly, so `%% … %%` in one would be shown,
    although Obsidian hides it. This also stops a draft build. If the `%%` marks are part of the
    source, waive this for that note.""",
    fix="Move the comment, with its `%%` marks, from the source's text to the distillate.",
    stops_drafts=True,
)
LICENCE = AnyRule(
    code="N-LICENCE",
    summary="The site shows most of a source that has no open licence.",
    why="""Quoting passages is usually allowed; republishing most of a work may not be. Licences are
    free text, so only well-known open ones are recognised. Only the author sees this finding.""",
    fix="Make sure that you may publish this much, or lower the source's level under `disclose`.",
)
FACSIMILE = AnyRule(
    code="N-FACSIMILE",
    summary="The site lacks a snip or an original that `facsimiles` asks for.",
    why="""A snip is made only if the page shows every letter of the passage, and those letters can
    be drawn without any other. A build that lacks the original uses the snips that
    `locate --apply` kept. The comparison stands either way. Only the author sees this finding,
    and only in a build, since `check` cuts no snips.""",
    fix="There is nothing to do: the card gives the page without a picture.",
    for_author=True,
)
RULES = (DISCLOSURE, COPY, COMMENT, LICENCE)
