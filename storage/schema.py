"""Creating and upgrading the database file."""

import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

import aiosqlite
from filelock import FileLock

UNDOABLE_TABLES = (
    "activities",
    "cards",
    "code_profiles",
    "decks",
    "imports",
    "notes",
    "untranslated",
    "reviews",
    "conversations",
)


class UnusableDatabase(Exception):
    """The file was left untouched. The message says what to do."""


def migrations() -> list[str]:
    scripts = sorted(files("storage").joinpath("migrations").iterdir(), key=lambda script: script.name)
    return [script.read_text(encoding="utf-8") for script in scripts if script.name.endswith(".sql")]


def prepare(path: Path) -> None:
    if not path.exists():
        path.touch(mode=0o600)
    scripts = migrations()
    with FileLock(f"{path}.lock", mode=0o600), closing(sqlite3.connect(path)) as connection:
        version = usable_version(connection, path)
        connection.execute("PRAGMA journal_mode = WAL")
        if 0 < version < len(scripts):
            copy(connection, path.parent / "backups" / f"before-upgrade-from-{version}.db")
        for number, script in enumerate(scripts[version:], version + 1):
            # Undo notes rows in the shape that they had, which a migration changes.
            connection.executescript(
                f"BEGIN IMMEDIATE; {script}; DELETE FROM undo_changes; DELETE FROM undo_steps;"
                f"PRAGMA user_version = {number}; COMMIT"
            )


def usable_version(connection: sqlite3.Connection, path: Path) -> int:
    try:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    except sqlite3.DatabaseError as error:
        raise UnusableDatabase(f"{path} is damaged ({error}). Put a backup in its place.") from error
    if version > len(migrations()):
        raise UnusableDatabase(f"{path} was written by a newer Lesenka. Upgrade the program.")
    if tables and not (version and "learners" in tables):
        raise UnusableDatabase(f"{path} is not a Lesenka database.")
    return version


def copy(source: sqlite3.Connection, target: Path) -> None:
    """A consistent copy, which appears under its name only when it is whole."""
    target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    partial = target.with_name(target.name + ".partial")
    partial.unlink(missing_ok=True)
    partial.touch(mode=0o600)
    with closing(sqlite3.connect(partial)) as destination:
        source.backup(destination)
        destination.execute("PRAGMA journal_mode = DELETE")
    partial.replace(target)


async def undo_triggers(connection: aiosqlite.Connection) -> str:
    """Triggers that note each changed row, before and after, while an undo step is open."""
    triggers = []
    for table in UNDOABLE_TABLES:
        columns = await connection.execute_fetchall("SELECT name FROM pragma_table_info(?)", (table,))
        old, new = (
            "json_object({})".format(", ".join(f"'{name}', {row}.{name}" for (name,) in columns))
            for row in ("old", "new")
        )
        for change, values in (
            ("INSERT", f"new.id, NULL, {new}"),
            ("UPDATE", f"new.id, {old}, {new}"),
            ("DELETE", f"old.id, {old}, NULL"),
        ):
            triggers.append(
                f"""CREATE TEMP TRIGGER undo_{table}_{change} AFTER {change} ON {table}
                WHEN undo_step() IS NOT NULL BEGIN
                    INSERT INTO undo_changes (step_id, table_name, row_id, before, after)
                    VALUES (undo_step(), '{table}', {values});
                END;"""
            )
    return "\n".join(triggers)
