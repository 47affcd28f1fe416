"""Reading a pasted list, and asking which reading of a list is right."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from actions import text_input
from handlers.core.awaiting import Confirmation
from handlers.core.conversation import Fit
from handlers.core.i18n import _
from handlers.core.objections import Objection
from handlers.core.turn import Turn
from handlers.transfer.importing import import_list, read_attachment
from handlers.transfer.reports import MOST_SHOWN, amount_of, entry_line
from study.chat import Attachment
from study.collection import Reading, Refusal


async def read_pasted(turn: Turn, text: str) -> Reading | None:
    try:
        return await text_input.read_text(turn, text, _("Imported"))
    except Refusal:
        return None


async def import_or_ask(turn: Turn, reading: Reading, question: "WhichReading") -> None:
    """The question is asked if the layout is in doubt."""
    if reading.is_a_guess:
        await question.put(turn, [reading, *reading.alternatives])
    else:
        await import_list(turn, reading)


def _first_difference(readings: Sequence[Reading]) -> int:
    """Where to begin showing them, so that they don't all look alike."""
    rows = enumerate(zip(*(reading.items for reading in readings), strict=False))
    differing = (at for at, items in rows if len({(item.card.front, item.card.back) for item in items}) > 1)
    end = min(len(reading.items) for reading in readings)
    first = next(differing, end) if len(readings) > 1 else 0
    return 0 if first < MOST_SHOWN else first - 1


@dataclass(frozen=True)
class WhichReading(Confirmation, kind="table"):
    """A plain yes means the first."""

    file: Attachment | None
    text: str
    album_file: str = ""

    async def put(self, turn: Turn, readings: Sequence[Reading]) -> None:
        lines = []
        start = _first_difference(readings)
        for number, reading in enumerate(readings, 1):
            shown = (entry_line(item.card) for item in reading.items[start : start + MOST_SHOWN])
            lines += [f"{number}. {amount_of(reading.items)}:", "…" if start else "", *shown]
        choices = {str(number): f"/yes {number}" for number in range(1, len(readings) + 1)}
        await self.ask(
            turn,
            _("I am not sure how to read this, so nothing is imported yet."),
            *lines,
            _("Which is right? If none is, name the columns in a first row: question, answer."),
            choices={**choices, _("None"): "/stop"},
        )

    async def fit_input(self, turn: Turn, text: str) -> Fit:
        return Fit.RIGHT if re.fullmatch(r"\d[.)]?", text) else await super().fit_input(turn, text)

    async def take(self, turn: Turn, text: str) -> None:
        if self.file:
            first = await read_attachment(turn, self.file)
        else:
            first = await text_input.read_text(turn, self.text, _("Imported"))
        readings, number = [first, *first.alternatives], re.search(r"\d{1,9}", text)
        chosen = int(number[0]) if number else 1
        if not 1 <= chosen <= len(readings):
            raise Objection(_("Choose a reading from 1 to {n}.", n=len(readings)))
        turn.album_file = self.album_file
        await import_list(turn, readings[chosen - 1])
