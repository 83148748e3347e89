"""Resolve the links of a record's concepts, and build the graph."""
