"""Wiring: the parts of a running bot, around one transport."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Protocol

from filelock import FileLock, Timeout

from bot.pipeline import Pipeline
from bot.sender import Courier, Sender
from bot.settings import CannotStart, Settings
from bot.tools import make_tools
from handlers.turn import Presence
from jobs.clockwork import Clockwork
from storage.database import Database, open_database
from storage.inbox import Inbox
from storage.outbox import Outbox

Clock = Callable[[], datetime]
GRACE_SECONDS = 1.5


def wall_clock() -> datetime:
    return datetime.now(UTC)


class Transport(Courier, Presence, Protocol):
    name: str
    send_rate: float

    async def listen(self, service: "Service") -> None:
        """Put events into the inbox, and return when no more will come."""


@dataclass(frozen=True)
class Service:
    settings: Settings
    clock: Clock
    tasks: asyncio.TaskGroup
    database: Database
    pipeline: Pipeline
    sender: Sender
    clockwork: Clockwork

    async def settle(self, timeout: float | None = None) -> None:
        """Wait until what has come in is handled and answered."""
        await self.pipeline.lanes.finished(timeout=timeout)
        await self.sender.lanes.finished(timeout=timeout)


class _Finished(Exception):
    """Ends the task group, and with it whatever still waits to retry."""


async def serve(settings: Settings, transport: Transport, stop: asyncio.Event, clock: Clock = wall_clock) -> None:
    async with running(settings, transport, clock) as service:
        listening = service.tasks.create_task(transport.listen(service))
        await asyncio.wait([listening, service.tasks.create_task(stop.wait())], return_when=asyncio.FIRST_COMPLETED)
        listening.cancel()
        await service.settle(GRACE_SECONDS)


@asynccontextmanager
async def running(settings: Settings, transport: Transport, clock: Clock) -> AsyncIterator[Service]:
    """Takes up what the last run left in the queues. An error in any task comes out here."""
    lock = FileLock(settings.data_dir / f"{transport.name}.lock", timeout=0, mode=0o600)
    try:
        lock.acquire()
    except Timeout:
        raise CannotStart(
            f"Another Lesenka is already serving the {transport.name} chat from {settings.data_dir}."
        ) from None
    try:
        async with open_database(settings.database) as database, asyncio.TaskGroup() as tasks:
            yield await _assemble(settings, transport, clock, database, tasks)
            raise _Finished
    except BaseExceptionGroup as group:
        if failure := next((error for error in group.exceptions if not isinstance(error, _Finished)), None):
            raise failure from failure.__cause__
    finally:
        lock.release()


async def _assemble(
    settings: Settings, transport: Transport, clock: Clock, database: Database, tasks: asyncio.TaskGroup
) -> Service:
    tools = make_tools(settings, transport)
    sender = Sender(tasks, database, transport, transport.send_rate)
    pipeline = Pipeline(tasks, database, sender, tools, settings, clock)
    clockwork = Clockwork(database, transport.name, clock, pipeline.handle_timers)
    sender.send(await Outbox(database).waiting(transport.name))
    async with database.transaction() as transaction:
        pipeline.handle(await Inbox(transaction).waiting(transport.name))
    return Service(settings, clock, tasks, database, pipeline, sender, clockwork)
