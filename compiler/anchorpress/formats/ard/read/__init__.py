"""Parse the files of a research folder into documents, without resolving links."""
