"""A chat's state: which conversations wait for an answer, each as a typed value."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import IntEnum, auto
from typing import Any, ClassVar, Generic, Self, TypeVar

import msgspec

from actions.answering import LONGEST_ANSWER
from handlers.core.command import Files
from handlers.core.i18n import _
from handlers.core.turn import Turn
from study.chat import Button

log = logging.getLogger(__name__)


class Fit(IntEnum):
    """How well a text fits a conversation as its answer."""

    NO = auto()
    UNREADABLE = auto()  # it may be meant for it, but would change nothing
    DOUBTFUL = auto()  # it may be talk, so the learner is asked
    POSSIBLE = auto()
    PLAIN = auto()  # it shows signs of being the answer
    RIGHT = auto()  # it wins even over a command


class Conversation(ABC):
    """Subclasses are frozen dataclasses. `kind` names their rows, so it never changes."""

    kinds: ClassVar[dict[str, type["Conversation"]]] = {}
    kind: ClassVar[str]
    ends_at_next_command: ClassVar[bool] = False
    ends_at_next_message: ClassVar[bool] = False
    outlasts_buttons: ClassVar[bool] = False  # so only a typed command or message ends it
    patience: ClassVar[timedelta] = timedelta.max  # idle for longer, it takes only Telegram replies and commands
    longest: ClassVar[int] = LONGEST_ANSWER  # a longer text is not for it
    files: ClassVar[Files] = Files.NONE

    def __init_subclass__(cls, kind: str = "") -> None:
        """A base class has no kind."""
        if kind:
            cls.kind = kind
            Conversation.kinds[kind] = cls

    @property
    def is_study(self) -> bool:
        """`stop` ends it, and the morning waits for it."""
        return False

    @property
    def is_unanswered(self) -> bool:
        """A question of study that nothing has come of yet."""
        return False

    @property
    def takes_code(self) -> bool:
        """If not, a snippet that is not plainly its answer is kept for `/awase` instead."""
        return False

    @abstractmethod
    async def fit(self, turn: Turn, text: str) -> Fit: ...

    @abstractmethod
    async def answer(self, turn: Turn, text: str) -> None: ...

    async def stop(self, turn: Turn) -> None:
        if open_ := self.current(turn):
            turn.answered = open_.id
        await self.close(turn)
        turn.say(_("Cancelled."))

    async def repeat(self, turn: Turn) -> None:  # noqa: B027 - most have nothing to repeat
        """Ask again, as when `undo` has brought this state back."""

    async def hint(self, turn: Turn) -> None:
        turn.say(_("This question has no hint. Answer it, or say “stop”."))

    async def skip(self, turn: Turn) -> None:
        turn.say(_("Answer “don't know” to go on, or say “stop”."))

    @classmethod
    def current(cls, turn: Turn) -> "Open[Self] | None":
        return next((open_ for open_ in turn.conversations if open_.state.kind == cls.kind), None)

    @classmethod
    async def close(cls, turn: Turn) -> None:
        if open_ := cls.current(turn):
            turn.conversations.remove(open_)
            await turn.store.conversations.close(open_.id)

    async def start(self, turn: Turn) -> int:
        """Open it anew, in place of any of its kind. Returns its id."""
        await self.close(turn)
        conversation = await turn.store.conversations.start(self.kind, self, turn.now)
        turn.conversations.insert(0, Open(conversation, self, turn.now, is_fresh=True, seen=False, is_asked_now=True))
        return conversation

    async def carry_on(self, turn: Turn) -> int:
        """Make this the state of the open conversation of its kind. Returns its id."""
        open_ = self.current(turn)
        assert open_ is not None
        open_.state, open_.active_at, open_.is_fresh, open_.is_asked_now = self, turn.now, True, True
        await turn.store.conversations.update(open_.id, self, turn.now)
        return open_.id


State = TypeVar("State", bound=Conversation)


@dataclass
class Open(Generic[State]):
    id: int
    state: State
    active_at: datetime
    is_fresh: bool  # nothing has been said in the chat since it was asked
    seen: bool  # its question had been sent when the event came in
    is_asked_now: bool = False  # in this turn

    def has_gone_idle(self, now: datetime) -> bool:
        return now - self.active_at >= self.state.patience


def buttons_for(conversation: int, commands: Mapping[str, str]) -> list[Button]:
    """By their labels. They work only while that conversation is open."""
    return [Button(label, command, conversation=conversation) for label, command in commands.items()]


def attentive(turn: Turn) -> list[Open[Any]]:
    return [open_ for open_ in turn.conversations if not open_.has_gone_idle(turn.now)]


def asked_last(turn: Turn) -> Conversation | None:
    """The open question of study that a bare `hint` or `next` is about."""
    return next((open_.state for open_ in turn.conversations if open_.state.is_study), None)


async def load_conversations(turn: Turn, event_id: int = 2**62) -> None:
    """One that no longer decodes is closed, or it would fail every message of its chat."""
    turn.conversations = []
    for row in await turn.store.conversations.open_at(event_id):
        try:
            state = msgspec.json.decode(row.state, type=Conversation.kinds[row.kind])
        except (KeyError, msgspec.DecodeError):
            log.error("Conversation %s of learner %s can't be read, and is closed.", row.id, turn.learner.id)
            await turn.store.conversations.close(row.id)
            await turn.store.commit()
        else:
            turn.conversations.append(Open(row.id, state, row.active_at, row.is_fresh, row.seen))


async def close_unless_asked_again(turn: Turn, open_: Open[Any]) -> None:
    """After the work, which would otherwise run with the write lock held. `undo` will not reopen it."""
    is_spared = open_.state.outlasts_buttons and turn.pressed_message and turn.answered != open_.id
    if open_ in turn.conversations and not open_.is_asked_now and not is_spared:
        turn.end_undo_step()
        await open_.state.close(turn)


async def pass_over(turn: Turn) -> None:
    """Something has been said, so the conversations that it did not ask are no longer fresh."""
    for open_ in list(turn.conversations):
        if open_.state.ends_at_next_message:
            await close_unless_asked_again(turn, open_)
        if open_ in turn.conversations and open_.is_fresh and not open_.is_asked_now:
            await turn.store.conversations.mark_passed_over(open_.id)
