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


class Inbox:
    def __init__(self, transaction: Transaction) -> None:
        self._db = transaction

    async def put(self, events: Sequence[tuple[int | None, Event]], now: datetime) -> list[Received]:
        """Store events by their update ids. Returns those that had not been seen before."""
        rows = await self._db.write(
            """INSERT OR IGNORE INTO inbox (update_id, learner_id, at, event)
               SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'), ?, json_extract(value, '$[2]')
               FROM json_each(?) RETURNING id, event""",
            (now.timestamp(), to_json([(key, event.learner_id, to_json(event)) for key, event in events])),
        )
        return sorted(map(_received, rows), key=lambda received: received.id)

    async def waiting(self, transport: str) -> list[Received]:
        rows = await self._db.read(
            "SELECT id, event FROM inbox WHERE transport = ? AND event IS NOT NULL ORDER BY id", (transport,)
        )
        return [_received(row) for row in rows]

    async def mark_done(self, event_ids: Sequence[int]) -> None:
        await self._db.write_many("UPDATE inbox SET event = NULL WHERE id = ?", [(id_,) for id_ in event_ids])


def _received(row: sqlite3.Row) -> Received:
    return Received(row["id"], msgspec.json.decode(row["event"], type=Event))
