"""The statuses of citations and drafts. None ranks high, since dossiers record no review."""

from anchorpress.formats.dossier.read.files import DraftFiles, DraftWithDossier
from anchorpress.model.statuses import Reason, StatusInfo, StatusWord, Vocabulary

VOCABULARY = Vocabulary(
    "dossier",
    {
        "unknown-citekey": StatusWord(0, "broken"),
        "source-withdrawn": StatusWord(0, "broken"),
        "no-evidence": StatusWord(0, "caution"),
        "no-dossier": StatusWord(0, "caution"),
        "drifted": StatusWord(0, "caution"),
        "no-fingerprint": StatusWord(0, "low"),
        "evidence-kept": StatusWord(1, "low"),
        "in-step": StatusWord(1, "low"),
    },
    ranks_citations=True,
)
_REASONS = {"draft digest": "draft-changed", "corpus": "corpus-changed"}


def draft_status(pair: DraftWithDossier, files: DraftFiles) -> StatusInfo:
    if any(cite.key not in files.bibliography.works for cite in pair.draft.cited):
        return StatusInfo("unknown-citekey")
    if pair.dossier is None:
        return StatusInfo("no-dossier")
    if drift := files.drift(pair.draft, pair.dossier):
        return StatusInfo("drifted", reasons=tuple(Reason(_REASONS[name]) for name in drift))
    recorded = all(pair.dossier.stated(name).digest for name in _REASONS)
    return StatusInfo("in-step" if recorded else "no-fingerprint")
