"""The Grounded Vault format."""
