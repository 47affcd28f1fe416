"""What it takes to know a deck by its end date."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from math import ceil

REVISION_SHARE = 6  # the last sixth of the time has no new cards
ANSWERS_A_NEW_CARD, ANSWERS_A_SEEN_CARD = 4, 2  # until an exam
USUAL_SECONDS = 15  # an answer, until the learner's own speed is known
WORDS_A_MINUTE = 60  # of notes that are studied, not skimmed
MINUTES_A_POINT = 180  # of difficulty, for a unit with neither notes nor cards to go by
LEAST_MINUTES = 5


@dataclass(frozen=True, slots=True)
class Cohort:
    """Cards with the same schedule."""

    interval: int
    due: date
    was_missed: bool
    size: int


@dataclass(frozen=True, slots=True)
class Workload:
    new_cards: int
    seen_cards: int
    words_to_read: int
    bare_points: int  # the difficulty of the units that have nothing yet
    seconds_an_answer: float

    def minutes_a_day(self, days: int) -> int:
        answers = ANSWERS_A_NEW_CARD * self.new_cards + ANSWERS_A_SEEN_CARD * self.seen_cards
        minutes = answers * self.seconds_an_answer / 60 + self.words_to_read / WORDS_A_MINUTE
        minutes += self.bare_points * MINUTES_A_POINT
        return max(LEAST_MINUTES, 5 * ceil(minutes / _days_for_new(days) / 5))

    def new_a_day(self, days: int) -> int:
        needed = ceil(self.new_cards / _days_for_new(days))
        return needed if needed <= 20 else min(5 * ceil(needed / 5), self.new_cards)


def readiness(cohorts: Iterable[Cohort], exam: date) -> int:
    """The percentage of the cards that would be remembered on that day, with no more reviews.

    It is FSRS's forgetting curve, taking a card's interval as the time in which recall falls to 90%.
    """
    remembered = total = 0.0
    for cohort in cohorts:
        total += cohort.size
        if cohort.interval and not cohort.was_missed:
            waited = max(exam - cohort.due + timedelta(days=cohort.interval), timedelta()).days
            remembered += cohort.size / (1 + waited / (9 * cohort.interval))
    return round(100 * remembered / total) if total else 0


def _days_for_new(days: int) -> int:
    return max(days - days // REVISION_SHARE, 1)
