"""Waiting for one piece of input: it can be refused, closes once it has come, and lapses at a command or with time."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from datetime import timedelta
from typing import ClassVar

from handlers.core.conversation import Conversation, Fit, buttons_for, close_unless_asked_again
from handlers.core.i18n import _
from handlers.core.turn import Turn
from language.talk import is_agreement, is_refusal, is_small_talk
from study.chat import Button


class Awaiting(Conversation):
    ends_at_next_command = True
    patience = timedelta(hours=1)
    is_optional: ClassVar[bool] = False  # offered in passing, so a "no" or an `отмена` is about something else

    @abstractmethod
    async def fit_input(self, turn: Turn, text: str) -> Fit: ...

    @abstractmethod
    async def take(self, turn: Turn, text: str) -> None:
        """It stays open if this raises an objection, or asks again."""

    async def ask(
        self,
        turn: Turn,
        *lines: str,
        choices: Mapping[str, str] | None = None,
        buttons: Iterable[Sequence[Button]] = (),
    ) -> None:
        """`choices` are commands by their labels, which work only while it is open."""
        conversation = await self.start(turn)
        turn.say(*lines, buttons=[*buttons, buttons_for(conversation, choices or {})], conversation=conversation)

    def is_refused_by(self, text: str) -> bool:
        return not self.is_optional and is_refusal(text)

    async def fit(self, turn: Turn, text: str) -> Fit:
        if self.is_refused_by(text):
            return Fit.RIGHT
        fit = await self.fit_input(turn, text)
        return Fit.NO if fit < Fit.RIGHT and is_small_talk(text) else fit

    async def answer(self, turn: Turn, text: str) -> None:
        open_ = self.current(turn)
        assert open_ is not None
        turn.answered = open_.id
        if self.is_refused_by(text):
            await self.stop(turn)
        else:
            open_.is_asked_now = False
            await self.take(turn, text)
            await close_unless_asked_again(turn, open_)


class Confirmation(Awaiting):
    """A question that is answered yes or no."""

    async def confirm(self, turn: Turn, *lines: str, yes: str) -> None:
        await self.ask(turn, *lines, choices={yes: "/yes", _("No"): "/stop"})

    async def fit_input(self, turn: Turn, text: str) -> Fit:
        return Fit.RIGHT if is_agreement(text) else Fit.NO
