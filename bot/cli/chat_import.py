"""`lesenka import` of a file that is taken as the chat would take it. Options answer its question."""

import argparse

from bot.cli.turn import said
from bot.settings import CannotStart
from handlers.across.material import take_file
from handlers.core.awaiting import Confirmation
from handlers.core.conversation import load_conversations
from handlers.core.objections import objections_told
from handlers.core.turn import Turn
from handlers.intake import read_document
from handlers.transfer.readings import WhichReading
from study.chat import Attachment


async def take(turn: Turn, file: Attachment, arguments: argparse.Namespace) -> None:
    await load_conversations(turn)
    with objections_told(turn):
        document = await read_document(turn, file)
        await take_file(turn, document.file, document.reading, document.is_code)
    asked = [open_.state for open_ in turn.conversations if open_.is_asked_now]
    if question := next((state for state in asked if isinstance(state, Confirmation)), None):
        await _answer(turn, question, arguments)


async def _answer(turn: Turn, question: Confirmation, arguments: argparse.Namespace) -> None:
    has_readings = isinstance(question, WhichReading)
    if arguments.yes or (has_readings and arguments.reading is not None):
        del turn.replies[-1]
        with objections_told(turn):
            await question.answer(turn, f"yes {arguments.reading}" if has_readings and not arguments.yes else "yes")
    elif question.is_optional:
        turn.say("To say yes, run it again with --yes.")
        await question.close(turn)
    elif has_readings:
        raise CannotStart(f"{said(turn)}\nRun it again with --reading N, or with --yes for the first.")
    else:
        raise CannotStart(f"{said(turn)}\nTo say yes, run it again with --yes.")
