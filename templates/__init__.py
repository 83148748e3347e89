"""Holds the Jinja templates: one for each kind of page, and their macros in `parts/`."""
