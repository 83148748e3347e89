"""The release number."""

VERSION = "0.9.0"
GENERATOR = f"anchorpress {VERSION}"
