"""What is found in drafts and dossiers. `rules` documents each code."""
