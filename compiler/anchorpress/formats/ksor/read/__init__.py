"""The files of a record, parsed. Nothing here judges a concept."""
