"""A read-only MCP server for one bundle. Only `stdio` imports the SDK."""
