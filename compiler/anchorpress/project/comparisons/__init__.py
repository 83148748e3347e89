"""Compare a project's passages and quotations with its originals, or take a record's word."""
