"""Instants at which a chat is to get an event."""

from datetime import datetime, timedelta

from storage.database import Database
from storage.inbox import Inbox, Received
from storage.records import Records
from study.chat import Event, EventKind

# A timer stays until its handler moves it, so a handler that fails is tried again.
REPEAT_AFTER = timedelta(minutes=30)


class Timers(Records):
    async def set(self, name: str, at: datetime) -> None:
        await self._db.write(
            "INSERT OR REPLACE INTO timers (learner_id, name, due_at) VALUES (?, ?, ?)",
            (self._learner, name, at.timestamp()),
        )

    async def set_if_missing(self, name: str, at: datetime) -> None:
        await self._db.write(
            "INSERT OR IGNORE INTO timers (learner_id, name, due_at) VALUES (?, ?, ?)",
            (self._learner, name, at.timestamp()),
        )

    async def cancel(self, name: str) -> None:
        await self._db.write("DELETE FROM timers WHERE learner_id = ? AND name = ?", (self._learner, name))


async def fire_due(database: Database, transport: str, name: str, now: datetime, limit: int) -> list[Received]:
    """Turn timers that fell due into events in the inbox."""
    async with database.transaction() as transaction:
        due = "SELECT rowid FROM timers WHERE transport = ? AND name = ? AND due_at <= ? ORDER BY due_at LIMIT ?"
        values = (transport, name, now.timestamp(), limit)
        if not await transaction.read(due, values):
            return []
        fired = await transaction.write(
            f"UPDATE timers SET due_at = ? WHERE rowid IN ({due}) RETURNING learner_id",
            ((now + REPEAT_AFTER).timestamp(), *values),
        )
        events = [(None, Event(learner_id, EventKind.TIMER, name)) for (learner_id,) in fired]
        return await Inbox(transaction).put(events, now)
