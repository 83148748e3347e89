"""If this falls, which sentences fall? Pure functions of a graph, or of an edition."""
