"""The terminal's cards, into the owner's collection."""

from actions import adopting
from handlers.core.turn import Turn
from handlers.transfer.reports import report


async def adopt(turn: Turn, _argument: str) -> None:
    report(turn, await adopting.adopt_terminal_cards(turn))
