"""Runs each event of the inbox as one transaction: its effects, its replies and its "done" mark."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import replace
from datetime import datetime, timedelta

from actions import reminders
from actions.context import Tools
from bot.delivery.floods import SLOWED_GAP, Flood, Floods
from bot.delivery.joining import next_message
from bot.delivery.lanes import Lanes
from bot.delivery.limits import fitted
from bot.delivery.recovery import MOST_DEATHS, Recovery
from bot.delivery.retrying import until_stored
from bot.delivery.sender import Sender
from bot.locks import LearnerLocks
from bot.logs import without_message
from bot.settings import Settings
from bot.tools import warm_up
from handlers.core.i18n import _
from handlers.core.turn import Presence, Turn
from handlers.router import route
from jobs.pulse import Loop, Pulse
from storage.database import Database
from storage.inbox import Inbox, Received
from storage.outbox import enqueue
from storage.schema import is_damage
from storage.store import Store
from study.chat import Event, EventKind
from study.learner import TERMINAL_LEARNER, Learner, Role
from study.text import quoted

HEAD_START = 0.02  # seconds
# Of the event in hand, for what is said past the outbox.
current_thread: ContextVar[int | None] = ContextVar("current_thread", default=None)
log = logging.getLogger(__name__)

Handler = Callable[[Turn, Event, int], Awaitable[None]]
Finish = Callable[[Inbox, Received], Awaitable[None]]


class Pipeline:
    def __init__(
        self,
        tasks: asyncio.TaskGroup,
        database: Database,
        sender: Sender,
        tools: Tools,
        presence: Presence,
        settings: Settings,
        clock: Callable[[], datetime],
        pulse: Pulse,
    ) -> None:
        self.lanes = Lanes(tasks, self._handle_next)
        self.locks = LearnerLocks(settings.data_dir)
        self._database = database
        self._sender = sender
        self._tools = tools
        self._presence = presence
        self._settings = settings
        self._clock = clock
        self._pulse = pulse
        self._floods = Floods()
        self._recovery = Recovery(database, lambda: asyncio.to_thread(warm_up, tools))

    async def resume(self, transport: str, has_crashed: bool) -> None:
        """Take up what the last run left in the inbox."""
        async with self._database.transaction() as transaction:
            waiting = await Inbox(transaction).waiting_chats(transport)
        self._recovery.suspect(waiting, has_crashed)
        self.lanes.wake(waiting)

    async def handle_first(self, chats: Sequence[int]) -> None:
        """Returns once those that were idle are answered, or in a moment. The next poll would only slow them."""
        idle = self.lanes.idle_among(chats)
        self.lanes.wake(chats)
        with suppress(TimeoutError):
            async with asyncio.timeout(HEAD_START):
                await self.lanes.finished(idle)
                await self._sender.lanes.finished(idle)

    async def handle_in_step(self, chats: Sequence[int]) -> None:
        """Returns when more may come: a round goes no faster than its messages leave."""
        self.lanes.wake(chats)
        await self.lanes.finished(chats, timeout=0.5)
        await self._sender.room_for_reminders()

    async def _handle_next(self, chat: int) -> bool:
        received = await until_stored(lambda: self._next_message(chat))
        if received is None:
            return False
        current_thread.set(received.event.thread)
        is_watched = received.event.kind is not EventKind.TIMER and chat != TERMINAL_LEARNER
        flood = self._floods.note(chat, received.at) if is_watched else Flood.NONE
        if flood is not Flood.NONE:
            await asyncio.sleep(SLOWED_GAP)
        async with self._recovery.turn_of(received), self.locks.held(chat):
            if received.deaths >= MOST_DEATHS:
                log.error("Event %s keeps killing the process, and is kept aside. See `lesenka doctor`.", received.id)
                await until_stored(lambda: self._transact(received, _give_up, Inbox.keep_aside))
            else:
                await self._run(received, _route_in_a_flood if flood is Flood.BEGINS else route)
        self._pulse.beat(Loop.EVENTS)
        return received.is_followed

    async def _next_message(self, chat: int) -> Received | None:
        async with self._database.transaction() as transaction:
            return await next_message(Inbox(transaction), chat)

    async def _run(self, received: Received, handler: Handler) -> None:
        try:
            await until_stored(lambda: self._transact(received, handler))
        except Exception as error:
            if is_damage(error):
                raise
            log.error("Event %s failed and was rolled back: %s", received.id, without_message(error))
            await until_stored(lambda: self._transact(received, _apologise))

    async def _transact(self, received: Received, handler: Handler, finish: Finish = Inbox.mark_done) -> None:
        event, now = received.event, self._clock()
        async with self._database.transaction() as transaction:
            store = Store(transaction, event.learner_id)
            learner = await self._learner(store, event)
            replies = []
            if learner and self._settings.admits(learner.id, learner.role):
                app_url = "" if learner.id == TERMINAL_LEARNER else self._settings.web_url
                turn = Turn(learner, now, store, self._tools, self._presence, app_url)
                await handler(turn, event, received.id)
                replies = [replace(part, thread=event.thread) for reply in turn.replies for part in fitted(reply)]
            elif learner and event.kind is EventKind.TIMER:
                await store.timers.set(event.text, now + timedelta(days=1))
            urgent = (event.kind, event.text) != (EventKind.TIMER, reminders.TIMER)
            await enqueue(transaction, event.learner_id, replies, now, urgent)
            await finish(Inbox(transaction), received)
        if replies:
            self._sender.lanes.wake([event.learner_id])

    async def _learner(self, store: Store, event: Event) -> Learner | None:
        """One who writes on straight after erasing their data starts afresh, if the settings let them in."""
        learner = await store.learners.get(event.learner_id, self._settings.zone)
        if learner or event.kind is EventKind.TIMER or not self._settings.admits(event.learner_id, None):
            return learner
        await store.learners.enrol(event.learner_id, Role.MEMBER)
        await store.commit()
        return await store.learners.get(event.learner_id, self._settings.zone)


async def _route_in_a_flood(turn: Turn, event: Event, event_id: int) -> None:
    # Past the outbox, where it would wait a minute behind the replies to the flood.
    notice = _("That is a lot of messages at once, so I'll answer more slowly. None is lost.")
    await turn.presence.tell(turn.learner.id, notice)
    await route(turn, event, event_id)


async def _apologise(turn: Turn, event: Event, _event_id: int) -> None:
    if event.kind is not EventKind.TIMER:
        turn.say(_("Something went wrong on my side, so nothing has changed. Please try again."))


async def _give_up(turn: Turn, event: Event, _event_id: int) -> None:
    if event.kind is EventKind.TIMER:
        await turn.store.timers.set(event.text, turn.now + timedelta(days=1))
        turn.say(_("I couldn't send you a reminder. Say “quiz me” or “review” to go on."))
    else:
        what = _("a button") if event.kind is EventKind.BUTTON else event.text
        turn.say(
            _(
                "I crashed on {message} three times, so I've put it aside, and nothing has changed.",
                message=quoted(event.file.name if event.file else what),
            ),
            _("It is kept: the bot's owner can have me try it again."),
        )
