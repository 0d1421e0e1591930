"""The MCP server: one study, as tools for an AI agent. It needs the `mcp` extra."""
