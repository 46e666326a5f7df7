"""Checks, backs up and restores an SQLite file. What is read here is never written."""

import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from core.store.errors import StoreError


def check_intact(file: Path) -> None:
    """Reads the whole file."""
    with _reading(file) as db:
        if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError


def revision_of(file: Path) -> str:
    """Refuses a file that is no database of this bot's."""
    with _reading(file) as db:
        tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
        if {"alembic_version", "games"} <= tables:
            for (revision,) in db.execute("SELECT version_num FROM alembic_version"):
                return str(revision)
    raise StoreError(f"{file} is empty or another program's: name a database that this bot has used.")


def backup(source: Path, file: Path) -> None:
    """The copy is as private as its source, and has its name only once it is whole."""
    if file.resolve() in [Path(f"{source.resolve()}-{each}") for each in ("wal", "shm", "journal")]:
        raise StoreError(
            f"SQLite keeps the name {file} for itself, and would delete the backup: name another."
        )
    if os.path.lexists(file):
        raise StoreError(f"{file} exists already: name a new file, or remove that one.")
    if not file.parent.is_dir():
        raise StoreError(f"There is no folder {file.parent}: make it, or name a file in another.")
    revision_of(source)
    check_intact(source)
    with _reading(source) as db:
        try:
            with TemporaryDirectory(dir=file.parent) as folder:
                whole = Path(folder, "copy")
                db.execute("VACUUM INTO ?", [str(whole)])
                shutil.copymode(source, whole)
                whole.rename(file)
        except (sqlite3.Error, OSError) as error:
            cause = getattr(error, "strerror", error)
            fix = "choose a folder that you may write to, and that has room"
            raise StoreError(f"{file} cannot be written ({cause}): {fix}.") from None


def restore(copy: Path, file: Path) -> Path | None:
    """Puts a backup in the place of `file`, and says where the database that was there is kept."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=file.parent) as folder:
        whole = Path(folder, "copy")
        backup(copy, whole)
        whole.chmod(whole.stat().st_mode | 0o600)
        kept = dated(file, "before-restore") if file.exists() else None
        if kept:
            _check_unused(file)
        # A log that stayed behind would be played into the restored file.
        for suffix in ("", "-wal", "-shm"):
            with suppress(FileNotFoundError):
                Path(f"{file}{suffix}").rename(f"{kept or Path(folder, 'stray')}{suffix}")
        whole.rename(file)
    return kept


def dated(file: Path, label: str) -> Path:
    """A free name beside `file`."""
    stem = f"{file}.{label}-{time.strftime('%Y%m%d-%H%M%S')}"
    while Path(stem).exists():
        stem += "+"
    return Path(stem)


def _check_unused(file: Path) -> None:
    with closing(sqlite3.connect(file, timeout=0)) as db:
        try:
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
            db.execute("BEGIN EXCLUSIVE")
        except sqlite3.DatabaseError as error:  # any other is damage, which is why one restores
            if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
                raise StoreError(f"{file} is in use: stop the bot, and try again.") from None


@contextmanager
def _reading(file: Path) -> Iterator[sqlite3.Connection]:
    if not file.is_file():
        raise StoreError(f"There is no database at {file}: check its name.")
    # Even to read, SQLite makes files beside one that has had a log, unless it is told that nobody writes.
    frozen = not os.access(file.parent, os.W_OK) and not Path(f"{file}-wal").exists()
    try:
        address = f"{file.resolve().as_uri()}?mode=ro&immutable={int(frozen)}"
        with closing(sqlite3.connect(address, uri=True)) as db:
            yield db
    except sqlite3.OperationalError as error:
        raise StoreError(f"{file} cannot be read ({error}): check who may read it.") from None
    except sqlite3.DatabaseError:
        raise StoreError(
            f"The database {file} is damaged: put a backup in its place with ttt db restore, "
            "or rescue what is left with sqlite3's .recover."
        ) from None
