"""Figures about the bot as a whole."""

import sqlite3
from dataclasses import dataclass
from datetime import datetime

from storage.backups import last_backup
from storage.database import Database, Transaction

_QUEUES = """
    SELECT (SELECT count(*) FROM learners WHERE id > 0), (SELECT count(*) FROM inbox WHERE aside = 'kept'), *
    FROM (SELECT count(*), min(at) FROM inbox
          WHERE transport = 'telegram' AND event IS NOT NULL AND aside IS NOT 'kept'),
         (SELECT count(*), min(at) FROM outbox WHERE transport = 'telegram' AND reply IS NOT NULL)"""


@dataclass(frozen=True, slots=True)
class Queues:
    learners: int
    kept_aside: int
    events: int
    oldest_event: float | None
    replies: int
    oldest_reply: float | None


def queues_in(connection: sqlite3.Connection) -> Queues:
    return Queues(*connection.execute(_QUEUES).fetchone())


class Health:
    def __init__(self, transaction: Transaction) -> None:
        self._db = transaction

    async def queues(self) -> Queues:
        return Queues(*(await self._db.read(_QUEUES))[0])

    def last_backup(self) -> datetime | None:
        return last_backup(self._db.database.path)


async def note_start(database: Database, transport: str) -> bool:
    """Returns whether the run before ended in a crash."""
    return not await database.write(
        "INSERT OR IGNORE INTO facts VALUES (?, '') RETURNING 1", (f"{transport} is running",)
    )


async def note_stop(database: Database, transport: str) -> None:
    await database.write("DELETE FROM facts WHERE name = ?", (f"{transport} is running",))
