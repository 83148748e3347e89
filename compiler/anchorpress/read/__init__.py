"""Turn a vault's files into values. Each file is parsed once, and none is ever written."""
