"""`lesenka web`: the app for the terminal's learner, on this machine alone."""

import argparse
import asyncio

from actions.worker_processes import WorkerProcesses
from bot.cli.signals import stop_on_signal
from bot.clock import wall_clock
from bot.locks import LearnerLocks, serving
from bot.settings import Address, Settings
from bot.tools import make_tools
from bot.web.access import LOOPBACK, LinkAuthenticator
from bot.web.api import Api
from bot.web.server import listening
from jobs.background import keep_house_hourly
from storage.database import open_database


async def web(settings: Settings, arguments: argparse.Namespace) -> None:
    stop, authenticator = stop_on_signal(), LinkAuthenticator()
    with serving(settings.data_dir, "web"):
        async with open_database(settings.database) as database:
            tools = make_tools(settings, WorkerProcesses())
            api = Api(authenticator, settings, database, tools, LearnerLocks(settings.data_dir), wall_clock)
            async with listening(api, Address(LOOPBACK, arguments.port)) as port, asyncio.TaskGroup() as tasks:
                housekeeping = tasks.create_task(keep_house_hourly(database, wall_clock))
                print(f"Open this link, and keep it to yourself: http://{LOOPBACK}:{port}{authenticator.root}")
                print("It works until you stop the program with Ctrl-C.", flush=True)
                await stop.wait()
                housekeeping.cancel()
