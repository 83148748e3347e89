"""Link drafts to their dossiers, and build the graph."""
