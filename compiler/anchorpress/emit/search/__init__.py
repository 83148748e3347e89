"""The search index, as script files that a page can load from any address, file:// included."""
