"""Replies that wait to be sent, and what is remembered of the sent ones."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

import msgspec

from storage.database import Database, Transaction
from storage.records import Records, to_json
from study.chat import Button, Keyboard, Reply


@dataclass(frozen=True, slots=True)
class Outgoing:
    id: int
    learner_id: int
    at: int
    urgent: bool  # an answer to the learner, which overtakes other chats' reminders
    reply: Reply
    is_followed: bool = False  # by another for its chat

    def token(self, row: int, column: int) -> str:
        """What a press of that button sends back. The instant tells apart ids reused after a restore."""
        return f"{self.id}:{self.at}:{row}:{column}"


async def enqueue(
    transaction: Transaction, learner_id: int, replies: Sequence[Reply], now: datetime, urgent: bool
) -> None:
    at = int(now.timestamp())
    await transaction.write_many(
        "INSERT INTO outbox (learner_id, at, urgent, reply, keyboard, conversation_id) VALUES (?, ?, ?, ?, ?, ?)",
        [
            (learner_id, at, urgent, msgspec.msgpack.encode(reply), to_json(reply.keyboard), reply.conversation)
            for reply in replies
        ],
    )


class Outbox:
    """The sender's side."""

    def __init__(self, database: Database) -> None:
        self._db = database

    async def waiting_chats(self, transport: str) -> list[int]:
        rows = await self._db.read(
            "SELECT learner_id FROM outbox WHERE transport = ? AND reply IS NOT NULL GROUP BY 1 ORDER BY min(id)",
            (transport,),
        )
        return [chat for (chat,) in rows]

    async def next_of(self, chat: int) -> Outgoing | None:
        """A reminder is as urgent as a reply that waits behind it."""
        waiting = "FROM outbox WHERE learner_id = :chat AND reply IS NOT NULL"
        rows = await self._db.read(
            f"""SELECT id, at, reply, EXISTS (SELECT 1 {waiting} AND urgent), (SELECT 1 {waiting} LIMIT 1 OFFSET 1)
                {waiting} ORDER BY id LIMIT 1""",
            {"chat": chat},
        )
        if not rows:
            return None
        outgoing_id, at, reply, urgent, is_followed = rows[0]
        return Outgoing(
            outgoing_id, chat, at, bool(urgent), msgspec.msgpack.decode(reply, type=Reply), bool(is_followed)
        )

    async def mark_tried(self, outgoing_id: int) -> bool:
        """False if an earlier try, perhaps before a crash, may have arrived."""
        rows = await self._db.write(
            """UPDATE outbox SET tried_after = (SELECT coalesce(max(id), 0) FROM inbox)
               WHERE id = ? AND tried_after IS NULL RETURNING 1""",
            (outgoing_id,),
        )
        return bool(rows)

    async def mark_untried(self, outgoing_id: int) -> None:
        await self._db.write("UPDATE outbox SET tried_after = NULL WHERE id = ?", (outgoing_id,))

    async def mark_sent(self, outgoing_id: int, message_id: int | None) -> None:
        rows = await self._db.write(
            """UPDATE outbox SET reply = NULL, message_id = ? WHERE id = ?
               RETURNING EXISTS (SELECT 1 FROM learners WHERE learners.id = learner_id) AS has_learner""",
            (message_id, outgoing_id),
        )
        if rows and not rows[0]["has_learner"]:  # the farewell to a learner who has erased their data
            await self._db.write("DELETE FROM outbox WHERE id = ?", (outgoing_id,))


class SentMessages(Records):
    async def conversation_of(self, message_id: int) -> int | None:
        rows = await self._db.read(
            "SELECT conversation_id FROM outbox WHERE learner_id = ? AND message_id = ? ORDER BY id",
            (self._learner, message_id),
        )
        return rows[-1]["conversation_id"] if rows else None

    async def unpressed_button(self, token: str) -> Button | None:
        try:
            outgoing_id, at, row, column = map(int, token.split(":"))
            (found,) = await self._db.read(
                "SELECT keyboard, pressed FROM outbox WHERE id = ? AND at = ? AND learner_id = ?",
                (outgoing_id, at, self._learner),
            )
            button = msgspec.json.decode(found["keyboard"], type=Keyboard)[row][column]
        except (ValueError, IndexError, OverflowError):
            return None
        return None if token in msgspec.json.decode(found["pressed"]) else button

    async def latest_buttons(self) -> list[Button]:
        rows = await self._db.read(
            "SELECT keyboard FROM outbox WHERE learner_id = ? ORDER BY id DESC LIMIT 1", (self._learner,)
        )
        keyboard = msgspec.json.decode(rows[0]["keyboard"], type=Keyboard) if rows else ()
        return [button for row in keyboard for button in row]

    async def message_of(self, token: str) -> int | None:
        ((message_id,),) = await self._db.read("SELECT message_id FROM outbox WHERE id = ?", (_outgoing_id(token),))
        return int(message_id) if message_id else None

    async def mark_pressed(self, token: str) -> None:
        await self._db.write(
            "UPDATE outbox SET pressed = json_insert(pressed, '$[#]', ?) WHERE id = ?",
            (token, _outgoing_id(token)),
        )


def _outgoing_id(token: str) -> int:
    return int(token.partition(":")[0])
