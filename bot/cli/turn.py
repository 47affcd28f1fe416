"""A chat's turn, run once and beside the running bot."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from actions.workers import Workers
from bot.clock import wall_clock
from bot.console import Console, printable
from bot.settings import CannotStart, Settings
from bot.tools import make_tools
from handlers.core.turn import Turn
from handlers.transfer.reports import SKIPPED_LINES
from storage.database import open_database
from storage.store import Store
from study.learner import TERMINAL_LEARNER, Role


@asynccontextmanager
async def one_turn(settings: Settings, learner_id: int) -> AsyncIterator[Turn]:
    async with open_database(settings.database) as database, database.transaction() as transaction:
        store = Store(transaction, learner_id)
        if learner_id == TERMINAL_LEARNER:
            await store.learners.enrol(learner_id, Role.MEMBER)
            await transaction.commit()
        learner = await store.learners.get(learner_id, settings.zone) if 0 <= learner_id < 2**63 else None
        if learner is None:
            raise CannotStart(f"There is no learner {learner_id}. The owner's `users` lists their ids.")
        tools = make_tools(settings, Workers())
        yield Turn(learner, wall_clock(), store, tools, Console())


def said(turn: Turn) -> str:
    lines = []
    for reply in turn.replies:
        lines.append(reply.text)
        if reply.file and reply.file.name == SKIPPED_LINES:
            lines.append(reply.file.content.decode().rstrip())
    return printable("\n".join(filter(None, lines)))
