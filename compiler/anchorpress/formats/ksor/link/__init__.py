"""From the files of a record to the graph."""
