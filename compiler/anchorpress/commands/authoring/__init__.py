"""Commands that write into a vault for its author: `init` and `inventory`."""
