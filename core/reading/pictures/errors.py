"""Why a picture is not a board."""

from core.messages import Text, Wording
from core.reading.errors import BoardError
from core.reading.pictures.limits import MEBIBYTES, MEGAPIXELS


class PictureError(BoardError):
    """A `BoardError` in words that suit a picture. Whenever a board was seen, it is in `data["board"]`.

    A `bad-picture` has a `cause`: `bytes`, `pixels`, `memory`, `damaged`, or `format`, which is the default.
    """

    def explain(self, words: Wording) -> Text:
        match self.kind:
            case "bad-picture":
                cause = self.data.get("cause", "format")
                return words("unread-bad-picture", cause=cause, mebibytes=MEBIBYTES, megapixels=MEGAPIXELS)
            case "no-board" | "several-boards" | "unsure-picture":
                return words(f"unread-{self.kind}")
            case _:
                return words("unread-impossible", cause=words(f"board-{self.kind}", **self.data))
