"""From drafts and their dossiers to the graph."""
