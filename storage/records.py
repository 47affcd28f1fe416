"""What the records of one learner share."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterable
from typing import TypeVar

import msgspec

from storage.database import Transaction

Value = TypeVar("Value")


class Records:
    """Queries that are all scoped to one learner, inside one transaction."""

    def __init__(self, transaction: Transaction, learner_id: int) -> None:
        self._db = transaction
        self._learner = learner_id

    async def _decoded(self, rows: list[sqlite3.Row], decode: Callable[[sqlite3.Row], Value]) -> list[Value]:
        """A whole collection is decoded off the event loop."""
        if len(rows) > 500:
            return await asyncio.to_thread(lambda: list(map(decode, rows)))
        return list(map(decode, rows))


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def insert_into(table: str, columns: Iterable[str]) -> str:
    return f"INSERT INTO {table} ({', '.join(columns)}) VALUES (:{', :'.join(columns)})"
