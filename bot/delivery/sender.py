"""Empties the outbox: keeps each chat's order, and owns retries and rate limits."""

import asyncio
import logging
import time
from dataclasses import replace
from functools import lru_cache
from typing import Protocol

from actions import media
from actions.workers import Workers
from bot.delivery.lanes import Lanes
from bot.delivery.retrying import until_stored
from handlers.core.i18n import _, language
from jobs.pulse import Loop, Pulse
from storage.database import Database
from storage.learners import Learners
from storage.outbox import Outbox, Outgoing
from study.chat import FileKind
from study.learner import language_for

CHAT_RATE = 1.0
CHAT_BURST = 5
REMINDERS_AHEAD = 10
FIRST_PAUSE, LONGEST_PAUSE = 0.25, 30.0  # seconds
MOST_UNANSWERED_UPLOADS = 2  # each may have arrived
log = logging.getLogger(__name__)


class TryLater(Exception):
    def __init__(self, seconds: float | None = None, may_have_arrived: bool = False) -> None:
        self.seconds = seconds
        self.may_have_arrived = may_have_arrived


class Blocked(Exception):
    """The learner has blocked the bot, or left."""


class Refused(Exception):
    """This message will never be accepted."""


class Courier(Protocol):
    async def deliver(self, outgoing: Outgoing) -> int:
        """Returns the message's id, or raises one of the three exceptions above."""


class Pace:
    """A token bucket that serves its callers in order. Rate 0 holds nobody up."""

    def __init__(self, rate: float, burst: float) -> None:
        self._gap = 1 / rate if rate else 0.0
        self._slack = (max(burst, 1) - 1) * self._gap
        self._free_at = 0.0

    async def wait(self) -> None:
        now = time.monotonic()
        turn_at = max(self._free_at, now)
        self._free_at = turn_at + self._gap
        if turn_at - self._slack > now:
            await asyncio.sleep(turn_at - self._slack - now)

    async def wait_for_spare(self) -> None:
        """Reserves nothing ahead, and leaves most of the burst to callers of `wait`."""
        while (early := self._free_at - min(self._gap, self._slack) - time.monotonic()) > 0:
            await asyncio.sleep(early)
        await self.wait()


class Sender:
    def __init__(
        self,
        tasks: asyncio.TaskGroup,
        database: Database,
        courier: Courier,
        rate: float,
        pulse: Pulse,
        workers: Workers,
    ) -> None:
        self.lanes = Lanes(tasks, self._send_next)
        self._database = database
        self._outbox = Outbox(database)
        self._courier = courier
        self._pulse = pulse
        self._workers = workers
        self._pace = Pace(rate, burst=rate / 5)
        self._chat_pace = lru_cache(maxsize=1024)(lambda _chat: Pace(CHAT_RATE if rate else 0, CHAT_BURST))
        self._reminders_turn = asyncio.Lock()
        self._reminders_in_line = 0
        self._may_send = asyncio.Event()
        self._may_send.set()
        self._in_flight: set[int] = set()  # chats, until their message is marked as sent

    async def resume(self, transport: str) -> None:
        """Take up what the last run left in the outbox."""
        self.lanes.wake(await self._outbox.waiting_chats(transport))

    async def wind_down(self, timeout: float) -> None:
        """Start no more messages, and wait for those in flight: one that is cut off would be sent again."""
        self._may_send.clear()
        deadline = time.monotonic() + timeout
        while self._in_flight and time.monotonic() < deadline:
            await asyncio.sleep(0.02)

    async def room_for_reminders(self) -> None:
        while self._reminders_in_line > REMINDERS_AHEAD:
            await asyncio.sleep(0.02)

    async def _send_next(self, chat: int) -> bool:
        outgoing = await until_stored(lambda: self._outbox.next_of(chat))
        if outgoing is None:
            return False
        message_id = await self._deliver(outgoing)
        await until_stored(lambda: self._outbox.mark_sent(outgoing.id, message_id))
        self._in_flight.discard(chat)
        self._pulse.beat(Loop.SENDING)
        return outgoing.is_followed

    async def _deliver(self, outgoing: Outgoing) -> int | None:
        if (file := outgoing.reply.file) and file.kind is FileKind.DRAWING:
            photo = await media.drawn(self._workers, file)
            return await self._deliver(replace(outgoing, reply=replace(outgoing.reply, file=photo))) if photo else None
        try:
            return await self._keep_trying(outgoing)
        except Blocked:
            await until_stored(lambda: self._note_blocked(outgoing.learner_id))
            return None
        except Refused as reason:
            log.error("A message to %s was not delivered: %s", outgoing.learner_id, reason)
        if outgoing.reply.file is None:
            return None
        return await self._deliver(await until_stored(lambda: self._without_file(outgoing)))

    async def _keep_trying(self, outgoing: Outgoing) -> int:
        pause, unanswered, may_have_arrived = FIRST_PAUSE, 0, False
        while True:
            self._in_flight.discard(outgoing.learner_id)
            await self._wait_for_turn(outgoing.learner_id, outgoing.urgent)
            await self._may_send.wait()
            self._in_flight.add(outgoing.learner_id)
            if outgoing.reply.conversation:
                may_have_arrived |= not await until_stored(lambda: self._outbox.mark_tried(outgoing.id))
            try:
                return await self._courier.deliver(outgoing)
            except TryLater as delay:
                if delay.may_have_arrived:
                    unanswered, may_have_arrived = unanswered + 1, True
                if outgoing.reply.file and unanswered == MOST_UNANSWERED_UPLOADS:
                    raise Refused("its upload gets no answer") from delay
                if outgoing.reply.conversation and not may_have_arrived:
                    await until_stored(lambda: self._outbox.mark_untried(outgoing.id))
                await asyncio.sleep(delay.seconds or pause)
                pause = min(pause * 2, LONGEST_PAUSE)

    async def _without_file(self, outgoing: Outgoing) -> Outgoing:
        async with self._database.transaction() as transaction:
            learner = await Learners(transaction).get(outgoing.learner_id, "UTC")
        if learner:
            language.set(learner.profile.language or language_for(learner.profile.client_language))
        notice = _("I couldn't get the file through to Telegram. If it hasn't come, please ask again.")
        text = f"{outgoing.reply.text}\n{notice}" if outgoing.reply.text else notice
        return replace(outgoing, reply=replace(outgoing.reply, text=text, file=None))

    async def _wait_for_turn(self, chat: int, urgent: bool) -> None:
        await self._chat_pace(chat).wait()
        if urgent:
            await self._pace.wait()
            return
        self._reminders_in_line += 1
        try:
            async with self._reminders_turn:
                await self._pace.wait_for_spare()
        finally:
            self._reminders_in_line -= 1

    async def _note_blocked(self, learner_id: int) -> None:
        async with self._database.transaction() as transaction:
            await Learners(transaction).set_blocked(learner_id, True)
