"""When the daily quiz goes out."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta

from study.learner import Learner

LATEST_CATCH_UP = time(21)
LEAST_CATCH_UP = timedelta(hours=1)  # for a reminder that is itself late in the evening
IDLE_BEFORE_REPLACING = timedelta(minutes=10)
SHORTENED_AFTER, SHORTENED_SIZE = 2, 5  # mornings with no answer; words
PAUSE_OFFERED_AFTER = 4
SNOOZE = timedelta(hours=3)


def morning_owed(learner: Learner, now: datetime) -> date | None:
    """The date whose reminder may go out at this moment, if there is one."""
    today = now.astimezone(learner.zone).date()
    for day in (today, today - timedelta(days=1)):
        opens = _instant(learner, day, learner.profile.remind_at)
        closes = max(_instant(learner, day, LATEST_CATCH_UP), opens + LEAST_CATCH_UP)
        if opens <= now < closes and not _sent(learner, day) and not learner.paused_on(day):
            return day
    return None


def next_morning(learner: Learner, now: datetime) -> datetime:
    day = now.astimezone(learner.zone).date()
    while _instant(learner, day, learner.profile.remind_at) <= now:
        day += timedelta(days=1)
    return _instant(learner, day, learner.profile.remind_at)


def studying_until(active_at: Iterable[datetime], now: datetime) -> datetime | None:
    """A reminder would replace the open questions, so it waits until they have all been idle for a while."""
    idle_at = max(active_at, default=now - IDLE_BEFORE_REPLACING) + IDLE_BEFORE_REPLACING
    return idle_at if now < idle_at <= now + IDLE_BEFORE_REPLACING else None


def quiz_size_after(ignored_mornings: int) -> int | None:
    """None for the learner's usual size."""
    return SHORTENED_SIZE if ignored_mornings >= SHORTENED_AFTER else None


def offers_a_pause(ignored_mornings: int) -> bool:
    return ignored_mornings >= PAUSE_OFFERED_AFTER


def snoozed_until(learner: Learner, now: datetime, at: time | None) -> datetime:
    """That time today, or a few hours on if there is none or it has passed."""
    wanted = _instant(learner, now.astimezone(learner.zone).date(), at) if at else now
    return wanted if wanted > now else now + (LEAST_CATCH_UP if at else SNOOZE)


def _sent(learner: Learner, day: date) -> bool:
    last = learner.profile.last_morning
    # A date far ahead came from a wrong clock, and must not silence the bot until then.
    return last is not None and day <= last <= day + timedelta(days=2)


def _instant(learner: Learner, day: date, at: time) -> datetime:
    # A time that daylight saving skips maps to just after the gap; a doubled one, to its first pass.
    return datetime.combine(day, at, learner.zone).astimezone(UTC)
