"""`delete my data`."""

from dataclasses import dataclass

from actions import access
from handlers.core.awaiting import Awaiting
from handlers.core.conversation import Fit
from handlers.core.i18n import _
from handlers.core.turn import Turn
from study.text import plain

_CONFIRMATIONS = ("erase everything", "стереть все")


async def ask_to_erase(turn: Turn, _argument: str) -> None:
    await AwaitedErasure().ask(
        turn,
        _("This erases all your words, cards, notes, history and settings, and cannot be undone."),
        _("“export all” saves a copy. To go on, type: erase everything"),
    )


@dataclass(frozen=True)
class AwaitedErasure(Awaiting, kind="erasure"):
    async def fit_input(self, turn: Turn, text: str) -> Fit:
        return Fit.RIGHT if plain(text) in _CONFIRMATIONS else Fit.POSSIBLE

    async def take(self, turn: Turn, text: str) -> None:
        if plain(text) in _CONFIRMATIONS:
            await access.erase(turn)
            turn.conversations.clear()
            turn.say(_("Your data is erased."))
        else:
            await self.stop(turn)
