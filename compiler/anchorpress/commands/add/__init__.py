"""`add`: enter a document, a dataset or bibliographic records into a vault."""
