"""Show the changes since an earlier edition, and the impact of losing a source."""
