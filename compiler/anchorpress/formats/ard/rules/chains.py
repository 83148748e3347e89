"""The chain from a citation to its source. A status and its finding have the same name."""

from anchorpress.checks.rule import Example, Rule

BRIEF = ".research/analysis/briefs/berth-depth.md"
ATTESTATION = ".research/attestation/tide-gauge.md"
FLAT_BRIEF = ".research/briefs/ferry-landing.md"

_CITATION = "[tide-gauge]{1}"
_HANDLE = "source_handle: tide-gauge"
_DEPTH = "substrate_confidence: source-direct"

_STATUSES = (
    Rule(
        code="non-canonical-handle",
        level="error",
        summary="A citation's handle has characters other than a-z, 0-9 and hyphens.",
        why="""Capitals name another file on some systems and the same one on others, and a letter
        from another alphabet can pass for a Latin one. Such a handle is never looked up.""",
        fix="Write the handle in lower case, with hyphens.",
        example=Example(BRIEF, _CITATION, "[Tide_Gauge]{1}"),
    ),
    Rule(
        code="unresolved-handle",
        level="error",
        summary="A citation names no attestation and no analysis.",
        why="""A handle names `<handle>.md` directly in the attestation folder, or else a position,
        a specialist's brief or a campaign's parent. Without one, nothing shows that the source was
        ever read.""",
        fix="Correct the handle, or read the source and write its attestation.",
        example=Example(BRIEF, _CITATION, "[tide-guage]{1}"),
    ),
    Rule(
        code="duplicate-frontmatter-key",
        level="error",
        summary="A cited attestation states its handle, locator or provenance twice.",
        why="""Some programs take the first of two equal keys and others the last, so they would
        disagree about which source this is.""",
        fix="Keep one of the two lines: if they limit publication, the stricter.",
        example=Example(ATTESTATION, _HANDLE, f"{_HANDLE}\nsource_handle: tide-table"),
    ),
    Rule(
        code="mismatched-source-handle",
        level="error",
        summary="A cited attestation does not declare the handle that it is cited by.",
        why="The file may have been copied or renamed, and so may record another source.",
        fix="Make `source_handle`, the file's name and the citation agree.",
        example=Example(ATTESTATION, _HANDLE, "source_handle: tide-table"),
    ),
    Rule(
        code="colliding-handle",
        level="error",
        summary="Several attestations declare a cited handle.",
        why="The citation could mean any of them. Attestations in subfolders count as well.",
        fix="Give each source a handle of its own.",
        example=Example(
            ".research/attestation/berth-survey.md", "source_handle: berth-survey", _HANDLE
        ),
    ),
    Rule(
        code="unresolved-detail",
        level="error",
        summary="A citation's number selects no single detail of its attestation.",
        why="""In the flat dialect, N in `[handle]{N}` is an item of the numbered list under
        `## Attested details`. In the classic dialect N is never checked.""",
        fix="Cite a number that the list has once, or add the detail at the end of the list.",
        example=Example(FLAT_BRIEF, "[ferry-log]{1}", "[ferry-log]{12}"),
    ),
    Rule(
        code="acquisition-candidate",
        level="note",
        summary="A cited source is still to be fetched.",
        why="The chain is not broken, but nobody has read the source at its end.",
        fix="Fetch the source, attest it, and remove `acquisition_status`.",
        example=Example(ATTESTATION, _HANDLE, f"{_HANDLE}\nacquisition_status: candidate"),
    ),
    Rule(
        code="unreachable-source",
        level="warning",
        summary="A cited attestation gives no way to its source.",
        why="""It has no locator, or its `source_path` exists neither from the working directory nor
        from the project's folder. A `source_url` is never probed, so a dead one goes unnoticed.""",
        fix="Give a `source_url`, or a `source_path` that exists.",
        example=Example(ATTESTATION, "source_url: https://", "source_path: scans/"),
    ),
    Rule(
        code="missing-provenance",
        level="warning",
        summary="An attestation, or the document that cites it, does not say how it was written.",
        why="""`provenance` tells a reading of the source from a synthesis of other notes. The flat
        dialect has no such key, and is not checked for it.""",
        fix="Add `provenance`, such as `source-direct` or `agent-synthesis`.",
        example=Example(BRIEF, "provenance: agent-synthesis", "status: draft"),
    ),
    Rule(
        code="reduced-substrate-attestation",
        level="note",
        summary="A cited source was read only in part, or to a depth that is not known.",
        why="""Its `substrate_confidence` is `search-summary`, `snippet`, `snippet-thin` or
        `unspecified`. The chain is not broken, but an excerpt can mislead about the whole.""",
        fix="Read the source itself, and attest it again.",
        example=Example(ATTESTATION, _DEPTH, "substrate_confidence: snippet"),
    ),
)
BY_STATUS = {rule.code: rule for rule in _STATUSES}

THIN = Rule(
    code="thin-attestation",
    level="warning",
    summary="A cited attestation has neither a section nor a quotation.",
    why="""No line of its body starts with `## ` or `> `, so it holds nothing that a particular
    claim could be checked against. The citation keeps its status.""",
    fix="Add `## Key passages`, with the words that the citations rely on.",
)
CONFIDENCE_OMITTED = Rule(
    code="substrate-confidence-omitted",
    level="note",
    summary="A cited attestation does not say how deeply its source was read.",
    why="ARD takes the omission for a direct reading, and has deprecated that default.",
    fix="Add `substrate_confidence`, such as `source-direct`.",
    example=Example(ATTESTATION, _DEPTH, "source_class: report"),
)
CAMPAIGN_UNBOUND = Rule(
    code="campaign-unbound",
    level="note",
    summary="A citation gives a campaign's number, which nothing ties to a campaign.",
    why="""`c2-parent` and `c2-f1-costs` resolve if any campaign holds such a file. The card shows
    every file that may be meant.""",
    fix="Make sure that the file is the one you mean.",
    example=Example(BRIEF, _CITATION, "[c7-parent]{1}"),
)

RULES = (*_STATUSES, THIN, CONFIDENCE_OMITTED, CAMPAIGN_UNBOUND)
