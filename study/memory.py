"""How well a card is known, and how an answer to it went."""

from datetime import date
from enum import IntEnum

from study.values import quick_value

MASTERED_AFTER_DAYS = 30
NEVER = date.max


class Grade(IntEnum):
    AGAIN = 1
    HARD = 2
    GOOD = 3
    EASY = 4
    TOO_EASY = 5  # counts as Easy where a schedule has no fifth grade


@quick_value
class Memory:
    interval: int
    due: date
    streak: int = 0
    lapses: int = 0
    reviewed: date | None = None
    ease: float = 2.5  # SM-2
    stability: float | None = None  # FSRS
    difficulty: float | None = None
    is_learning: bool = False  # it left Anki amid the steps of one day, and no limit holds back its next review

    @property
    def is_new(self) -> bool:
        return self.interval == 0

    @property
    def was_missed(self) -> bool:
        return self.reviewed is not None and self.streak == 0

    def reviewed_since(self, day: date) -> bool:
        # A later date counts too: the clock or the zone may have gone back.
        return self.reviewed is not None and self.reviewed >= day
