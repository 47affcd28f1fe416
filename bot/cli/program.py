"""What every command starts and ends with."""

import argparse
import gc
import io
import logging
import os
import sys
from pkgutil import resolve_name

from bot.cli.commands import COMMANDS, FETCH_VOICE, Subcommand, parser
from bot.logs import start_logging, without_message
from bot.settings import CannotStart, Settings, environment, read_settings
from storage.schema import UnusableDatabase

log = logging.getLogger(__name__)


def main() -> None:
    arguments = parser().parse_args()
    os.umask(0o077)
    # A reply takes the interpreter lock dozens of times; by default it would wait 5 ms for each while a file is parsed.
    sys.setswitchinterval(0.0002)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        settings = read_settings(environment())
        start_logging(logging.INFO, secrets=settings.secrets)
        _make_data_dir(settings)
        if arguments.with_voice:
            _run(FETCH_VOICE, settings, arguments)
        _run(COMMANDS[arguments.command or ("run" if settings.token else "chat")], settings, arguments)
    except (CannotStart, UnusableDatabase) as reason:
        sys.exit(f"lesenka: {reason}")
    except (KeyboardInterrupt, BrokenPipeError):
        sys.exit(1)
    except Exception as error:
        log.error("Lesenka has stopped on an error: %s", without_message(error))
        sys.exit(1)


def _run(subcommand: Subcommand, settings: Settings, arguments: argparse.Namespace) -> None:
    command = resolve_name(subcommand.function)
    gc.freeze()  # what is loaded by now stays to the end
    # A full collection would hold up every chat, so that is left to the hourly housekeeping. The others are rare,
    # since what is in use during one waits for a full one.
    gc.set_threshold(50_000, 10, 1_000)
    gc.enable()
    resolve_name(subcommand.runner)(command(settings, arguments))
    gc.freeze()  # or the exit would search all that the command has made for garbage


def _make_data_dir(settings: Settings) -> None:
    try:
        settings.data_dir.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise CannotStart(f"LESENKA_DATA_DIR: cannot create {settings.data_dir} ({error.strerror}).") from error
    except UnicodeEncodeError as error:
        raise CannotStart("LESENKA_DATA_DIR has letters that this locale can't write. Use a UTF-8 locale.") from error
    if not os.access(settings.data_dir, os.W_OK):
        raise CannotStart(f"LESENKA_DATA_DIR: cannot write to {settings.data_dir}.")
    if os.name == "posix" and os.geteuid() == 0 and settings.database.exists() and settings.database.stat().st_uid:
        raise CannotStart(
            f"{settings.database} belongs to another user, who could not read root's files. Run this as them."
        )
