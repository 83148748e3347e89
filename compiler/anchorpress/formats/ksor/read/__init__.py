"""Parse the files of a KSoR record."""
