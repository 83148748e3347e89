"""A read-only MCP server over one bundle. Only `stdio` knows the SDK."""
