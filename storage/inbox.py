"""Events that have arrived, kept until their effects are committed."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

import msgspec

from storage.database import Transaction
from storage.records import to_json
from study.chat import Event

NOBODY = -1  # a handled event keeps only its update id, to recognise a repeat
_WAITING = "event IS NOT NULL AND aside IS NULL"


@dataclass(frozen=True, slots=True)
class Received:
    """One row, or a run of a chat's rows that are the parts of one message."""

    id: int
    last_id: int
    at: float
    event: Event
    deaths: int  # of the process, while it ran this event alone
    is_followed: bool  # by another of its chat's


class Inbox:
    def __init__(self, transaction: Transaction) -> None:
        self._db = transaction

    async def put(self, events: Sequence[tuple[int | None, Event]], now: datetime) -> None:
        """Store events by their update ids, passing over those seen before, and commit."""
        await self._db.write_and_commit(
            """INSERT OR IGNORE INTO inbox (update_id, learner_id, at, event)
               SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'), ?, json_extract(value, '$[2]')
               FROM json_each(?)""",
            (now.timestamp(), to_json([(update_id, event.learner_id, to_json(event)) for update_id, event in events])),
        )

    async def next_of(self, chat: int, after: int = 0) -> Received | None:
        rows = await self._db.read(
            f"""SELECT id, at, event, deaths FROM inbox
                WHERE learner_id = ? AND id > ? AND {_WAITING} ORDER BY id LIMIT 2""",
            (chat, after),
        )
        if not rows:
            return None
        event_id, at, event, deaths = rows[0]
        return Received(event_id, event_id, at, msgspec.json.decode(event, type=Event), deaths, len(rows) > 1)

    async def waiting_chats(self, transport: str) -> dict[int, int]:
        """For each, the deaths of its first event. The chat that has waited longest comes first."""
        rows = await self._db.read(
            f"""SELECT learner_id, deaths, min(id) AS first FROM inbox
                WHERE transport = ? AND {_WAITING} GROUP BY learner_id ORDER BY first""",
            (transport,),
        )
        return {row["learner_id"]: row["deaths"] for row in rows}

    async def mark_done(self, received: Received) -> None:
        await self._update(received, f"event = NULL, learner_id = {NOBODY}")

    async def keep_aside(self, received: Received) -> None:
        await self._update(received, "aside = 'kept'")

    async def set_deaths(self, event_id: int, deaths: int) -> None:
        await self._db.write("UPDATE inbox SET deaths = ? WHERE id = ?", (deaths, event_id))

    async def release_kept(self) -> int:
        rows = await self._db.write("UPDATE inbox SET aside = 'released', deaths = 0 WHERE aside = 'kept' RETURNING 1")
        return len(rows)

    async def take_released(self, transport: str) -> list[int]:
        """Returns their chats."""
        released = "aside = 'released' AND +transport = ?"
        if not await self._db.read(f"SELECT 1 FROM inbox WHERE {released}", (transport,)):
            return []
        rows = await self._db.write(
            f"UPDATE inbox SET aside = NULL WHERE {released} RETURNING learner_id", (transport,)
        )
        return [chat for (chat,) in rows]

    async def forget(self, learner_id: int) -> None:
        """What still waits is the request itself, and whatever was written after it."""
        await self._db.write(
            f"UPDATE inbox SET learner_id = ?, event = NULL, aside = NULL WHERE learner_id = ? AND NOT ({_WAITING})",
            (NOBODY, learner_id),
        )

    async def _update(self, received: Received, changes: str) -> None:
        await self._db.write(
            f"UPDATE inbox SET {changes} WHERE learner_id = ? AND id BETWEEN ? AND ? AND {_WAITING}",
            (received.event.learner_id, received.id, received.last_id),
        )
