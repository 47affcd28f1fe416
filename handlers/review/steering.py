"""The commands that steer an open review."""

from actions import cards
from handlers.core.command import Handler
from handlers.core.conversation import asked_last
from handlers.core.i18n import _
from handlers.core.objections import Objection
from handlers.core.round import Round
from handlers.core.turn import Turn
from handlers.review.session import ReviewSession, rating_in, require_rating
from study.memory import Grade


async def flip(turn: Turn, _argument: str) -> None:
    session = _session(turn, in_progress=True)
    if card := await cards.get(turn, session.queue[0]):
        await session.reveal(turn, card)
    else:
        await session.ask(turn)


def grading_as(grade: Grade) -> Handler:
    return lambda turn, _argument: _session(turn).rate(turn, grade)


async def rate(turn: Turn, text: str) -> None:
    await _session(turn).rate(turn, require_rating(text))


async def regrade(turn: Turn, text: str) -> None:
    await _session(turn).overrule(turn, require_rating(text))


async def is_a_rating(_turn: Turn, text: str) -> bool:
    return rating_in(text) is not None


def _session(turn: Turn, in_progress: bool = False) -> ReviewSession:
    if isinstance(asked_last(turn), Round):
        raise Objection(_("This is no review, so it has no grades. “undo” takes back your last answer."))
    open_ = ReviewSession.current(turn)
    if open_ is None or (in_progress and not open_.state.queue):
        raise Objection(_("No review is open. Say “review” to start one."))
    return open_.state
