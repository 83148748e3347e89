"""The release number."""

VERSION = "0.10.0"
GENERATOR = f"anchorpress {VERSION}"
