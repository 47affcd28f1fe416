"""What the records of one learner share."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, TypeVar

import msgspec

from storage.database import Transaction

Value = TypeVar("Value")
Columns = dict[str, Sequence[Any]]
ROWS_AT_ONCE = 500  # in one transaction, so that other chats wait for it only a moment


class Stale(Exception):
    """What was to be saved has changed, or gone, since it was read."""


class Records:
    """Queries that are all scoped to one learner, inside one transaction."""

    def __init__(self, transaction: Transaction, learner_id: int) -> None:
        self._db = transaction
        self._learner = learner_id

    async def _decoded(self, rows: list[sqlite3.Row], decode: Callable[[sqlite3.Row], Value]) -> list[Value]:
        """A whole collection is decoded off the event loop."""
        if len(rows) > ROWS_AT_ONCE:
            return await asyncio.to_thread(lambda: list(map(decode, rows)))
        return list(map(decode, rows))

    async def _update(self, table: str, rows: Sequence[Mapping[str, Any]]) -> None:
        """Each row has its `id`, and the `version` that was read. Raises `Stale`."""
        if not rows:
            return
        assignments = ", ".join(f"{name} = :{name}" for name in rows[0] if name not in ("id", "version"))
        changed = await self._db.write_many(
            f"""UPDATE {table} SET {assignments}, version = version + 1
                WHERE id = :id AND version = :version AND learner_id = :learner""",
            [{**row, "learner": self._learner} for row in rows],
        )
        if changed < len(rows):
            raise Stale


def in_portions(values: Iterable[Value], at_once: int = ROWS_AT_ONCE) -> Iterator[list[Value]]:
    waiting = iter(values)
    while portion := list(islice(waiting, at_once)):
        yield portion


def as_rows(columns: Columns) -> list[dict[str, Any]]:
    return [dict(zip(columns, values, strict=True)) for values in zip(*columns.values(), strict=True)]


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def insert_into(table: str, columns: Iterable[str]) -> str:
    return f"INSERT INTO {table} ({', '.join(columns)}) VALUES (:{', :'.join(columns)})"
