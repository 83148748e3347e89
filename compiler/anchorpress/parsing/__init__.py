"""Parsers for Markdown, YAML, comments, sentences and CSV, shared by all formats."""
