import asyncio
import os
import signal
import sys
import time

import pytest

from actions import worker_processes
from actions.errors import TooHeavy
from actions.worker_processes import WorkerProcesses


@pytest.mark.parametrize(
    ("work", "argument"),
    [
        pytest.param(
            bytearray,
            2 * worker_processes.MOST_MEMORY,
            marks=pytest.mark.skipif(sys.platform != "linux", reason="no cap"),
        ),
        (os._exit, 1),
    ],
    ids=["memory", "death"],
)
async def test_a_worker_that_fails_costs_only_that_request(work, argument):
    pool = WorkerProcesses()
    with pytest.raises(TooHeavy):
        await pool.run(work, argument)
    assert await pool.run(os.getpid) != os.getpid()


async def test_work_past_the_time_cap_is_ended(monkeypatch):
    monkeypatch.setattr(worker_processes, "MOST_SECONDS", 0.2)
    with pytest.raises(TooHeavy):
        await WorkerProcesses().run(time.sleep, 600)


async def test_a_worker_is_used_again():
    pool = WorkerProcesses()
    assert await pool.run(os.getpid) == await pool.run(os.getpid)


async def test_a_worker_killed_while_idle_costs_no_request():
    pool = WorkerProcesses()
    killed = await pool.run(os.getpid)
    os.kill(killed, signal.SIGKILL)
    await asyncio.sleep(0.5)  # for its pool to notice
    assert await pool.run(os.getpid) != killed
