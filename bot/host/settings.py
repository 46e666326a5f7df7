"""The host's settings, from the environment and `.env`. A field's name in capitals is its variable."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal

from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, HttpUrl, ValidationError
from pydantic_settings import BaseSettings, InitSettingsSource, PydanticBaseSettingsSource, SettingsConfigDict

from bot.host.errors import SetupError
from bot.host.variables import read_variables


def _web_address(value: str) -> str:
    # `HttpUrl` mends a tab or a missing slash as a browser does, but the clients get the value as it is.
    if not (re.fullmatch(r"(?i)https?://[^/\\\s][^\\\s]*", value) and value.isprintable()):
        raise ValueError("it is no address")
    HttpUrl(value)
    return value.rstrip("/")


def _default_database() -> str:
    return f"sqlite:///{user_data_path('tictactoe-bot', appauthor=False) / 'ttt.db'}"


def _shaped(pattern: str, description: str) -> Any:
    return Field(None, pattern=pattern, description=description, repr=False)


# A description finishes the sentence "set it to …".
Secret = Annotated[
    str | None, Field(pattern=r"^[!-~]+$", repr=False, description="the value alone, with no spaces")
]
WebAddress = Annotated[
    Annotated[str, AfterValidator(_web_address)] | None,
    Field(
        description="an address that starts with http:// or https://, and has no spaces and no faulty port"
    ),
]
Port = Annotated[int, Field(ge=1, le=65_535, description="a port number from 1 to 65535")]
Count = Annotated[int, Field(ge=0, le=10**9, description="a whole number, 0 or more")]
Lowered = BeforeValidator(str.lower)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(frozen=True, hide_input_in_errors=True, extra="ignore")

    discord_token: Secret = None
    discord_api_url: WebAddress = None
    discord_gateway_url: str | None = _shaped(
        r"^wss?://[!-~]+$", "an address that starts with ws:// or wss://"
    )
    ttt_discord_shard_count: int | None = Field(None, ge=1, description="a whole number, 1 or more")
    ttt_discord_shards: str | None = _shaped(r"^[0-9]+(-[0-9]+)?$", "a shard or a range of them, such as 0-3")

    slack_bot_token: str | None = _shaped(r"^(xoxe\.)?xoxb-[!-~]+$", "the bot token, which starts with xoxb-")
    slack_app_token: str | None = _shaped(r"^xapp-[!-~]+$", "the app-level token, which starts with xapp-")
    slack_signing_secret: Secret = None
    slack_client_id: Secret = None
    slack_client_secret: Secret = None
    slack_api_url: WebAddress = None
    ttt_encryption_key: str | None = _shaped(r"^.{16,}$", "a random text of 16 characters or more")

    openai_api_key: Secret = None
    openai_base_url: WebAddress = None
    openai_model: str | None = None
    ttt_models_file: Path | None = None
    ttt_move_seconds: float = Field(20, gt=0, le=600, description="a number of seconds, up to 600")
    ttt_model_max_tokens: int = Field(4096, ge=16, description="a whole number, 16 or more")
    ttt_model_at_once: Count = 8
    ttt_model_at_once_per_person: Count = 2
    ttt_model_daily_moves: Count = 5000
    ttt_model_daily_moves_per_server: Count = 2000
    ttt_model_daily_moves_per_person: Count = 200

    database_url: str = Field(default_factory=_default_database, repr=False)
    ttt_host: str = "127.0.0.1"
    port: Port = 8000
    ttt_public_url: WebAddress = None
    ttt_local_chat: bool = Field(False, description="true or false")
    ttt_local_chat_port: Port = 8001
    ttt_metrics_host: str = "127.0.0.1"
    ttt_metrics_port: int | None = Field(None, ge=1, le=65_535, description="a port number from 1 to 65535")
    ttt_actions_per_minute: Count = 240
    ttt_double_tap_seconds: float = Field(0.7, ge=0, le=5, description="a number of seconds from 0 to 5")
    ttt_engine_seconds: float = Field(1, ge=0.05, le=10, description="a number of seconds from 0.05 to 10")
    ttt_workers: int = Field(2, ge=1, le=64, description="a whole number from 1 to 64")
    ttt_log_format: Annotated[Literal["text", "json"], Lowered] = Field("text", description="text or json")
    ttt_log_level: Annotated[Literal["debug", "info", "warning", "error"], Lowered] = Field(
        "info", description="debug, info, warning or error"
    )

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return init_settings, InitSettingsSource(settings_cls, read_variables(cls.model_fields))

    @property
    def has_model(self) -> bool:
        return bool(self.openai_api_key or self.openai_base_url or self.openai_model)

    @property
    def has_slack(self) -> bool:
        return bool(self.slack_bot_token or self.slack_client_id)

    @property
    def slack_listens(self) -> bool:
        """Whether Slack must reach this process over HTTP."""
        return self.has_slack and bool(self.slack_client_id or not self.slack_app_token)

    @property
    def has_local_chat(self) -> bool:
        return self.ttt_local_chat or not (self.discord_token or self.has_slack)

    @property
    def shard_ids(self) -> list[int] | None:
        if self.ttt_discord_shards is None:
            return None
        first, _, last = self.ttt_discord_shards.partition("-")
        return list(range(int(first), min(int(last or first), 10**5) + 1))

    @property
    def secrets(self) -> list[str]:
        named = [value for name, value in self if re.search("(token|secret|key)$", name) and value]
        return named + re.findall(r"://[^:/@]*:(.+)@", self.database_url)

    def check_model(self) -> None:
        if self.has_model and not self.openai_model:
            raise SetupError(
                "OPENAI_MODEL is missing: name the model, or unset OPENAI_API_KEY and OPENAI_BASE_URL."
            )
        if self.has_model and not (self.openai_api_key or self.openai_base_url):
            raise SetupError(
                "OPENAI_MODEL needs a provider: set OPENAI_API_KEY, or OPENAI_BASE_URL for a local one."
            )

    def check_platforms(self) -> None:
        """Settings that make sense only together."""
        if bool(self.slack_client_id) != bool(self.slack_client_secret):
            raise SetupError("SLACK_CLIENT_ID and SLACK_CLIENT_SECRET go together: set both, or neither.")
        if (self.slack_bot_token or "").startswith("xoxe."):
            raise SetupError(
                "SLACK_BOT_TOKEN is a rotating token, which dies after twelve hours: unset it and set "
                "SLACK_CLIENT_ID and SLACK_CLIENT_SECRET, or use an app without token rotation."
            )
        transport = self.slack_app_token or self.slack_signing_secret
        if self.has_slack and not transport:
            raise SetupError(
                "Slack has no way in: set SLACK_APP_TOKEN for Socket Mode, or SLACK_SIGNING_SECRET for HTTP."
            )
        if transport and not self.has_slack:
            raise SetupError(
                "SLACK_BOT_TOKEN is missing: copy it from your Slack app's OAuth & Permissions page."
            )
        if (self.ttt_metrics_host, self.ttt_metrics_port) == (self.ttt_host, self.port):
            raise SetupError("TTT_METRICS_PORT is the same as PORT: give the metrics a port of their own.")
        shards = self.shard_ids
        if shards is not None and not (shards and shards[-1] < (self.ttt_discord_shard_count or 0)):
            raise SetupError(
                "TTT_DISCORD_SHARDS does not fit: give a rising range, "
                "and set TTT_DISCORD_SHARD_COUNT above its end."
            )


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        name = str(error.errors()[0]["loc"][0])
        raise SetupError(
            f"{name.upper()} is not valid: set it to {Settings.model_fields[name].description}."
        ) from None
