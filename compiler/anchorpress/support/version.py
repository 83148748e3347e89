"""The release number."""

VERSION = "0.7.0"
GENERATOR = f"anchorpress {VERSION}"
