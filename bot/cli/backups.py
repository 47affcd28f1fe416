"""`lesenka backup` and `lesenka restore`."""

import argparse
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from bot.clock import wall_clock
from bot.locks import WAYS_IN, serving
from bot.settings import CannotStart, Settings
from storage import backups


async def backup(settings: Settings, arguments: argparse.Namespace) -> None:
    target: Path = arguments.file
    with _naming_failures(target):
        if str(target.resolve()).startswith(str(settings.database.resolve())) or not _may_be_replaced(target):
            raise CannotStart(f"{target} is taken, and not by an earlier backup. Give another file name.")
        backups.back_up(settings.database, target)
    print(f"Backed up to {target}, and checked.")


async def restore(settings: Settings, arguments: argparse.Namespace) -> None:
    with ExitStack() as locks, _naming_failures(arguments.file):
        for transport in WAYS_IN:
            locks.enter_context(serving(settings.data_dir, transport))
        kept = backups.restore(settings.database, arguments.file, wall_clock())
    print(f"Restored from {arguments.file}." + (f" What it replaced is kept as {kept}" if kept else ""))


def _may_be_replaced(path: Path) -> bool:
    return not path.exists() or (path.is_file() and not path.stat().st_size) or backups.is_ours(path)


@contextmanager
def _naming_failures(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.OperationalError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise CannotStart(f"Cannot use {path} ({reason}). Nothing has changed.") from error
