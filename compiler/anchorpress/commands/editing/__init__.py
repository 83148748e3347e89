"""Edits within a note that leave every other byte as it is."""
