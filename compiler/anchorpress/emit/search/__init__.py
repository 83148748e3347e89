"""Build the search index, as scripts that a page can load even from a file:// address."""
