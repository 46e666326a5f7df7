"""Copies of a whole database, taken while the bot runs."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import Connection, select

from core.store.database import Store
from core.store.errors import StoreError
from core.store.tables import metadata


def check_intact(store: Store) -> None:
    """Reads the whole of an SQLite file."""
    if store.sqlite_file is None:
        return
    with closing(sqlite3.connect(store.sqlite_file)) as db, suppress(sqlite3.DatabaseError):
        if db.execute("PRAGMA quick_check(1)").fetchone() == ("ok",):
            return
    raise StoreError(
        f"The database {store.sqlite_file} is damaged: point DATABASE_URL at a backup, "
        "or rescue what is left with sqlite3's .recover."
    )


def backup(store: Store, file: Path) -> None:
    if store.sqlite_file is None:
        raise StoreError("This copies SQLite only: back PostgreSQL up with pg_dump.")
    if file.exists():
        raise StoreError(f"{file} exists already: name a new file, or remove that one.")
    check_intact(store)
    # Under another name until it is whole, so that half a backup is never taken for one.
    partial = file.with_name(f"{file.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        with closing(sqlite3.connect(store.sqlite_file)) as db:
            db.execute("VACUUM INTO ?", [str(partial)])
        partial.rename(file)
    except (sqlite3.Error, OSError) as error:
        with suppress(OSError):
            partial.unlink()
        raise StoreError(f"{file} cannot be written ({error}): name a file in a folder with room.") from None


def copy(source: Store, target: Store, progress: Callable[[str, int], None]) -> None:
    """Copies one moment of `source` into the empty `target`, all or nothing."""

    def fill(into: Connection, out_of: Connection) -> None:
        if any(into.execute(select(table).limit(1)).first() for table in metadata.sorted_tables):
            raise StoreError("The target database holds data already: copy into an empty one.")
        for table in metadata.sorted_tables:
            rows = 0
            for batch in (
                out_of.execute(select(table).execution_options(yield_per=2000)).mappings().partitions()
            ):
                into.execute(table.insert(), [dict(row) for row in batch])
                rows += len(batch)
            progress(table.name, rows)

    check_intact(source)
    with source.engine.connect() as snapshot:
        snapshot.exec_driver_sql(
            "BEGIN" if source.sqlite_file else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
        )
        target.run_now(fill, snapshot)
