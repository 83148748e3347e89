"""Ground a claim in a passage: write the statement, the assertion and the footnote."""
