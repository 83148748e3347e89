"""The statuses of a citation's chain, weakest first.

The best one means only that a well-formed attestation exists, not that it supports the sentence.
So it is styled like `grounded`, the lowest status of a Grounded Vault.
"""

from anchorpress.model.statuses import StatusWord, Vocabulary

_BROKEN = StatusWord(0, "broken")

VOCABULARY = Vocabulary(
    "ard",
    {
        "non-canonical-handle": _BROKEN,
        "unresolved-handle": _BROKEN,
        "duplicate-frontmatter-key": _BROKEN,
        "mismatched-source-handle": _BROKEN,
        "colliding-handle": _BROKEN,
        "unresolved-detail": _BROKEN,
        "acquisition-candidate": StatusWord(1, "caution"),
        "unreachable-source": StatusWord(2, "caution"),
        "missing-provenance": StatusWord(3, "caution"),
        "reduced-substrate-attestation": StatusWord(4, "caution"),
        "intra-program-resolved": StatusWord(5, "low"),
        "resolved": StatusWord(6, "low"),
    },
    ranks_citations=True,
)
