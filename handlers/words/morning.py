"""The daily reminder."""

from handlers.turn import Turn
from handlers.words.quiz import start_round
from study.morning import IDLE_BEFORE_REPLACING, morning_owed, next_morning

TIMER = "morning"


async def greet(turn: Turn) -> None:
    day = morning_owed(turn.learner, turn.now)
    if day and not turn.learner.blocked:
        idle_at = [open_.active_at + IDLE_BEFORE_REPLACING for open_ in turn.conversations if open_.state.is_study]
        if idle_at and turn.now < max(idle_at) <= turn.now + IDLE_BEFORE_REPLACING:
            await turn.store.timers.set(TIMER, max(idle_at))
            return
        if await start_round(turn, everything=False):
            await turn.change_profile(last_morning=day)
    await schedule(turn)


async def schedule(turn: Turn) -> None:
    await turn.store.timers.set(TIMER, next_morning(turn.learner, turn.now))


async def make_sure_of(turn: Turn) -> None:
    """For a learner who may never have said `/start`. A reminder that is already set stays."""
    await turn.store.timers.set_if_missing(TIMER, next_morning(turn.learner, turn.now))
