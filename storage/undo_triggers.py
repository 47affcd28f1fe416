"""The triggers that note each changed row, before and after, while an undo step is open."""

import json
from collections.abc import Callable, Iterable
from sqlite3 import Row

import aiosqlite

UNDOABLE_TABLES = (
    "activities",
    "cards",
    "conversations",
    "decks",
    "deleted_decks",
    "exercise_records",
    "imports",
    "notes",
    "offers",
    "reviews",
    "test_answers",
    "texts",
    "units",
    "untranslated",
)


async def install_triggers(writer: aiosqlite.Connection, open_step: Callable[[], int | None]) -> None:
    await writer.create_function("undo_step", 0, open_step)
    await writer.create_function("exact_json", 1, json.dumps)
    triggers = []
    for table in UNDOABLE_TABLES:
        columns = await writer.execute_fetchall("SELECT name, type FROM pragma_table_info(?)", (table,))
        old, new = _image("old", columns), _image("new", columns)
        notes = {"INSERT": f"new.id, NULL, {new}", "UPDATE": f"new.id, {old}, {new}", "DELETE": f"old.id, {old}, NULL"}
        for change, values in notes.items():
            # An import is undone by its own row, and need not call into Python for each that it brings.
            may_be_imported = change == "INSERT" and any(name == "import_id" for name, _type in columns)
            triggers.append(
                f"""CREATE TEMP TRIGGER undo_{table}_{change} AFTER {change} ON {table}
                WHEN {"new.import_id = 0 AND" if may_be_imported else ""} undo_step() IS NOT NULL BEGIN
                    INSERT INTO undo_changes (step_id, table_name, row_id, before, after)
                    VALUES (undo_step(), '{table}', {values});
                END"""
            )
    await writer.executescript(";".join(["BEGIN", *triggers, "COMMIT"]))


def _image(row: str, columns: Iterable[Row]) -> str:
    # SQLite's own JSON keeps only 15 digits of a real number.
    pairs = [
        f"'{name}', json(exact_json({row}.{name}))" if kind == "REAL" else f"'{name}', {row}.{name}"
        for name, kind in columns
    ]
    return f"json_object({', '.join(pairs)})"
