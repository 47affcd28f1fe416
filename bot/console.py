"""What a turn does at once in a terminal: notices, a progress bar, and reading a file."""

import asyncio
import re
import sys
from pathlib import Path

from study.chat import Attachment
from study.collection import MOST_UNPACKED, Fault, Refusal

CLEAR_LINE = "\r\x1b[K"


def printable(text: str) -> str:
    """Control characters in a learner's text would be commands to the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", text)


class Console:
    def __init__(self) -> None:
        self._interactive = sys.stdin.isatty()
        self._draws_bar = sys.stderr.isatty()
        self._bar_is_drawn = False
        self.progress_every = 0.2 if self._draws_bar else 2.0

    async def typing(self, learner_id: int) -> None:
        if self._interactive and not self._bar_is_drawn:
            print("…", flush=True)

    async def tell(self, learner_id: int, notice: str) -> None:
        print(printable(notice), file=sys.stderr, flush=True)

    async def show_progress(self, learner_id: int, text: str, message_id: int | None) -> int | None:
        if self._draws_bar:
            self._bar_is_drawn = True
            print(CLEAR_LINE + printable(text), end="", file=sys.stderr, flush=True)
        else:
            await self.tell(learner_id, text)
        return None

    def end_progress(self) -> None:
        if self._bar_is_drawn:
            self._bar_is_drawn = False
            print(CLEAR_LINE, end="", file=sys.stderr, flush=True)

    async def fetch(self, file: Attachment) -> bytes:
        path = Path(file.handle)
        try:
            if path.stat().st_size > MOST_UNPACKED:
                raise Refusal(Fault.TOO_BIG)
            return await asyncio.to_thread(path.read_bytes)
        except OSError as error:
            raise Refusal(Fault.UNREACHABLE) from error
