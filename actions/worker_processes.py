"""Worker processes, for work that grows with its input. Passing a cap costs only that one request."""

import asyncio
import gc
import multiprocessing
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from functools import lru_cache
from typing import Any

from pebble import ProcessExpired, ProcessPool

from actions.errors import TooHeavy
from actions.workers import Arguments, Result, Workers

MOST_SECONDS = 60
MOST_MEMORY = 450 * 2**20
MOST_AT_ONCE = 3
IDLE_SECONDS = 60
BLOATED_ABOVE = 150 * 2**20  # such a worker leaves at once, which gives its memory back


class WorkerProcesses(Workers):
    """Each worker is a pool of one, so that they start and leave one by one."""

    def __init__(self) -> None:
        self._idle: dict[ProcessPool, threading.Timer] = {}
        self._lock = threading.Lock()

    async def run(self, work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        """Raises `TooHeavy`. The function, its arguments and its result must pickle."""
        result: Result
        async with _slots(asyncio.get_running_loop()):
            # A worker may be killed through no fault of this work, and an idle one may be dead already.
            for idle in (self._take_idle(), None, None):
                try:
                    result = await self._run_once(idle or _new_pool(), work, args, kwargs)
                except (ProcessExpired, BrokenProcessPool):
                    continue
                except (TimeoutError, MemoryError):
                    break
                return result
        raise TooHeavy

    async def _run_once(
        self, pool: ProcessPool, work: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]
    ) -> Any:
        stay = 0
        try:
            job = pool.schedule(_measured, (work, args, kwargs), timeout=MOST_SECONDS)
            result, peak_memory = await asyncio.wrap_future(job)
            stay = IDLE_SECONDS if peak_memory < BLOATED_ABOVE else 0
            return result
        finally:
            self._dismiss(pool, after_seconds=stay)

    def _take_idle(self) -> ProcessPool | None:
        with self._lock:
            if not self._idle:
                return None
            pool, timer = self._idle.popitem()
        timer.cancel()
        if pool.active:
            return pool
        self._dismiss(pool, after_seconds=0)  # its worker was killed while it waited
        return None

    def _dismiss(self, pool: ProcessPool, after_seconds: float) -> None:
        def leave() -> None:
            with self._lock:
                was_taken = after_seconds and self._idle.get(pool) is not timer
                if was_taken:
                    return
                self._idle.pop(pool, None)
            pool.stop()  # type: ignore[no-untyped-call]
            pool.join()

        timer = threading.Timer(after_seconds, leave)
        timer.daemon = True
        if after_seconds:
            with self._lock:
                self._idle[pool] = timer
        timer.start()


@lru_cache(maxsize=1)
def _slots(_loop: asyncio.AbstractEventLoop) -> asyncio.Semaphore:
    return asyncio.Semaphore(MOST_AT_ONCE)


def _new_pool() -> ProcessPool:
    return ProcessPool(1, initializer=_confine, context=multiprocessing.get_context("spawn"))


def _confine() -> None:
    gc.set_threshold(10_000)  # its work makes objects by the million, and hardly any garbage
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
        os.nice(5)  # replies come first


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _measured(work: Callable[..., Result], args: tuple[Any, ...], kwargs: dict[str, Any]) -> tuple[Result, int]:
    """With the most memory, in bytes, that the worker has held so far."""
    result = work(*args, **kwargs)
    if sys.platform != "linux":
        return result, 0
    with open("/proc/self/status", encoding="utf-8") as status:  # noqa: PTH123 - `getrusage` counts the parent's peak too
        return result, next(int(line.split()[1]) * 1024 for line in status if line.startswith("VmHWM"))
