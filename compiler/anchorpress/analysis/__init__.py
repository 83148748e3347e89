"""Find what changed between two editions, and what depends on a source."""
