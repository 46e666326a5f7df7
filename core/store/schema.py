"""Brings a database up to date at start, once, however many processes start together."""

import time
from collections.abc import Callable
from pathlib import Path

from sqlalchemy import Connection, Engine, exc, inspect, text

from core.store.engine import describe
from core.store.errors import StoreError
from core.store.tables import metadata

MIGRATIONS = Path(__file__).with_name("migrations")
REVISIONS = sorted(file.name[:4] for file in MIGRATIONS.glob("versions/[0-9]*.py"))

_LOCK = 0x747474


def migrate(engine: Engine, before_upgrade: Callable[[], None]) -> None:
    """`before_upgrade` is called if there is data to upgrade, while no other process can write."""
    try:
        with engine.connect() as db:
            _check_encoding(db)
            _revision(db)  # refuses a newer database before anything is written
            _lock(db)
            if (revision := _revision(db)) != REVISIONS[-1]:
                if revision:
                    before_upgrade()
                upgrade(db, REVISIONS[-1])
            _check_tables(db)
            db.execute(text("DELETE FROM alembic_version WHERE 0 = 1"))  # fails if it is read-only
            db.commit()
        engine.dispose()  # the connection has been told to wait far longer than any other may
    except exc.DBAPIError as error:
        if engine.name == "sqlite":
            where = str(engine.url.database)
            fix = "check the room on the disk, or set DATABASE_URL to a file that you can write to"
        else:
            where = f"{engine.url.database} on {engine.url.host or 'this machine'}"
            fix = "check DATABASE_URL, and that the server is running"
        raise StoreError(f"The database {where} cannot be used ({describe(error.orig)}): {fix}.") from None


def try_writing(db: Connection) -> None:
    """Fails if the database is read-only, locked or full. SQLite skips a write that changes no byte."""
    for change in ("version_num || '?'", "rtrim(version_num, '?')"):
        db.execute(text(f"UPDATE alembic_version SET version_num = {change}"))


def check_known(revision: str) -> None:
    if revision not in REVISIONS:
        raise StoreError(
            f"The database was written by a newer release (schema {revision}) and is left untouched: "
            "upgrade tictactoe-bot, or point DATABASE_URL at another database."
        )


def _check_encoding(db: Connection) -> None:
    encoding = "UTF8" if db.engine.name == "sqlite" else db.scalar(text("SELECT getdatabaseencoding()"))
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise StoreError(
            f"The database is in {encoding}, which cannot hold every language: make one with "
            "`createdb --encoding=UTF8 --locale=C --template=template0 NAME`, and name it in DATABASE_URL."
        )


def _check_tables(db: Connection) -> None:
    if missing := sorted(metadata.tables.keys() - inspect(db).get_table_names()):
        raise StoreError(f"The database lacks the table {missing[0]}: restore a backup.")


def _revision(db: Connection) -> str | None:
    if not inspect(db).has_table("alembic_version"):
        return None
    revision: str | None = db.scalar(text("SELECT version_num FROM alembic_version"))
    if revision is not None:
        check_known(revision)
    return revision


def _lock(db: Connection) -> None:
    """Holds other starting processes back until this transaction ends."""
    if db.engine.name != "sqlite":
        db.execute(text("SET LOCAL lock_timeout = 0"))
        db.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _LOCK})
        return
    db.exec_driver_sql("PRAGMA busy_timeout = 15000")
    for attempts_left in reversed(range(50)):
        try:
            db.exec_driver_sql("PRAGMA journal_mode = WAL")
            break
        except exc.OperationalError as error:
            # The switch does not wait for another process that is making it too.
            if not attempts_left or "locked" not in describe(error.orig):
                raise
            time.sleep(0.1)
    db.exec_driver_sql("BEGIN IMMEDIATE")


def upgrade(db: Connection, revision: str) -> None:
    from alembic import command  # slow to import, and seldom needed
    from alembic.config import Config

    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)
