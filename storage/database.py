"""The connections to the database, and the transaction that an event runs in."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

import aiosqlite

from storage import schema

Parameters = Sequence[Any] | Mapping[str, Any]
BUSY_SECONDS = 10


def is_passing(error: BaseException) -> bool:
    """Whether the same work may succeed later: the disk is full, failing or held by another process."""
    passing = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN)
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in passing


class Database:
    """One connection writes, under a lock. Another reads what is committed, and never waits for it."""

    def __init__(self, path: Path, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self.path = path
        self.writer = writer
        self.reader = reader
        self.write_lock = asyncio.Lock()
        self.undo_step: int | None = None  # where the undo triggers note changes, if anywhere

    async def read(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        return list(await self.reader.execute_fetchall(sql, parameters))

    async def write(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        """One statement that is a transaction by itself."""
        async with self.write_lock:
            return list(await self.writer.execute_fetchall(sql, parameters))

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator["Transaction"]:
        transaction = Transaction(self)
        try:
            yield transaction
            await transaction.commit()
        finally:
            await transaction.release()


class Transaction:
    """Takes the write lock at its first write, so slow work before that holds up nobody."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.writing = False

    async def read(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        connection = self.database.writer if self.writing else self.database.reader
        return list(await connection.execute_fetchall(sql, parameters))

    async def write(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        await self.begin()
        return await self.read(sql, parameters)

    async def write_many(self, sql: str, rows: Iterable[Parameters]) -> None:
        await self.begin()
        await self.database.writer.executemany(sql, rows)

    async def begin(self) -> None:
        if not self.writing:
            await self.database.write_lock.acquire()
            self.writing = True
            await self.read("BEGIN IMMEDIATE")

    async def commit(self) -> None:
        if self.writing:
            await self.database.writer.commit()
            self._unlock()

    async def release(self) -> None:
        """Roll back whatever was not committed."""
        if self.writing:
            try:
                await self.database.writer.rollback()
            finally:
                self._unlock()

    def _unlock(self) -> None:
        self.writing = False
        self.database.undo_step = None
        self.database.write_lock.release()


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    await asyncio.to_thread(schema.prepare, path)
    async with AsyncExitStack() as stack:
        writer, reader = [
            await stack.enter_async_context(aiosqlite.connect(path, isolation_level=None, timeout=BUSY_SECONDS))
            for _ in range(2)
        ]
        writer.row_factory = reader.row_factory = sqlite3.Row
        await writer.executescript("PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
        database = Database(path, writer, reader)
        await writer.create_function("undo_step", 0, lambda: database.undo_step)
        await writer.executescript(await schema.undo_triggers(writer))
        yield database
