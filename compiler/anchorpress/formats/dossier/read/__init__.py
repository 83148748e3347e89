"""Parse drafts, their dossiers and the bibliography."""
