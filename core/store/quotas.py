"""Counters that run out by themselves, and hold across processes. `core.service.limits` names their uses."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, case

from core.store.prepared import Prepared
from core.store.tables import digest, quotas
from core.store.upsert import upsert

_CURRENT = quotas.c.expires_at > bindparam("now")
_ADD = Prepared(
    upsert(
        quotas,
        lambda new: {
            "used": case((_CURRENT, quotas.c.used), else_=0) + new.used,
            "expires_at": case((_CURRENT, quotas.c.expires_at), else_=new.expires_at),
        },
    ).returning(quotas.c.used, quotas.c.expires_at)
)
_RESET = Prepared(quotas.delete().where(quotas.c.digest == bindparam("name")))

Name = tuple[str, ...]


class Quota(NamedTuple):
    used: int
    expires_at: float


def count(db: Connection, name: Name, now: float, expires_at: float) -> Quota:
    """Adds one, and locks the counter until the transaction ends. Only a new one takes `expires_at`."""
    return _add(db, name, 1, now, expires_at)


def lock(db: Connection, name: Name, now: float, expires_at: float) -> Quota:
    """The same without adding anything."""
    return _add(db, name, 0, now, expires_at)


def reset(db: Connection, name: Name) -> None:
    _RESET.write(db, {"name": digest(name)})


def _add(db: Connection, name: Name, amount: int, now: float, expires_at: float) -> Quota:
    values = {"digest": digest(name), "used": amount, "now": now, "expires_at": expires_at}
    return Quota(*_ADD.one(db, values))
