"""Find a passage in the text of an original, and say how it differs."""
