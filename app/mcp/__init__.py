"""The MCP server. Import it only when it is to run: the SDK is slow to load."""
