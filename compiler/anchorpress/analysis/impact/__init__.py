"""Find the sentences that depend on a node. Pure functions of a graph or an edition."""
