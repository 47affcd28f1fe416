"""`lesenka chat`."""

import argparse

from bot.cli.signals import stop_on_signal
from bot.service import serve
from bot.settings import Settings
from bot.terminal import Terminal
from jobs.erasure import TERMINAL_FILES


async def chat(settings: Settings, _arguments: argparse.Namespace) -> None:
    await serve(settings, Terminal(settings.data_dir / TERMINAL_FILES), stop_on_signal())
