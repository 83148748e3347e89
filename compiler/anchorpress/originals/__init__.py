"""Read the original files of sources."""
