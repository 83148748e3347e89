"""From the files of a research folder to documents. Nothing is resolved yet."""
