"""From an address to an engine."""

import sqlite3
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event, exc, make_url

from core.store.errors import StoreError

CONNECTIONS = 8
"""To PostgreSQL, for each process."""

_FORMS = "sqlite:///path/to/file.db or postgresql://user:password@host/name"
_UNREADABLE = f"The database address cannot be read: set DATABASE_URL to {_FORMS}."


def connect(address: str) -> Engine:
    file = sqlite_file(address)
    return _sqlite(file) if file else _postgresql(make_url(address))


def sqlite_file(address: str) -> Path | None:
    """`None` for PostgreSQL."""
    try:
        url = make_url(address)
        if url.get_backend_name() in ("postgresql", "postgres"):
            return None
        if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
            return Path(str(url.database)).expanduser()
    except (exc.ArgumentError, ValueError, RuntimeError):  # the last is for an unknown ~user
        raise StoreError(_UNREADABLE) from None
    raise StoreError(f"The database must be an SQLite file or PostgreSQL: set DATABASE_URL to {_FORMS}.")


def describe(error: BaseException | None) -> str:
    """The driver's first line, which holds neither a password nor a statement's values."""
    return str(error).strip().partition("\n")[0].rstrip(".")


def _sqlite(file: Path) -> Engine:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StoreError(
            f"The folder {file.parent} cannot be made ({error.strerror}): "
            "set DATABASE_URL to a file in a folder that you can write to."
        ) from None
    url = URL.create("sqlite", database=str(file))
    engine = create_engine(url, hide_parameters=True, paramstyle="named", connect_args={"timeout": 1.5})

    @event.listens_for(engine, "connect")
    def tune(connection: sqlite3.Connection, _: object) -> None:
        # With a write-ahead log this survives any crash of the process. A power cut can cost the last
        # moves, but not the file.
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA secure_delete = ON")  # what is erased does not stay in free pages

    return engine


def _postgresql(url: URL) -> Engine:
    if "@" in f"{url.host}{url.database}":  # a later error would show that part of the password
        raise StoreError("The database's password seems to hold an @: write it as %40 in DATABASE_URL.")
    # A server that has vanished must free the thread that waits for it.
    patience = {"connect_timeout": "2", "tcp_user_timeout": "10000", "keepalives_idle": "10"}
    url = url.set(drivername="postgresql+psycopg", query={**patience, **url.query})
    try:
        engine = create_engine(url, pool_size=CONNECTIONS, hide_parameters=True)
    except exc.ArgumentError:
        raise StoreError(_UNREADABLE) from None
    except ImportError:  # on Windows for ARM, where psycopg comes without it
        raise StoreError(
            "PostgreSQL's client library, libpq, is missing: install it, or unset DATABASE_URL to use SQLite."
        ) from None

    @event.listens_for(engine, "do_connect")
    def open_frugally(_dialect: object, _record: object, args: list[Any], kwargs: dict[str, Any]) -> object:
        from core.store.postgresql import FrugalConnection  # psycopg is slow to import

        return FrugalConnection.open(*args, **kwargs)

    return engine
