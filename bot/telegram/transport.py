"""Polling the Bot API, and sending through it."""

import logging
import time
import warnings
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Self

from telegram import Bot, BotCommandScopeChat, Update
from telegram.error import Conflict

from bot.delivery.pipeline import current_thread
from bot.delivery.retrying import until_stored
from bot.service import Service
from bot.settings import Settings
from bot.telegram.admission import admit
from bot.telegram.connection import BotApiRequest, if_possible, until_answered
from bot.telegram.downloading import download
from bot.telegram.mini_app import publish_menu_button, serving_the_app
from bot.telegram.presses import Presses
from bot.telegram.rich_text import Json
from bot.telegram.sending import send
from bot.telegram.updates import WANTED, event_of
from handlers.core.i18n import LANGUAGES, _, language
from handlers.table import menu_for
from jobs.pulse import Loop
from storage.invitations import Invitations
from storage.learners import Learners
from storage.outbox import Outgoing
from study.chat import Attachment, Event
from study.learner import Focus, Role, language_for

POLL_SECONDS = 25
READ_SECONDS = 15
CONNECTIONS = 16
REFUSE_AGAIN_AFTER = 24 * 3600
log = logging.getLogger(__name__)
warnings.filterwarnings("ignore", "Please use 'Bot.getUpdates'")


class Telegram:
    name = "telegram"
    progress_every = 2.0

    def __init__(self, settings: Settings) -> None:
        self.send_rate = settings.send_rate
        request = partial(
            BotApiRequest, proxy=settings.proxy, connect_timeout=10, read_timeout=READ_SECONDS, pool_timeout=30
        )
        self._requests = (request(connection_pool_size=CONNECTIONS), request(connection_pool_size=1))
        self._bot = Bot(
            settings.token,
            base_url=f"{settings.api_url}/bot",
            base_file_url=f"{settings.api_url}/file/bot",
            request=self._requests[0],
            get_updates_request=self._requests[1],
        )
        self._refusals: Callable[[int], list[float]] = lru_cache(maxsize=10_000)(lambda _user: [])

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_error: object) -> None:
        for request in self._requests:
            await request.shutdown()

    async def username(self) -> str:
        return (await until_answered(self._bot.get_me)).username or ""

    async def listen(self, service: Service) -> None:
        async with serving_the_app(service):
            await self._introduce(service)
            service.tasks.create_task(self._publish_menu())
            service.tasks.create_task(publish_menu_button(self._bot, service))
            service.tasks.create_task(service.jobs.run())
            await self._keep_polling(service)

    async def _keep_polling(self, service: Service) -> None:
        presses = Presses(service.tasks, self._bot)
        offset = None
        while True:
            service.pulse.beat(Loop.POLLING)
            updates = await until_answered(partial(self._poll, offset))
            await self._receive(service, updates, presses)
            # Only now, with the batch committed, may the next poll confirm it. No offset is kept over an
            # empty poll, because ids can start again from a lower number.
            offset = updates[-1]["update_id"] + 1 if updates else None

    async def deliver(self, outgoing: Outgoing) -> int:
        message_id = await send(self._bot, outgoing)
        if outgoing.reply.menu:
            await if_possible(self._bot.set_my_commands(outgoing.reply.menu, BotCommandScopeChat(outgoing.learner_id)))
        return message_id

    async def typing(self, learner_id: int) -> None:
        await if_possible(
            self._bot.send_chat_action(learner_id, "typing", message_thread_id=current_thread.get(), read_timeout=2)
        )

    async def tell(self, learner_id: int, notice: str) -> None:
        await if_possible(self._bot.send_message(learner_id, notice, message_thread_id=current_thread.get()))

    async def show_progress(self, learner_id: int, text: str, message_id: int | None) -> int | None:
        if message_id:
            await if_possible(self._bot.edit_message_text(text, learner_id, message_id, read_timeout=2))
            return message_id
        sent = await if_possible(self._bot.send_message(learner_id, text, message_thread_id=current_thread.get()))
        return sent.message_id if sent else None

    def end_progress(self) -> None:
        """The message stays as it is."""

    async def fetch(self, file: Attachment) -> bytes:
        return await download(self._bot, file)

    async def _poll(self, offset: int | None) -> list[Json]:
        """Unparsed: `Bot.get_updates` loses the whole batch to one update that it can't read."""
        parameters = {"offset": offset, "timeout": POLL_SECONDS, "allowed_updates": WANTED}
        try:
            return list(
                await self._bot.do_api_request("getUpdates", parameters, read_timeout=POLL_SECONDS + READ_SECONDS)
            )
        except Conflict as error:
            if "webhook" in error.message:
                await self._bot.delete_webhook()
            raise

    async def _receive(self, service: Service, updates: list[Json], presses: Presses) -> None:
        events = [(update["update_id"], event) for update in updates if (event := event_of(update))]
        chats: list[int] = []
        if events:
            chats, strangers = await until_stored(
                lambda: admit(service.database, service.settings, events, service.clock())
            )
            for event in strangers:
                service.tasks.create_task(self._refuse(event))
        for update in updates:
            if press := update.get(Update.CALLBACK_QUERY):
                presses.answer(press["from"]["id"], press["id"])
        await service.pipeline.handle_first(chats)

    async def _refuse(self, event: Event) -> None:
        refused_at = self._refusals(event.learner_id)
        if refused_at and time.monotonic() - refused_at[0] < REFUSE_AGAIN_AFTER:
            return
        refused_at[:] = [time.monotonic()]
        language.set(language_for(event.language))
        text = _("This bot is private. Ask its owner for an invitation. Your id is {id}.", id=event.learner_id)
        await if_possible(self._bot.send_message(event.learner_id, text, message_thread_id=event.thread))

    async def _introduce(self, service: Service) -> None:
        username = await self.username()

        async def owner_link() -> str | None:
            async with service.database.transaction() as transaction:
                invitations = Invitations(transaction)
                await invitations.remember_bot(username)
                if await Learners(transaction).has_owner():
                    return None
                return await invitations.link(Role.OWNER, service.clock())

        link = await until_stored(owner_link)
        log.info("@%s is running, with its data in %s", username, service.settings.data_dir)
        if link:
            log.info("It has no owner yet. Open this link to become the owner: %s", link)

    async def _publish_menu(self) -> None:
        for code in LANGUAGES:
            language.set(code)
            menu = menu_for(Focus.BOTH)
            await if_possible(self._bot.set_my_commands(menu, language_code=None if code == "en" else code))
