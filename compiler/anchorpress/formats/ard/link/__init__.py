"""Resolve the citations in ARD documents, and build the graph."""
