"""`ttt mcp`."""

from bot.cli.running import run_async


def mcp() -> None:
    """Serve the game and the analysis to an MCP client, over standard input and output."""
    from bot.logs import set_up_logging
    from bot.mcp.server import serve
    from bot.settings import load_settings

    set_up_logging(settings := load_settings())
    run_async(serve(settings))
