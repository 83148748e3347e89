"""The release number."""

VERSION = "0.2.0"
GENERATOR = f"anchorpress {VERSION}"
