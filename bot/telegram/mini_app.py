"""The app inside Telegram: serving it beside the chat, and the menu button that opens it."""

import logging
from contextlib import AbstractAsyncContextManager, nullcontext

from telegram import Bot, MenuButtonDefault, MenuButtonWebApp, WebAppInfo
from telegram.error import TelegramError

from bot.delivery.retrying import until_stored
from bot.service import Service
from storage.menu_button import note_menu_button, opens_the_app

log = logging.getLogger(__name__)


def serving_the_app(service: Service) -> AbstractAsyncContextManager[object]:
    settings = service.settings
    if not settings.web_url:
        return nullcontext()
    # Nothing else needs aiohttp.
    from bot.web.access import TelegramAuthenticator
    from bot.web.api import Api
    from bot.web.server import listening

    authenticator = TelegramAuthenticator(settings.token)
    api = Api(authenticator, settings, service.database, service.tools, service.pipeline.locks, service.clock)
    return listening(api, settings.web_listen)


async def publish_menu_button(bot: Bot, service: Service) -> None:
    """With no app, it takes back the button that it has set, and leaves alone one that the owner has."""
    url = service.settings.web_url
    if not url and not await opens_the_app(service.database):
        return
    try:
        await bot.set_chat_menu_button(
            menu_button=MenuButtonWebApp("Lesenka", WebAppInfo(url)) if url else MenuButtonDefault()
        )
    except TelegramError as error:
        log.warning("The menu button could not be set (%s). The next start will try again.", error.message)
    else:
        await until_stored(lambda: note_menu_button(service.database, bool(url)))
