"""The game and the analysis as MCP tools."""
