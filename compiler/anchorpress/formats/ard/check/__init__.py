"""From linked research to findings."""
