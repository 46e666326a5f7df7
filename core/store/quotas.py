"""Counters that run out by themselves: cooldowns and daily caps. They hold across processes."""

from hashlib import blake2b
from typing import NamedTuple

from sqlalchemy import Connection

from core.store.statement import Statement

DAY = 86_400

_ADD = Statement("""
    INSERT INTO quotas (digest, used, expires_at) VALUES (:digest, :amount, :expires_at)
    ON CONFLICT (digest) DO UPDATE SET
        used = CASE WHEN quotas.expires_at > :now THEN quotas.used ELSE 0 END + excluded.used,
        expires_at = CASE WHEN quotas.expires_at > :now THEN quotas.expires_at ELSE excluded.expires_at END
    RETURNING used, expires_at
""")


class Quota(NamedTuple):
    used: int
    expires_at: float


def add(db: Connection, name: tuple[str, ...], amount: int, now: float, expires_at: float) -> Quota:
    """Adds to a counter and locks it until the transaction ends. `expires_at` applies to a new one."""
    # A counter outlives `/ttt forget`, so it is stored under a digest and not under the person's id.
    digest = blake2b("\n".join(name).encode(), digest_size=12).hexdigest()
    return Quota(*_ADD.one(db, {"digest": digest, "amount": amount, "now": now, "expires_at": expires_at}))
