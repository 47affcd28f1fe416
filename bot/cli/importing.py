"""`lesenka import`."""

import argparse
import gc
from pkgutil import resolve_name

from bot.cli.turn import one_turn, said
from bot.settings import CannotStart, Settings
from handlers.core.objections import objections_told
from handlers.core.turn import Turn
from handlers.transfer.importing import import_list, read_attachment
from study.chat import Attachment


async def import_(settings: Settings, arguments: argparse.Namespace) -> None:
    if not arguments.file.is_file():
        raise CannotStart(f"There is no file {arguments.file}.")
    file = Attachment(arguments.file.name, str(arguments.file))
    async with one_turn(settings, arguments.learner) as turn:
        with objections_told(turn):
            if not await _import_package(turn, file):
                await resolve_name("bot.cli.chat_import:take")(turn, file, arguments)
        if turn.has_objected:
            raise CannotStart(said(turn))
    print(said(turn))


async def _import_package(turn: Turn, file: Attachment) -> bool:
    """An Anki package raises no question, so the chat's features need not be loaded. False for any other file."""
    if not file.name.endswith((".apkg", ".colpkg")):
        return False
    gc.disable()  # a package makes objects by the million and no garbage, and the process ends with it
    reading = await read_attachment(turn, file)
    if reading.text or reading.is_a_guess:
        return False
    await import_list(turn, reading)
    return True
