"""Days in a row with some study."""

from collections.abc import Sequence, Set
from datetime import date, timedelta

Pause = tuple[date, date]  # its first day, and the day after its last


def streak(studied: Set[date], pauses: Sequence[Pause], today: date) -> int:
    """Today can still be saved, and a paused day neither counts nor breaks it."""
    count, day, earliest = 0, today, min(studied, default=today)
    while day >= earliest and (day in studied or day == today or any(first <= day < end for first, end in pauses)):
        count += day in studied
        day -= timedelta(days=1)
    return count


def repaused(pauses: Sequence[Pause], today: date, until: date | None) -> tuple[Pause, ...]:
    """The past pauses as they were, and from today on only the new one, if any."""
    past = tuple((first, min(end, today)) for first, end in pauses if first < today)
    return (*past, (today, until)) if until else past
