"""Drafts, their dossiers and the bibliography, parsed."""
