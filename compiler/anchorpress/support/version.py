"""The release number."""

VERSION = "0.8.0"
GENERATOR = f"anchorpress {VERSION}"
