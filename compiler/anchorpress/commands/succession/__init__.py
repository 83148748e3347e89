"""Let a new version of a source take the place of the old one."""
