"""The front ends: Discord, Slack, the local chat, MCP and the command line."""
