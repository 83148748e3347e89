"""Find a sentence of a chapter by its words, and set or remove its footnote."""
