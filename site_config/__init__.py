"""Base configuration, interface text and host files."""
