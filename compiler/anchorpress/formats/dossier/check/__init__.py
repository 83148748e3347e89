"""The rules on drafts and dossiers, grouped by what they check."""
