"""The release number."""

VERSION = "0.10.1"
GENERATOR = f"anchorpress {VERSION}"
