"""A question that is answered yes or no."""

from abc import abstractmethod

from handlers.conversation import Conversation, Fit
from handlers.i18n import _
from handlers.small_talk import is_refusal
from handlers.turn import Turn
from study.chat import Button
from study.text import words_of

_YES = {"yes", "y", "yeah", "yep", "ok", "sure", "confirm", "all", "да", "ага", "ок", "давай", "подтверждаю", "все"}


class Confirmation(Conversation, kind=""):
    lapses = True

    @abstractmethod
    async def go_ahead(self, turn: Turn, text: str) -> None: ...

    async def ask(self, turn: Turn, *lines: str, yes: str) -> None:
        question = await self.start(turn)
        buttons = [Button(yes, "/yes", question=question), Button(_("No"), "/stop", question=question)]
        turn.say(*lines, buttons=[buttons], question=question)

    async def fit(self, turn: Turn, text: str) -> Fit:
        words = words_of(text)
        is_yes = 0 < len(words) <= 3 and words[0] in _YES and not {"no", "not", "нет", "не"} & set(words)
        return Fit.RIGHT if is_yes or is_refusal(text) else Fit.NO

    async def answer(self, turn: Turn, text: str) -> None:
        if is_refusal(text):
            await self.stop(turn)
        else:
            await self.close(turn)
            await self.go_ahead(turn, text)


async def confirm(turn: Turn, text: str) -> None:
    waiting = next((open_.state for open_ in turn.conversations if isinstance(open_.state, Confirmation)), None)
    if waiting:
        await waiting.answer(turn, f"yes {text}")
    else:
        turn.say(_("Nothing is waiting for a yes."))
