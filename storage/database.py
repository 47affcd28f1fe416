"""The connections to the database, and the transaction that an event runs in. All SQL runs in aiosqlite's threads."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

import aiosqlite

from storage import schema
from storage.undo_triggers import install_triggers

Parameters = Sequence[Any] | Mapping[str, Any]
BUSY_SECONDS = 10
CHECKPOINT_PAGES = 4000  # in the log, past which a commit waits for a checkpoint. A running bot makes its own sooner.
READERS = 3  # so that one chat's long read keeps no other chat's waiting


def is_passing(error: BaseException) -> bool:
    """Whether the same work may succeed later: the disk is full, failing or held by another process."""
    passing = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN)
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in passing


class Database:
    """One connection writes, under a lock. Others read what is committed, and never wait for it."""

    def __init__(self, path: Path, writer: aiosqlite.Connection, readers: Sequence[aiosqlite.Connection]) -> None:
        self.path = path
        self.writer = writer
        self.readers = readers
        self.write_lock = asyncio.Lock()
        self.writing: Transaction | None = None  # the holder of the lock
        self._idle_readers: asyncio.LifoQueue[aiosqlite.Connection] = asyncio.LifoQueue()
        for reader in readers:
            self._idle_readers.put_nowait(reader)

    async def read(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        reader = await self._idle_readers.get()
        try:
            return list(await reader.execute_fetchall(sql, parameters))
        finally:
            self._idle_readers.put_nowait(reader)

    async def write(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        """One statement that is a transaction by itself."""
        async with self.write_lock:
            return list(await self.writer.execute_fetchall(sql, parameters))

    async def checkpoint(self) -> None:
        """Copy the log into the database, beside any writer."""
        await self.read("PRAGMA wal_checkpoint(PASSIVE)")

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator["Transaction"]:
        transaction = Transaction(self)
        try:
            yield transaction
            await transaction.commit()
        finally:
            await transaction.roll_back()


class Transaction:
    """Takes the write lock at its first write, so slow work before that holds up nobody."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.undo_step: int | None = None  # where the undo triggers note its changes, if anywhere

    @property
    def is_writing(self) -> bool:
        return self.database.writing is self

    async def read(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        if self.is_writing:
            return list(await self.database.writer.execute_fetchall(sql, parameters))
        return await self.database.read(sql, parameters)

    async def write(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        await self.begin()
        return list(await self.database.writer.execute_fetchall(sql, parameters))

    async def write_many(self, sql: str, rows: Sequence[Parameters]) -> int:
        """Returns the number of rows changed."""
        await self.begin()
        return (await self.database.writer.executemany(sql, rows)).rowcount

    async def write_and_commit(self, sql: str, parameters: Parameters) -> None:
        if self.is_writing:
            await self.write(sql, parameters)
            await self.commit()
        else:
            await self.database.write(sql, parameters)

    async def begin(self) -> None:
        if not self.is_writing:
            await self.database.write_lock.acquire()
            self.database.writing = self
            await self.database.writer.execute_fetchall("BEGIN IMMEDIATE")

    async def commit(self) -> None:
        """It may be used further: its next write takes the lock again."""
        if self.is_writing:
            await self.database.writer.commit()
            self._unlock()

    async def roll_back(self) -> None:
        if self.is_writing:
            try:
                await self.database.writer.rollback()
            finally:
                self._unlock()

    def _unlock(self) -> None:
        self.database.writing = None
        self.database.write_lock.release()


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    await asyncio.to_thread(schema.prepare, path)
    async with AsyncExitStack() as stack:

        async def connect() -> aiosqlite.Connection:
            opening = aiosqlite.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
            connection = await stack.enter_async_context(opening)
            connection.row_factory = sqlite3.Row
            return connection

        writer = await connect()
        database = Database(path, writer, [await connect() for _ in range(READERS)])
        # What has been confirmed to Telegram or to a learner must outlive a power cut.
        await writer.executescript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
        await writer.executescript(f"PRAGMA wal_autocheckpoint = {CHECKPOINT_PAGES}")
        await install_triggers(writer, lambda: database.writing.undo_step if database.writing else None)
        yield database
