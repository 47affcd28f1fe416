"""Copies of the database: made, checked, rotated and put back. All of it is slow, and blocks."""

import shutil
import sqlite3
from contextlib import ExitStack, closing, suppress
from datetime import UTC, date, datetime
from pathlib import Path

from filelock import FileLock

from storage import schema
from storage.schema import UnusableDatabase

DAILY_KEPT = 7


def back_up(database: Path, target: Path) -> None:
    """Works beside a running bot."""
    schema.refuse_if_lost(database)
    with closing(_open_ours(database)) as source:
        schema.copy(source, database, target)


def back_up_daily(database: Path, day: date) -> None:
    target = schema.backups_of(database) / f"daily-{day}.db"
    with FileLock(database.with_name("backups.lock"), mode=0o600):  # the terminal chat makes them too
        if target.exists():
            return
        for leftover in target.parent.glob("daily-*.partial*"):
            leftover.unlink()
        back_up(database, target)
        # Today's is spared by name: under a wrong clock it may sort as the oldest.
        for old in [path for path in schema.daily_backups(database) if path != target][: 1 - DAILY_KEPT]:
            old.unlink()


def last_backup(database: Path) -> datetime | None:
    return max(
        (datetime.fromtimestamp(path.stat().st_mtime, UTC) for path in schema.daily_backups(database)), default=None
    )


def restore(database: Path, backup: Path, now: datetime) -> Path | None:
    """Returns where the replaced database is kept. Nothing is touched until the backup has passed its check."""
    staged = database.with_name("restoring.db")
    with closing(_open_ours(backup)) as source:
        if backup.stat().st_size % source.execute("PRAGMA page_size").fetchone()[0]:
            raise schema.damaged(backup)  # SQLite would read the lost end of the last page as zeros
        schema.copy(source, backup, staged)
    try:
        kept = _keep(database, now) if database.exists() else None
        for suffix in ("-wal", "-shm", schema.SUSPECT):
            Path(f"{database}{suffix}").unlink(missing_ok=True)
        staged.replace(database)
    finally:
        staged.unlink(missing_ok=True)
    return kept


def open_existing(path: Path) -> sqlite3.Connection:
    if not path.is_file():
        raise UnusableDatabase(f"There is no file {path}.")
    return sqlite3.connect(path)


def is_ours(path: Path) -> bool:
    try:
        _open_ours(path).close()
    except UnusableDatabase:
        return False
    return True


def _open_ours(path: Path) -> sqlite3.Connection:
    with ExitStack() as on_failure:
        connection = on_failure.enter_context(closing(open_existing(path)))
        if not schema.usable_version(connection, path):
            raise UnusableDatabase(f"{path} is empty.")
        on_failure.pop_all()
    return connection


def _keep(database: Path, now: datetime) -> Path:
    """Byte for byte, since it may be damaged."""
    log = Path(f"{database}-wal")
    with suppress(sqlite3.DatabaseError):
        with closing(sqlite3.connect(database)) as connection:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        if log.exists():  # the last connection to close removes it
            raise UnusableDatabase(f"Another process has {database} open. Let it finish first.")
    kept = schema.backups_of(database) / f"replaced-{now:%Y-%m-%d-%H%M%S-%f}.db"
    kept.parent.mkdir(mode=0o700, exist_ok=True)
    shutil.copyfile(database, kept)
    if log.exists():
        shutil.copyfile(log, f"{kept}-wal")
    return kept
