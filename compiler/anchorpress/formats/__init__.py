"""One reader for each format. Each reads, links and checks a folder, and gives the same graph."""
