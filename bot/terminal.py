"""The same bot in a terminal or a pipe. A button is pressed by typing its `#number`."""

import asyncio
import atexit
import contextlib
import re
import sys
import threading
from collections.abc import AsyncIterator, Callable
from pathlib import Path

from bot.console import Console, printable
from bot.delivery.retrying import until_stored
from bot.service import Service
from storage.inbox import Inbox
from storage.learners import Learners
from storage.outbox import Outgoing
from study.chat import Event, EventKind
from study.learner import TERMINAL_LEARNER, Role
from study.text import fold

PROMPT = "> "


class Terminal(Console):
    name = "terminal"
    send_rate = 0.0

    def __init__(self, downloads: Path) -> None:
        super().__init__()
        self._downloads = downloads
        self._buttons: list[tuple[str, str]] = []  # labels and tokens, since the last message that had any
        self._buttons_are_old = False

    async def listen(self, service: Service) -> None:
        async with service.database.transaction() as transaction:
            learners = Learners(transaction)
            is_new = not await learners.roles([TERMINAL_LEARNER])
            await learners.enrol(TERMINAL_LEARNER, Role.MEMBER)
        if self._interactive:
            _enable_line_editing()
            print("Lesenka in the terminal. Type #1 to press a button; Ctrl-D leaves.\n")
            if is_new:
                await self._submit(service, "/start")
        await service.jobs.fire_timers()
        await service.settle()
        await service.jobs.finish_erasures()
        service.tasks.create_task(service.jobs.run())
        async for message in self._messages():
            await self._submit(service, message)

    async def deliver(self, outgoing: Outgoing) -> int:
        reply = outgoing.reply
        lines = [reply.text] if reply.text else []
        if reply.file:
            self._downloads.mkdir(parents=True, exist_ok=True)
            path = self._downloads / Path(reply.file.name).name
            path.write_bytes(reply.file.content)
            lines.append(f"📎 {path}")
        if reply.keyboard and self._buttons_are_old:
            self._buttons, self._buttons_are_old = [], False
        for row, buttons in enumerate(reply.keyboard):
            first = len(self._buttons) + 1
            self._buttons += [(button.label, outgoing.token(row, at)) for at, button in enumerate(buttons)]
            lines.append(" ".join(f"[#{number} {button.label}]" for number, button in enumerate(buttons, first)))
        print(printable("\n".join(lines)), end="\n\n", flush=True)
        return outgoing.id

    async def _submit(self, service: Service, message: str) -> None:
        event = self._press(message) or Event(TERMINAL_LEARNER, EventKind.TEXT, message)
        self._buttons_are_old = True

        async def store() -> None:
            async with service.database.transaction() as transaction:
                await Inbox(transaction).put([(None, event)], service.clock())

        await until_stored(store)
        service.pipeline.lanes.wake([TERMINAL_LEARNER])
        await service.settle()
        await service.jobs.finish_erasures()  # the input may end here, and the program with it

    def _press(self, message: str) -> Event | None:
        for number, (label, token) in enumerate(self._buttons, 1):
            if fold(message) in (f"#{number}", f"№{number}", fold(f"[{label}]"), fold(f"[#{number} {label}]")):
                return Event(TERMINAL_LEARNER, EventKind.BUTTON, token)
        # A number that no button has must not be graded as an answer.
        return Event(TERMINAL_LEARNER, EventKind.BUTTON) if re.fullmatch(r"[#№]\d+", message.strip()) else None

    async def _messages(self) -> AsyncIterator[str]:
        """A message a line; a trailing backslash continues it."""
        lines: list[str] = []
        while (line := await _in_daemon_thread(lambda: self._read_line("… " if lines else PROMPT))) is not None:
            lines.append(line.rstrip().removesuffix("\\"))
            if not line.rstrip().endswith("\\"):
                message = "\n".join(lines).strip()
                lines.clear()
                if message:
                    yield message
        if "".join(lines).strip():
            yield "\n".join(lines).strip()

    def _read_line(self, prompt: str) -> str | None:
        if not self._interactive:
            # Unbuffered: a thread that waits inside `sys.stdin` would hold its lock at exit.
            with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as pipe:
                return pipe.readline().decode("utf-8-sig", "replace") or None
        try:
            return input(prompt).encode(errors="replace").decode()
        except EOFError:
            return None


def _enable_line_editing() -> None:
    with contextlib.suppress(ImportError):  # Windows has neither
        import readline  # noqa: F401 - gives `input` editing and history
        import termios

        # Ctrl-C ends the process while `input` still has the terminal's echo off.
        atexit.register(termios.tcsetattr, sys.stdin, termios.TCSANOW, termios.tcgetattr(sys.stdin))


async def _in_daemon_thread(read: Callable[[], str | None]) -> str | None:
    """`asyncio.to_thread` would keep the process from ending until a line is typed."""
    loop = asyncio.get_running_loop()
    line: asyncio.Queue[str | None] = asyncio.Queue()
    threading.Thread(target=lambda: loop.call_soon_threadsafe(line.put_nowait, read()), daemon=True).start()
    return await line.get()
