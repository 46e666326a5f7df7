"""The parts that the bot, the MCP server and the command line all build from the settings."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.settings import Settings
from core.opponents.model import Model
from core.store.budget import Budget


@asynccontextmanager
async def open_model(settings: Settings) -> AsyncIterator[Model | None]:
    """The host's language model, if one is set up."""
    settings.check_model()
    if settings.openai_model is None:
        yield None
        return
    from core.llm.openai import OpenAIProvider  # slow to import

    provider = OpenAIProvider(
        model=settings.openai_model,
        api_key=settings.openai_api_key,
        base_url=settings.openai_base_url,
        max_tokens=settings.ttt_model_max_tokens,
    )
    try:
        yield Model(provider)
    finally:
        await provider.close()


def model_budget(settings: Settings) -> Budget:
    return Budget(
        seconds=settings.ttt_move_seconds,
        at_once=settings.ttt_model_at_once,
        at_once_per_person=settings.ttt_model_at_once_per_person,
        daily=settings.ttt_model_daily_moves,
        daily_per_person=settings.ttt_model_daily_moves_per_person,
    )
