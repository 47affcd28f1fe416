"""Events that have arrived, kept until their effects are committed."""

import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

import msgspec

from storage.database import Transaction
from storage.records import to_json
from study.chat import Event


@dataclass(frozen=True, slots=True)
class Received:
    id: int
    event: Event
    deaths: int = 0  # of the process, while it ran this event alone


class Inbox:
    def __init__(self, transaction: Transaction) -> None:
        self._db = transaction

    async def put(self, events: Sequence[tuple[int | None, Event]], now: datetime) -> list[Received]:
        """Store events by their update ids. Returns those that had not been seen before."""
        rows = await self._db.write(
            """INSERT OR IGNORE INTO inbox (update_id, learner_id, at, event)
               SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'), ?, json_extract(value, '$[2]')
               FROM json_each(?) RETURNING id, event, deaths""",
            (now.timestamp(), to_json([(key, event.learner_id, to_json(event)) for key, event in events])),
        )
        return sorted(map(_received, rows), key=lambda received: received.id)

    async def waiting(self, transport: str) -> list[Received]:
        rows = await self._db.read(
            """SELECT id, event, deaths FROM inbox
               WHERE transport = ? AND event IS NOT NULL AND aside IS NULL ORDER BY id""",
            (transport,),
        )
        return [_received(row) for row in rows]

    async def mark_done(self, event_ids: Sequence[int]) -> None:
        await self._db.write_many("UPDATE inbox SET event = NULL WHERE id = ?", [(id_,) for id_ in event_ids])

    async def set_deaths(self, event_id: int, deaths: int) -> None:
        await self._db.write("UPDATE inbox SET deaths = ? WHERE id = ?", (deaths, event_id))

    async def keep_aside(self, event_ids: Sequence[int]) -> None:
        await self._db.write_many("UPDATE inbox SET aside = 'kept' WHERE id = ?", [(id_,) for id_ in event_ids])

    async def release_kept(self) -> int:
        return len(
            await self._db.write("UPDATE inbox SET aside = 'released', deaths = 0 WHERE aside = 'kept' RETURNING 1")
        )

    async def take_released(self, transport: str) -> list[Received]:
        released = "aside = 'released' AND +transport = ?"
        if not await self._db.read(f"SELECT 1 FROM inbox WHERE {released}", (transport,)):
            return []
        rows = await self._db.write(
            f"UPDATE inbox SET aside = NULL WHERE {released} RETURNING id, event, deaths", (transport,)
        )
        return sorted(map(_received, rows), key=lambda received: received.id)


def _received(row: sqlite3.Row) -> Received:
    return Received(row["id"], msgspec.json.decode(row["event"], type=Event), row["deaths"])
