"""A file or a pasted list, into the collection."""

from actions import importing
from handlers.core.i18n import _
from handlers.core.turn import Turn
from handlers.transfer.reports import report
from study.chat import Attachment
from study.collection import Reading
from study.text import quoted


async def read_attachment(turn: Turn, file: Attachment) -> Reading:
    async with turn.showing_progress(_("⏳ Still reading {name}…", name=quoted(file.name))):
        return await importing.read_file(turn, await turn.presence.fetch(file), file.name)


async def import_list(turn: Turn, reading: Reading) -> None:
    async with turn.showing_progress(_("⏳ Still importing…")):
        report(turn, await importing.take_in(turn, reading))
