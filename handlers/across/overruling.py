"""`I was right`, which is about a word, the last card of a review, or a miss in a test, an exam or practice."""

import re

from actions import word_queue
from handlers.core.conversation import asked_last, attentive
from handlers.core.i18n import _
from handlers.core.objections import Objection
from handlers.core.round import Round
from handlers.core.turn import Turn
from handlers.review.session import ReviewSession
from handlers.words import verdicts
from study.memory import Grade


async def i_was_right(turn: Turn, text: str) -> None:
    if from_a_button := re.fullmatch(r"#(\d+)\.(\d+)", text):
        await _in_round(turn, int(from_a_button[1]), int(from_a_button[2]))
        return
    latest = next((open_.state for open_ in turn.conversations if open_.is_fresh and not text), None)
    if isinstance(latest, Round):
        await _in_latest_round(turn, latest)
    elif isinstance(latest, ReviewSession) and latest.has_just_graded and latest.results[-1].grade < Grade.GOOD:
        await latest.overrule(turn, Grade.GOOD)
    elif not text and (earlier := _earlier_round(turn)) and not await word_queue.disputable(turn, 1):
        raise Objection(_("About which answer?"), buttons=earlier.overrule_buttons(earlier.disputable))
    elif not text and isinstance(asked := asked_last(turn), Round) and not asked.disputable:
        await _in_latest_round(turn, asked)
    else:
        await verdicts.i_was_right(turn, text)


def _earlier_round(turn: Turn) -> Round | None:
    states = (open_.state for open_ in attentive(turn))
    return next((state for state in states if isinstance(state, Round) and state.disputable), None)


async def _in_round(turn: Turn, test_id: int, at: int) -> None:
    rounds = [open_.state for open_ in turn.conversations if isinstance(open_.state, Round)]
    round_ = next((each for each in rounds if each.test_id == test_id and at in each.disputable), None)
    if round_ is None:
        raise Objection(_("That button is used or out of date, so nothing has changed."))
    await round_.overrule(turn, at)


async def _in_latest_round(turn: Turn, round_: Round) -> None:
    if round_.holds_feedback and round_.scored_at is None:
        raise Objection(_("Nothing is marked until the end. Then you can overrule a ❌."))
    if not round_.disputable:
        raise Objection(_("No typed answer has a ❌ here, so nothing has changed."))
    last = round_.disputable[-1]
    is_just_shown = last == len(round_.marks) - 1 and not round_.holds_feedback
    if not is_just_shown and len(round_.disputable) > 1:
        raise Objection(_("About which answer?"), buttons=round_.overrule_buttons(round_.disputable))
    await round_.overrule(turn, last)
