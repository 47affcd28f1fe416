"""Runs each event of the inbox as one transaction: its effects, its replies and its "done" mark."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import replace
from datetime import datetime

from bot.lanes import Lanes
from bot.limits import LONGEST_TEXT, fitted
from bot.logs import without_message
from bot.retrying import until_stored
from bot.sender import Sender
from bot.settings import Settings
from handlers import reminder
from handlers.i18n import _
from handlers.router import route
from handlers.turn import Tools, Turn
from storage.database import Database
from storage.inbox import Inbox, Received
from storage.outbox import enqueue
from storage.store import Store
from study.chat import Event, EventKind
from study.learner import TERMINAL_LEARNER

SPLIT_TEXT_LENGTH = 3500  # clients cut a long paste at a line break near the limit
QUIET_SECONDS = 2.0
log = logging.getLogger(__name__)

Handler = Callable[[Turn, Event, int], Awaitable[None]]


class Pipeline:
    def __init__(
        self,
        tasks: asyncio.TaskGroup,
        database: Database,
        sender: Sender,
        tools: Tools,
        settings: Settings,
        clock: Callable[[], datetime],
    ) -> None:
        self.lanes: Lanes[Received] = Lanes(tasks, self._handle_next)
        self._database = database
        self._sender = sender
        self._tools = tools
        self._settings = settings
        self._clock = clock

    def handle(self, events: Iterable[Received]) -> None:
        for received in events:
            self.lanes.add(received.event.learner_id, received)

    async def handle_timers(self, fired: Sequence[Received]) -> None:
        """Returns when more may come: a round goes no faster than its messages leave."""
        self.handle(fired)
        await self.lanes.finished((received.event.learner_id for received in fired), timeout=0.5)
        await self._sender.room_for_reminders()

    async def _handle_next(self, queue: deque[Received]) -> None:
        parts = await _take_message(queue)
        try:
            await until_stored(lambda: self._transact(parts, route))
        except Exception as error:
            log.error("Event %s failed and was rolled back: %s", parts[0].id, without_message(error))
            await until_stored(lambda: self._transact(parts, _apologise))

    async def _transact(self, parts: list[Received], handler: Handler) -> None:
        event, now = _joined(parts), self._clock()
        async with self._database.transaction() as transaction:
            store = Store(transaction, event.learner_id)
            learner = await store.learners.get(event.learner_id, self._settings.zone)
            replies = []
            if learner and self._settings.admits(learner.id, learner.role):
                turn = Turn(learner, now, store, self._tools)
                turn.use_language()
                await handler(turn, event, parts[0].id)
                replies = [part for reply in turn.replies for part in fitted(reply)]
            urgent = (event.kind, event.text) != (EventKind.TIMER, reminder.TIMER)
            outgoing = await enqueue(transaction, event.learner_id, replies, now, urgent)
            await Inbox(transaction).mark_done([part.id for part in parts])
        self._sender.send(outgoing)


async def _apologise(turn: Turn, event: Event, _event_id: int) -> None:
    if event.kind is not EventKind.TIMER:
        turn.say(_("Something went wrong on my side, so nothing has changed. Please try again."))


async def _take_message(queue: deque[Received]) -> list[Received]:
    """The next event, with the other parts of a paste that the client has split."""
    parts = [queue.popleft()]
    while _may_go_on(parts[-1].event):
        for _tick in range(20):
            if not queue:
                await asyncio.sleep(QUIET_SECONDS / 20)
        if not queue or queue[0].event.kind is not EventKind.TEXT:
            break
        parts.append(queue.popleft())
    return parts


def _may_go_on(event: Event) -> bool:
    is_long = event.kind is EventKind.TEXT and len(event.text) >= SPLIT_TEXT_LENGTH
    return is_long and event.learner_id != TERMINAL_LEARNER


def _joined(parts: list[Received]) -> Event:
    *leading, last = (part.event.text for part in parts)
    # A full part was cut wherever the limit fell; a shorter one, at a line break.
    text = "".join(part if len(part) >= LONGEST_TEXT else f"{part}\n" for part in leading) + last
    return replace(parts[0].event, text=text)
