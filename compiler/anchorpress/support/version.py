"""The release number."""

VERSION = "0.3.0"
GENERATOR = f"anchorpress {VERSION}"
