"""The commands and their arguments. Only the one that is run is loaded, so each starts as soon as it can."""

import argparse
import sys
from pathlib import Path
from typing import NamedTuple

from bot import __version__
from formats.extensions import EXTENSIONS
from study.learner import TERMINAL_LEARNER

DEFAULT_PORT = 8765
QUICK_RUNNER = "asyncio:run" if sys.platform == "win32" else "uvloop:run"  # it takes a tenth off a reply


class Subcommand(NamedTuple):
    function: str  # of the settings and the arguments
    help: str
    runner: str = "asyncio:run"


COMMANDS = {
    "run": Subcommand("bot.cli.telegram:run", "run the Telegram bot", QUICK_RUNNER),
    "chat": Subcommand("bot.cli.chat:chat", "talk to the same bot in the terminal, with no token"),
    "owner": Subcommand("bot.cli.telegram:owner", "print a one-time link that makes whoever opens it the owner"),
    "voice": Subcommand("bot.cli.voice:voice", 'download the voice for spoken words (needs the "voice" extra)'),
    "web": Subcommand(
        "bot.cli.web:web", "open the terminal learner's cards, reviews and texts in a browser, with no token"
    ),
    "backup": Subcommand("bot.cli.backups:backup", "write a checked copy of the database; the bot may be running"),
    "restore": Subcommand(
        "bot.cli.backups:restore", "put a backup in place of the database, which is kept; the bot must be stopped"
    ),
    "doctor": Subcommand("bot.cli.doctor:doctor", "check every part, and exit with 1 if there is a problem"),
    "import": Subcommand("bot.cli.importing:import_", "import a word list, a deck or notes"),
    "export": Subcommand("bot.cli.exporting:export", "write a collection to standard output"),
}
FETCH_VOICE = Subcommand("bot.cli.voice:fetch_if_possible", "first download the voice, if it is missing")


def parser() -> argparse.ArgumentParser:
    whole = argparse.ArgumentParser(
        prog="lesenka", description="A study bot. With no command: `run` if there is a token, else `chat`."
    )
    whole.add_argument("--version", action="version", version=__version__)
    whole.add_argument("--with-voice", action="store_true", help=FETCH_VOICE.help)
    commands = whole.add_subparsers(title="commands", dest="command")
    of = {name: commands.add_parser(name, help=each.help, description=each.help) for name, each in COMMANDS.items()}
    of["web"].add_argument(
        "--port",
        type=_port_number,
        default=DEFAULT_PORT,
        metavar="N",
        help="%(default)s by default; 0 takes a free one",
    )
    for name in ("backup", "restore", "import"):
        of[name].add_argument("file", type=Path)
    of["doctor"].add_argument("--retry", action="store_true", help="queue again the events that were kept aside")
    of["doctor"].add_argument("--no-model", action="store_true", help="don't call the model, as it may charge for that")
    of["import"].add_argument("--yes", action="store_true", help="agree to whatever the import asks")
    of["import"].add_argument("--reading", type=int, metavar="N", help="which of the readings that it offers is right")
    of["export"].add_argument("--format", choices=list(EXTENSIONS), default="tsv")
    for name in ("import", "export"):
        of[name].add_argument(
            "--learner",
            type=int,
            default=TERMINAL_LEARNER,
            metavar="ID",
            help="a Telegram learner, instead of the terminal's",
        )
    return whole


def _port_number(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and int(text) < 2**16):
        raise argparse.ArgumentTypeError("it must be from 0 to 65535")
    return int(text)
