"""The rules for drafts and dossiers. Examples are from `examples/dossier`.

What is wrong in a dossier is advice. Only a draft that cannot be read or cites nothing real is an
error.
"""

from anchorpress.checks.rule import Example, Rule

_DRAFT = "content/drafts/tides/survey.md"
_EVIDENCE = "content/dossiers/tides/survey/evidence.md"
_BIBLIOGRAPHY = "papers/bibliography.bib"

UNKNOWN_CITEKEY = Rule(
    code="dossier-unknown-citekey",
    level="error",
    summary="A draft cites a key that is not in the bibliography.",
    why="""The work may not exist. Case counts, and keys in code, verbatim text and comments are not
    citations.""",
    fix="Correct the key, or add the work to papers/bibliography.bib.",
    example=Example(_DRAFT, "@gauge_2021", "@gauge_2012"),
)
UNREADABLE_DRAFT = Rule(
    code="dossier-unreadable-draft",
    level="error",
    summary="A draft cannot be read.",
    why="""It is not UTF-8, or it has frontmatter that is not valid. Nobody then knows who may see
    it, so it is in no edition.""",
    fix="Save the file as UTF-8, and correct its frontmatter.",
    example=Example(_DRAFT, "# Tides at", "---\ntitle: [\n---\n# Tides at"),
)
BIBLIOGRAPHY_ENTRY = Rule(
    code="dossier-bibliography-entry",
    level="warning",
    summary="An entry in the bibliography is malformed or repeated.",
    why="An entry that cannot be parsed cannot be cited. Of two with one key, the first counts.",
    fix="Correct the entry, or export the library again.",
    example=Example(_BIBLIOGRAPHY, "@misc{almanac_2019,", "@misc{gauge_2021,"),
)
MISSING = Rule(
    code="dossier-missing",
    level="note",
    summary="A draft has no dossier.",
    why="""A draft and its dossier are paired by their paths alone. Without one, its citations name
    their sources and nothing more.""",
    fix="Keep the dossier under content/dossiers/, at the draft's path without its ending.",
)
UNREADABLE_FILE = Rule(
    code="dossier-unreadable-file",
    level="warning",
    summary="A file of a dossier cannot be read.",
    why="The dossier is used as if it did not have the file.",
    fix="Save the file as UTF-8.",
)
DRAFT_DRIFT = Rule(
    code="dossier-draft-drift",
    level="warning",
    summary="A draft has changed since its dossier recorded it.",
    why="The evidence was kept for an earlier text. Line ends make no difference.",
    fix="Check the evidence against the draft, and record the new digest in scope.md.",
    example=Example(_DRAFT, "four metres", "five metres"),
)
CORPUS_DRIFT = Rule(
    code="dossier-corpus-drift",
    level="warning",
    summary="The bibliography has other keys than when the dossier recorded it.",
    why="A work may have been added that the drafter never saw, or one may have been removed.",
    fix="Consider what has changed, and record the new digest in scope.md.",
    example=Example(_BIBLIOGRAPHY, "@misc{almanac_2019,", "@misc{almanac_2020,"),
)
CITED_WITHOUT_EVIDENCE = Rule(
    code="dossier-cited-without-evidence",
    level="warning",
    summary="A draft cites a work for which its dossier keeps no evidence.",
    why="Nothing then records what the drafter took from the work.",
    fix="Add a block for the key to evidence.md, or remove the citation.",
    example=Example(_DRAFT, "@gauge_2021", "@almanac_2019"),
)
EVIDENCE_UNCITED = Rule(
    code="dossier-evidence-uncited",
    level="warning",
    summary="A dossier keeps evidence that its draft does not cite.",
    why="A revision may have dropped the citation. Such evidence is not published.",
    fix="Cite the work, or move it to rejected.md.",
    example=Example(_EVIDENCE, "## `gauge_2021`", "## `almanac_2019`"),
)
SECTIONS_DISAGREE = Rule(
    code="dossier-sections-disagree",
    level="warning",
    summary="A draft's headings or citations are not as sections.md lists them.",
    why="A revision that trusts the list would look in the wrong place. The site uses the draft.",
    fix="Write sections.md again from the draft.",
    example=Example(_DRAFT, "## Silting", "## Sediment"),
)
NEVER_CONSIDERED = Rule(
    code="dossier-never-considered",
    level="note",
    summary="The bibliography has works that a draft and its dossier never mention.",
    why="They were neither cited, kept nor rejected, so they may have been overlooked.",
    fix="Consider each work, and keep or reject it.",
    example=Example("content/dossiers/tides/survey/rejected.md", "`almanac_2019`", "An almanac"),
)
DUPLICATE_BLOCK = Rule(
    code="dossier-duplicate-block",
    level="warning",
    summary="A dossier has two blocks of evidence for one key.",
    why="Only the first is read.",
    fix="Merge the blocks.",
    example=Example(_EVIDENCE, "## `silt_2023`", "## `gauge_2021`\n\n## `silt_2023`"),
)
CLAIM_REPEATS_QUOTE = Rule(
    code="dossier-claim-repeats-quote",
    level="warning",
    summary="A claim is mostly its quote again.",
    why="""It has at least half of the quote's pairs of neighbouring content words, once these are
    stemmed. A claim is shown as the drafter's own words, and is published even where quotes are
    not.""",
    fix="Say it in your own words.",
    example=Example(
        _EVIDENCE,
        "claim: the range peaks near four metres, in March",
        "claim: spring tides reach four metres at the March equinox",
    ),
)

RULES = (
    *(UNKNOWN_CITEKEY, UNREADABLE_DRAFT, BIBLIOGRAPHY_ENTRY),
    *(MISSING, UNREADABLE_FILE, DRAFT_DRIFT, CORPUS_DRIFT),
    *(CITED_WITHOUT_EVIDENCE, EVIDENCE_UNCITED, SECTIONS_DISAGREE, NEVER_CONSIDERED),
    *(DUPLICATE_BLOCK, CLAIM_REPEATS_QUOTE),
)
