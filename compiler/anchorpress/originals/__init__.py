"""Read the original files of sources, find passages in them, and cut out their lines."""
