"""Turn an original into the Markdown of a representation."""
