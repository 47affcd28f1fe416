"""Work that runs in order within a chat, and side by side across chats. The queues themselves are kept elsewhere."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable


class Lanes:
    def __init__(self, tasks: asyncio.TaskGroup, work: Callable[[int], Awaitable[bool]]) -> None:
        """`work` does a chat's next piece, and returns whether it saw more. What comes later must wake the chat."""
        self._tasks = tasks
        self._work = work
        self._woken: set[int] = set()
        self._workers: dict[int, asyncio.Task[None]] = {}

    def wake(self, chats: Iterable[int]) -> None:
        for chat in chats:
            self._woken.add(chat)
            if chat not in self._workers:
                self._workers[chat] = self._tasks.create_task(self._drain(chat))

    def idle_among(self, chats: Iterable[int]) -> list[int]:
        return [chat for chat in chats if chat not in self._workers]

    async def finished(self, chats: Iterable[int] | None = None, timeout: float | None = None) -> None:
        """Wait for these chats, or all, to run out of work."""
        awaited = self._workers if chats is None else chats
        workers = [self._workers[chat] for chat in awaited if chat in self._workers]
        if workers:
            await asyncio.wait(workers, timeout=timeout)

    async def _drain(self, chat: int) -> None:
        try:
            while chat in self._woken:  # work may have come just after it was looked for
                self._woken.remove(chat)
                if await self._work(chat):
                    self._woken.add(chat)
        finally:
            del self._workers[chat]
