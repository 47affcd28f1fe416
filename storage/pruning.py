"""Forgetting what the queues no longer need."""

from datetime import datetime, timedelta

from storage.database import Database
from storage.outbox import REMEMBERED_FOR

# Telegram repeats an update for a day at most, and may reuse its id after a quiet week.
UPDATES_REMEMBERED_FOR = timedelta(days=3)
ROWS_AT_ONCE = 500

_EXPIRED = (
    ("inbox", "event IS NULL", UPDATES_REMEMBERED_FOR),
    ("outbox", "reply IS NULL", REMEMBERED_FOR),
    ("undo_steps", "TRUE", REMEMBERED_FOR),
)


async def prune(database: Database, now: datetime) -> None:
    for table, finished, age in _EXPIRED:
        # Ids grow with time, so only the oldest rows are ever looked at.
        oldest = f"SELECT id FROM {table} WHERE {finished} ORDER BY id LIMIT {ROWS_AT_ONCE}"
        while await database.write(
            f"DELETE FROM {table} WHERE id IN ({oldest}) AND at < ? RETURNING id", ((now - age).timestamp(),)
        ):
            pass
    await database.write("DELETE FROM invitations WHERE expires_at < ?", (now.timestamp(),))
