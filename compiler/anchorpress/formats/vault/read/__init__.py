"""Parse a vault's files. Each is parsed once, and none is ever written."""
