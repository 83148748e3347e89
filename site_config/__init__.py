"""The base MkDocs configuration, and the interface text for each language."""
