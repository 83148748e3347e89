"""The release number."""

VERSION = "0.1.0"
GENERATOR = f"anchorpress {VERSION}"
