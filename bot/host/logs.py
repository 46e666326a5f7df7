"""The log: one line for each event, on standard error, with no token in it."""

import json
import logging
import re
from collections.abc import Iterable
from datetime import UTC, datetime

from bot.host.models_file import model_specs
from bot.host.settings import Settings

# Besides the configured secrets: workspaces' tokens, and the addresses that hold an interaction's.
_TOKENS = (
    r"xox[a-z][.-][\w.-]+|xapp-[\w-]+|(?<=/webhooks/)\S+|(?<=/interactions/)\S+|hooks\.slack\S+|ticket=\S+"
)


class Formatter(logging.Formatter):
    def __init__(self, settings: Settings, more_secrets: Iterable[str] = ()) -> None:
        super().__init__()
        self._as_json = settings.ttt_log_format == "json"
        secrets = [
            re.escape(secret)
            for secret in sorted([*settings.secrets, *more_secrets], key=len, reverse=True)
            if len(secret) > 5
        ]
        self._secret = re.compile("|".join([*secrets, _TOKENS]))

    def format(self, record: logging.LogRecord) -> str:
        message = " ".join(record.getMessage().split())
        trace = ""
        if record.exc_info and record.exc_info[1]:
            # Libraries attach a traceback to every dropped connection. Only our own faults earn one.
            message += f" ({type(record.exc_info[1]).__name__})"
            if record.name.startswith("ttt"):
                trace = self._secret.sub("[hidden]", self.formatException(record.exc_info))
        message = self._secret.sub("[hidden]", message)
        time = datetime.fromtimestamp(record.created, UTC)
        if self._as_json:
            line = {"time": time.isoformat(timespec="milliseconds"), "level": record.levelname.lower()}
            line |= {"logger": record.name, "message": message}
            return json.dumps(line | {"traceback": trace} if trace else line)
        return f"{time:%Y-%m-%d %H:%M:%S} {record.levelname:<7} {message}\n{trace}".rstrip()


def set_up_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(
        Formatter(settings, [spec.api_key for spec in model_specs(settings).values() if spec.api_key])
    )
    # Libraries stay at warnings whatever the level: their debug lines hold whole payloads.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("ttt").setLevel(settings.ttt_log_level.upper())
    # It warns of failures that the store retries or reports.
    logging.getLogger("psycopg").setLevel(logging.ERROR)
    logging.captureWarnings(True)
