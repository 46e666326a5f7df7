"""`/ttt help`."""

from bot.chat.commands import COMMANDS
from bot.chat.exchange import Exchange
from core.messages import Code, Text
from core.opponents.roster import OPPONENTS
from core.rules.variants import VARIANTS


async def guide(x: Exchange) -> None:
    words = x.private_words

    def entry(name: str, key: str) -> Text:
        return words("help-entry", name=Code(name), meaning=words(key))

    lines = [
        words("help-title"),
        *(entry(f"/ttt {name}", f"command-{name}") for name in COMMANDS),
        words("help-opponents"),
        *(entry(name, f"opponent-{name}") for name in OPPONENTS),
        words("help-variants"),
        *(entry(name, f"rules-{name}") for name in VARIANTS),
        words("help-footer"),
    ]
    await x.tell(Text.join(lines))
