"""Render the website. `outputs.py` lists its files, and `site.py` puts a page together."""
