"""`lesenka run` and `lesenka owner`."""

import argparse

from bot.cli.signals import stop_on_signal
from bot.clock import wall_clock
from bot.service import serve
from bot.settings import CannotStart, Settings
from bot.telegram.transport import Telegram
from storage.database import open_database
from storage.invitations import Invitations
from study.learner import Role


async def run(settings: Settings, _arguments: argparse.Namespace) -> None:
    async with _telegram(settings) as telegram:
        await serve(settings, telegram, stop_on_signal())


async def owner(settings: Settings, _arguments: argparse.Namespace) -> None:
    async with open_database(settings.database) as database, database.transaction() as transaction:
        invitations = Invitations(transaction)
        link = await invitations.link(Role.OWNER, wall_clock())
        if link is None:
            async with _telegram(settings) as telegram:
                await invitations.remember_bot(await telegram.username())
            link = await invitations.link(Role.OWNER, wall_clock())
    print(link)


def _telegram(settings: Settings) -> Telegram:
    if not settings.token:
        raise CannotStart("TELEGRAM_BOT_TOKEN is not set. Put it in .env, or try `lesenka chat`, which needs none.")
    return Telegram(settings)
