"""Resolve the links of a vault's notes, and build the graph."""
