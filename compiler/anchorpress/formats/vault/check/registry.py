"""Every rule of a Grounded Vault, in the order of the reference."""

from anchorpress.formats.vault.check import (
    anchors,
    assertions,
    chapters,
    computations,
    distillates,
    duplicates,
    frontmatter,
    housekeeping,
    manifest,
    privacy,
    statuses,
)

RULES = (
    frontmatter.FRONTMATTER,
    anchors.ANCHOR,
    anchors.LAYER,
    duplicates.DUPLICATE,
    distillates.STATEMENT,
    distillates.QUOTE,
    computations.COMPUTATION,
    anchors.TOPIC,
    assertions.GROUNDING,
    assertions.CONTESTED,
    chapters.FOOTNOTE,
    chapters.MIRROR,
    assertions.ORPHAN,
    statuses.STATUS,
    statuses.LADDER,
    manifest.MANIFEST_FAILS,
    housekeeping.SCOPE,
    privacy.AUDIENCE,
    privacy.DISCLOSURE,
    privacy.COPY,
    privacy.COMMENT,
    computations.UNTRUSTED,
    housekeeping.PLACEHOLDER,
    distillates.VERSION,
    statuses.STALE,
    duplicates.DUPLICATE_GROUNDING,
    chapters.ONE_SIDE,
    chapters.ALIAS,
    chapters.UNANCHORED,
    distillates.COVERAGE,
    housekeeping.EMPTY,
    housekeeping.NO_OUTPUT,
    manifest.UNLISTED,
    statuses.CHANGED,
    statuses.RECORD,
    manifest.ORIGINAL_ABSENT,
    privacy.LICENCE,
    privacy.WITHHELD,
    anchors.AMBIGUOUS,
    anchors.IMAGE,
    anchors.EMBED_CYCLE,
    housekeeping.UNCLOSED_COMMENT,
    housekeeping.SOURCE_COMMENT,
    housekeeping.CONFLICT,
    housekeeping.DATASET,
)

# What only the whole vault can decide, and a check of one chapter therefore leaves out.
LEFT_OUT_OF_CHAPTER = (
    "E-MANIFEST, W-MANIFEST, W-COVERAGE, W-EMPTY, W-NO-OUTPUT, "
    "and E-FRONTMATTER and E-DUPLICATE in CSL files"
)
