"""Parsers for Markdown, YAML, comments, sentences and CSV. None knows a format."""
