"""The first page, the lists behind its counts, and the page on the method."""
