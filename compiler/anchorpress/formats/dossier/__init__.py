"""Drafts with Pandoc or LaTeX citations, each with a dossier of the evidence kept for it."""

from anchorpress.formats.dossier.layout import DOSSIERS, DRAFTS, LAYOUT
from anchorpress.formats.format import Format

DOSSIER = Format(
    name="dossier",
    title="Draft dossiers",
    layout=LAYOUT,
    recognises=lambda folder: bool(folder.under(DRAFTS) or folder.under(DOSSIERS)),
)
