"""Resolve the links of a Grounded Vault's notes, and make the graph of them."""
