"""Compare the bundles of two editions."""
