"""What is kept of a person on a platform: whether they want notices, and which puzzles they have had."""

from pydantic_core import from_json, to_json
from sqlalchemy import ColumnElement, Connection, select

from core.store.tables import people
from core.store.upsert import replacing


def muted(db: Connection, platform: str, person: str) -> bool:
    return bool(db.scalar(select(people.c.muted).where(*_this(platform, person))))


def mute(db: Connection, platform: str, person: str, muted: bool) -> None:
    db.execute(replacing(people, "muted"), {"person": person, "platform": platform, "muted": muted})


def puzzles_seen(db: Connection, platform: str, person: str) -> dict[str, int]:
    """For each variant, a bit for each of its puzzles."""
    stored = db.scalar(select(people.c.puzzles_seen).where(*_this(platform, person)))
    return {variant: int(bits, 16) for variant, bits in from_json(stored or "{}").items()}


def save_puzzles_seen(db: Connection, platform: str, person: str, seen: dict[str, int]) -> None:
    stored = to_json({variant: f"{bits:x}" for variant, bits in seen.items()}).decode()
    db.execute(
        replacing(people, "puzzles_seen"), {"person": person, "platform": platform, "puzzles_seen": stored}
    )


def _this(platform: str, person: str) -> tuple[ColumnElement[bool], ...]:
    return people.c.person == person, people.c.platform == platform
