"""Forgetting what the queues no longer need."""

from datetime import datetime, timedelta

from storage.database import Database
from storage.imports import IMPORTED_TABLES, ROWS_AT_ONCE
from storage.outbox import REMEMBERED_FOR

# Telegram repeats an update for a day at most, and may reuse its id after a quiet week.
UPDATES_REMEMBERED_FOR = timedelta(days=3)
IMPORTS_ABANDONED_AFTER = timedelta(days=1)

_EXPIRED = (
    ("inbox", "event IS NULL", UPDATES_REMEMBERED_FOR),
    ("outbox", "reply IS NULL", REMEMBERED_FOR),
    ("snippets", "TRUE", timedelta(days=2)),
    ("undo_steps", "TRUE", REMEMBERED_FOR),
)


async def prune(database: Database, now: datetime) -> None:
    for table, finished, age in _EXPIRED:
        # Ids grow with time, so only the oldest rows are ever looked at.
        oldest = f"SELECT id FROM {table} WHERE {finished} ORDER BY id LIMIT {ROWS_AT_ONCE}"
        while await database.write_in_bulk(
            f"DELETE FROM {table} WHERE id IN ({oldest}) AND at < ? RETURNING id", ((now - age).timestamp(),)
        ):
            pass
    await database.write("DELETE FROM invitations WHERE expires_at < ?", (now.timestamp(),))
    await _sweep_imports(database, now)


async def _sweep_imports(database: Database, now: datetime) -> None:
    """Remove the rows of imports that were undone, or cut off by a crash."""
    for import_id, learner_id in await database.read(
        "SELECT id, learner_id FROM imports WHERE NOT live AND at < ?", ((now - IMPORTS_ABANDONED_AFTER).timestamp(),)
    ):
        for table in IMPORTED_TABLES:
            some = f"SELECT rowid FROM {table} WHERE learner_id = ? AND import_id = ? LIMIT {ROWS_AT_ONCE}"
            while await database.write_in_bulk(
                f"DELETE FROM {table} WHERE rowid IN ({some}) RETURNING 1", (learner_id, import_id)
            ):
                pass
        await database.write("DELETE FROM imports WHERE id = ?", (import_id,))
