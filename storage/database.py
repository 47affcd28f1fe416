"""The connections to the database, and the transaction that an event runs in.

A trip to aiosqlite's thread costs more than a lookup by index or a small commit. So only what can take long makes it:
a bulk write with its commit, and a read that has turned out to be slow.
"""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import aiosqlite

from storage import schema

Parameters = Sequence[Any] | Mapping[str, Any]
BUSY_SECONDS = 10
QUICK_SECONDS = 0.002
FEW_ROWS = 50


def is_passing(error: BaseException) -> bool:
    """Whether the same work may succeed later: the disk is full, failing or held by another process."""
    passing = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN)
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in passing


@dataclass(frozen=True)
class Connections:
    direct: sqlite3.Connection
    threaded: aiosqlite.Connection

    async def read(self, sql: str, parameters: Parameters) -> list[sqlite3.Row]:
        deadline = time.perf_counter() + QUICK_SECONDS
        self.direct.set_progress_handler(lambda: time.perf_counter() > deadline, 500)
        try:
            return self.direct.execute(sql, parameters).fetchall()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_INTERRUPT, sqlite3.SQLITE_BUSY):
                raise
        finally:
            self.direct.set_progress_handler(None, 0)
        return list(await self.threaded.execute_fetchall(sql, parameters))


class Database:
    """One connection writes, under a lock. Others read what is committed, and never wait for it."""

    def __init__(self, path: Path, writer: Connections, reader: Connections) -> None:
        self.path = path
        self.writer = writer
        self.reader = reader
        self.write_lock = asyncio.Lock()
        self.undo_step: int | None = None  # where the undo triggers note changes, if anywhere

    async def read(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        return await self.reader.read(sql, parameters)

    async def write(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        """One statement that is a transaction by itself."""
        async with self.transaction() as transaction:
            return await transaction.write(sql, parameters)

    async def write_in_bulk(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        async with self.transaction() as transaction:
            return await transaction.write_in_bulk(sql, parameters)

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
        self._is_bulk = False
        self._statements = 0

    async def read(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        await self._let_others_run()
        return await (self.database.writer if self.writing else self.database.reader).read(sql, parameters)

    async def write(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        """For a few rows."""
        await self.begin()
        await self._let_others_run()
        return self.database.writer.direct.execute(sql, parameters).fetchall()

    async def write_in_bulk(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        await self.begin()
        self._is_bulk = True
        return list(await self.database.writer.threaded.execute_fetchall(sql, parameters))

    async def write_many(self, sql: str, rows: Sequence[Parameters]) -> None:
        await self.begin()
        if len(rows) > FEW_ROWS:
            self._is_bulk = True
            await self.database.writer.threaded.executemany(sql, rows)
        else:
            self.database.writer.direct.executemany(sql, rows)

    async def begin(self) -> None:
        if self.writing:
            return
        await self.database.write_lock.acquire()
        self.writing, self._is_bulk = True, False
        give_up_at = time.monotonic() + BUSY_SECONDS
        while True:
            try:
                self.database.writer.direct.execute("BEGIN IMMEDIATE")
                return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > give_up_at:
                    raise
            await asyncio.sleep(0.001)  # another process is writing

    async def commit(self) -> None:
        if not self.writing:
            return
        if self._is_bulk:
            await self.database.writer.threaded.commit()
        else:
            self.database.writer.direct.commit()
        self._unlock()

    async def release(self) -> None:
        """Roll back whatever was not committed. In the thread, it comes after any statement that is still running."""
        if self.writing:
            try:
                await self.database.writer.threaded.rollback()
            finally:
                self._unlock()

    async def _let_others_run(self) -> None:
        self._statements += 1
        if self._statements % FEW_ROWS == 0:
            await asyncio.sleep(0)

    def _unlock(self) -> None:
        self.writing = False
        self.database.undo_step = None
        self.database.write_lock.release()


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    await asyncio.to_thread(schema.prepare, path)
    async with AsyncExitStack() as stack:

        def direct(timeout: float = BUSY_SECONDS) -> sqlite3.Connection:
            connection = sqlite3.connect(path, timeout, isolation_level=None, check_same_thread=False)
            connection.row_factory = sqlite3.Row
            return stack.enter_context(closing(connection))

        async def threaded(connection: sqlite3.Connection) -> aiosqlite.Connection:
            return await stack.enter_async_context(aiosqlite.Connection(lambda: connection, iter_chunk_size=64))

        # The writer is one connection used both ways. The readers are two, or a quick read would wait for a slow one.
        writer = direct()
        database = Database(
            path, Connections(writer, await threaded(writer)), Connections(direct(timeout=0), await threaded(direct()))
        )
        writer.executescript("PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
        writer.create_function("undo_step", 0, lambda: database.undo_step)
        writer.executescript(schema.undo_triggers(writer))
        writer.execute("PRAGMA busy_timeout = 0")  # `begin` waits, without blocking the event loop
        yield database
