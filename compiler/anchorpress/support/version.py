"""The release number."""

VERSION = "0.4.0"
GENERATOR = f"anchorpress {VERSION}"
