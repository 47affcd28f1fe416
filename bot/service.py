"""Wiring: the parts of a running bot, around one transport."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass
from typing import NoReturn, Protocol

from actions.context import Tools
from actions.worker_processes import WorkerProcesses
from bot.allocator import release_large_blocks
from bot.clock import Clock, wall_clock
from bot.delivery.pipeline import Pipeline
from bot.delivery.retrying import until_stored
from bot.delivery.sender import Courier, Sender
from bot.locks import serving
from bot.settings import Settings
from bot.tools import make_tools
from handlers.core.turn import Presence
from jobs.background import BackgroundJobs
from jobs.pulse import Pulse
from storage import schema
from storage.database import Database, open_database
from storage.health import note_start, note_stop
from storage.loss import DatabaseWatch, rescue

GRACE_SECONDS = 1.0
LAST_SEND_SECONDS = 2.0
WATCH_SECONDS = 0.5
WORKERS = WorkerProcesses()  # one set for the process: a start after a stop finds them still warm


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
    tools: Tools
    pipeline: Pipeline
    sender: Sender
    jobs: BackgroundJobs
    pulse: Pulse

    async def settle(self, timeout: float | None = None) -> None:
        """Wait until what has come in is handled and answered."""
        await self.pipeline.lanes.finished(timeout=timeout)
        await self.sender.lanes.finished(timeout=timeout)


class _Finished(Exception):
    """Ends the task group, and with it whatever still waits to retry."""


async def serve(settings: Settings, transport: Transport, stop: asyncio.Event, clock: Clock = wall_clock) -> None:
    release_large_blocks()
    async with running(settings, transport, clock) as service:
        listening = service.tasks.create_task(transport.listen(service))
        await asyncio.wait([listening, service.tasks.create_task(stop.wait())], return_when=asyncio.FIRST_COMPLETED)
        listening.cancel()
        await service.settle(GRACE_SECONDS)
        await service.sender.wind_down(LAST_SEND_SECONDS)


@asynccontextmanager
async def running(settings: Settings, transport: Transport, clock: Clock) -> AsyncIterator[Service]:
    """Takes up what the last run left in the queues. An error in any task comes out here."""
    with serving(settings.data_dir, transport.name), closing(DatabaseWatch()) as watch:
        async with open_database(settings.database) as database:
            has_crashed = await until_stored(lambda: note_start(database, transport.name))
            watch.begin(settings.database)
            try:
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(_finish_if_lost(watch))
                    yield await _assemble(settings, transport, clock, database, tasks, has_crashed)
                    raise _Finished
            except BaseExceptionGroup as group:
                failures = [error for error in group.exceptions if not isinstance(error, _Finished)]
                if failures and not watch.is_lost():
                    _raise_with_a_way_out(failures[0], settings)
            finally:
                is_lost = watch.is_lost()
                with suppress(sqlite3.Error):
                    await note_stop(database, transport.name)
                if is_lost:  # only now, when nothing more can be confirmed to anyone
                    raise await rescue(database, clock())


async def _finish_if_lost(watch: DatabaseWatch) -> None:
    while not watch.is_lost():
        await asyncio.sleep(WATCH_SECONDS)
    raise _Finished


def _raise_with_a_way_out(failure: BaseException, settings: Settings) -> NoReturn:
    if schema.is_damage(failure):
        schema.suspect(settings.database)
        raise schema.damaged(settings.database) from failure
    raise failure from failure.__cause__


async def _assemble(
    settings: Settings,
    transport: Transport,
    clock: Clock,
    database: Database,
    tasks: asyncio.TaskGroup,
    has_crashed: bool,
) -> Service:
    tools, pulse = make_tools(settings, WORKERS), Pulse(settings.data_dir, transport.name)
    pulse.save()
    sender = Sender(tasks, database, transport, transport.send_rate, pulse, tools.workers)
    pipeline = Pipeline(tasks, database, sender, tools, transport, settings, clock, pulse)
    jobs = BackgroundJobs(database, transport.name, clock, pipeline.handle_in_step, pulse)
    await sender.resume(transport.name)
    await pipeline.resume(transport.name, has_crashed)
    return Service(settings, clock, tasks, database, tools, pipeline, sender, jobs, pulse)
