"""The jobs that run by the clock: timers, which lie in a table and so survive restarts; erasures, pruning, backups."""

import asyncio
import gc
import logging
import sqlite3
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from handlers.table import TIMERS
from jobs.erasure import finish_erasures
from jobs.pulse import Loop, Pulse
from storage.backups import back_up_daily
from storage.database import Database, is_passing
from storage.inbox import Inbox
from storage.pruning import prune
from storage.schema import UnusableDatabase, suspect
from storage.steady_clock import steady_time
from storage.timers import bring_forward, fire_due

TIMERS_AT_ONCE = 10
TICK_SECONDS = 3  # the jobs run together, so that they seldom fall on a reply
HOUSEKEEPING_SECONDS = 3600
ERASE_AGAIN_AFTER = timedelta(minutes=1)
log = logging.getLogger(__name__)


class BackgroundJobs:
    def __init__(
        self,
        database: Database,
        transport: str,
        clock: Callable[[], datetime],
        handle: Callable[[Sequence[int]], Awaitable[None]],
        pulse: Pulse,
    ) -> None:
        """`handle` takes chats that have new events, and returns when there is room for more."""
        self._database = database
        self._transport = transport
        self._clock = clock
        self._handle = handle
        self._pulse = pulse
        self._firing = {name: asyncio.Lock() for name in TIMERS}
        self._last_looked: dict[str, datetime] = {}  # by kind of timer
        self._erasing_failed_at: datetime | None = None

    async def run(self) -> None:
        scheduler = AsyncIOScheduler(timezone=UTC, job_defaults={"misfire_grace_time": None, "coalesce": True})
        # A job for each kind of timer, so that the end of a pomodoro never waits for a morning round.
        jobs = [
            *((partial(self._fire, name), TICK_SECONDS) for name in TIMERS),
            (self.finish_erasures, TICK_SECONDS),
            (self._database.checkpoint, TICK_SECONDS),
            (self.keep_house, HOUSEKEEPING_SECONDS),
            (self.sync_with_doctor, 2 * TICK_SECONDS),
        ]
        for job, seconds in jobs:
            scheduler.add_job(_guarded, "interval", [job], seconds=seconds, next_run_time=datetime.now(UTC))
        scheduler.start()
        try:
            last = datetime.now(UTC)
            while True:
                await asyncio.sleep(5)
                if datetime.now(UTC) < last:  # the scheduler would wait for the lost time to pass again
                    for scheduled in scheduler.get_jobs():
                        scheduled.modify(next_run_time=datetime.now(UTC))
                last = datetime.now(UTC)
        finally:
            scheduler.shutdown(wait=False)

    async def fire_timers(self) -> None:
        await asyncio.gather(*map(self._fire, TIMERS))

    async def keep_house(self) -> None:
        self._last_looked.clear()  # a handler may have been running when the clock was put right
        self._pulse.beat(Loop.HOUSEKEEPING)
        await _keep_house(self._database, self._clock())
        gc.collect()

    async def finish_erasures(self) -> None:
        """After a failure it rests, since each try copies every backup."""
        now = self._clock()
        if self._erasing_failed_at and abs(now - self._erasing_failed_at) < ERASE_AGAIN_AFTER:
            return
        try:
            await finish_erasures(self._database, now)
        except (OSError, sqlite3.Error) as error:
            self._erasing_failed_at = now
            log.error("An erased learner's text is still in the data folder (%s). It will be tried again.", error)

    async def sync_with_doctor(self) -> None:
        """What passes between this process and `lesenka doctor`."""
        await asyncio.to_thread(self._pulse.save)
        async with self._database.transaction() as transaction:
            released = await Inbox(transaction).take_released(self._transport)
        if released:
            await self._handle(released)

    async def _fire(self, name: str) -> None:
        async with self._firing[name]:
            now, before = self._clock(), self._last_looked.get(name)
            if before is None or now < before:
                await bring_forward(self._database, self._transport, name, now)
            self._last_looked[name] = now
            while fired := await fire_due(self._database, self._transport, name, self._clock(), TIMERS_AT_ONCE):
                await self._handle(fired)
        self._pulse.beat(Loop.TIMERS)


async def keep_house_hourly(database: Database, clock: Callable[[], datetime]) -> None:
    """For a process that has no chat, and so fires no timers."""
    while True:
        await _logging_failure(lambda: _keep_house(database, clock()))
        await asyncio.sleep(HOUSEKEEPING_SECONDS)


async def _keep_house(database: Database, now: datetime) -> None:
    steady = await steady_time(database, now)
    await prune(database, steady)
    try:
        is_new_day = await asyncio.to_thread(back_up_daily, database.path, now.date(), steady.date())
    except UnusableDatabase:
        suspect(database.path)
        raise
    if is_new_day:  # a busy bot may never have a lull
        await finish_erasures(database, now, without_a_lull=True)


async def _guarded(job: Callable[[], Awaitable[None]]) -> None:
    with suppress(asyncio.CancelledError):  # shutting down, which APScheduler would log as an error
        await _logging_failure(job)


async def _logging_failure(job: Callable[[], Awaitable[None]]) -> None:
    try:
        await job()
    except Exception as error:
        is_expected = is_passing(error) or isinstance(error, OSError | UnusableDatabase)
        log.error("A background job failed: %s", error, exc_info=not is_expected)
