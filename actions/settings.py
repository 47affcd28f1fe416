"""A learner's settings."""

from dataclasses import replace
from datetime import time
from typing import Any

from actions import reminders
from actions.context import Context
from actions.errors import check_length, check_range
from study.course import LONGEST_GOAL

LATEST_DAY_START = 8
LONGEST_TARGET = 720  # minutes
MOST_WORDS_A_DAY = 500
LARGEST_QUIZ = 30


async def set_zone(context: Context, zone: str) -> None:
    await _change_clock(context, zone=zone)


async def set_reminder_time(context: Context, at: time) -> None:
    await _change_clock(context, remind_at=at)


async def set_day_start(context: Context, hour: int) -> None:
    check_range(hour, 0, LATEST_DAY_START)
    await _change_clock(context, day_starts_at=hour)


async def set_language(context: Context, code: str) -> None:
    await context.change_profile(language=code)


async def set_goal(context: Context, goal: str) -> None:
    goal = " ".join(goal.split())
    check_length(goal, LONGEST_GOAL)
    await context.change_profile(goal=goal)


async def set_target(context: Context, minutes: int) -> None:
    check_range(minutes, 1, LONGEST_TARGET)
    await context.change_profile(target_minutes=minutes)


async def set_level(context: Context, level: str) -> None:
    await context.change_profile(level=level)


async def set_words_a_day(context: Context, count: int) -> None:
    check_range(count, 0, MOST_WORDS_A_DAY)
    await context.change_profile(words_a_day=count)


async def set_quiz_size(context: Context, size: int) -> None:
    check_range(size, 1, LARGEST_QUIZ)
    await context.change_profile(quiz_size=size)


async def note_presence(context: Context, name: str, client_language: str) -> None:
    """Committed at once: it holds whatever becomes of the request, and slow work must not find the lock held."""
    profile = context.learner.profile
    await context.change_profile(name=name or profile.name, client_language=client_language or profile.client_language)
    if context.learner.blocked:
        context.learner = replace(context.learner, blocked=False)
        await context.store.learners.set_blocked(context.learner.id, False)
    await context.store.commit()


async def claim_offer(context: Context, offer: str) -> bool:
    """True only the first time, for offers that are made once."""
    offered = context.learner.profile.offered
    if offer in offered:
        return False
    await context.change_profile(offered=(*offered, offer))
    return True


async def _change_clock(context: Context, **changes: Any) -> None:
    """A new zone may turn the date, but must not give the same day a second quiz or a second step."""
    study_day, calendar_date = context.today, reminders.calendar_date(context)
    await context.change_profile(**changes)
    if context.today > study_day:
        await context.store.cards.carry_reviews_over(study_day, context.today)
    if context.learner.profile.last_morning == calendar_date:
        await context.change_profile(last_morning=max(calendar_date, reminders.calendar_date(context)))
    await reminders.schedule(context)
