from contextlib import asynccontextmanager

import pytest

from actions.context import Context
from actions.workers import Workers
from bot.settings import read_settings
from bot.tools import make_tools
from storage.database import open_database
from storage.store import Store
from study.learner import Role
from tests.harness.world import START


@pytest.fixture
async def acting(tmp_path):
    """Opens a context, which is one transaction of learner 7."""
    settings = read_settings({"LESENKA_DATA_DIR": str(tmp_path), "LESENKA_TIMEZONE": "UTC"})
    tools = make_tools(settings, Workers())
    async with open_database(settings.database) as database:

        @asynccontextmanager
        async def acting(now=START, learner_id=7):
            async with database.transaction() as transaction:
                store = Store(transaction, learner_id)
                await store.learners.enrol(learner_id, Role.MEMBER)
                await store.commit()
                yield Context(await store.learners.get(learner_id, "UTC"), now, store, tools)

        acting.database = database
        yield acting
