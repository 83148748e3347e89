"""One package for each input format. Each reads, links and checks a folder into a graph."""
