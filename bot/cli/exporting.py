"""`lesenka export`."""

import argparse
import sys

from actions import exporting
from bot.cli.turn import one_turn
from bot.settings import CannotStart, Settings
from handlers.transfer.exporting import caveats


async def export(settings: Settings, arguments: argparse.Namespace) -> None:
    async with one_turn(settings, arguments.learner) as turn:
        exported = await exporting.export(turn, arguments.format)
    if arguments.format == "anki" and sys.stdout.isatty():
        raise CannotStart("An Anki package is not text. Add: > lesenka.apkg")
    sys.stdout.buffer.write(exported.file.content)
    for line in caveats(exported):
        print(line, file=sys.stderr)
