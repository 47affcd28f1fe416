"""Counts of cards and answers."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass

from study.memory import Grade

WEAK_BELOW = 70  # percent


@dataclass(frozen=True, slots=True)
class Tally:
    total: int
    mastered: int

    @property
    def learning(self) -> int:
        return self.total - self.mastered


@dataclass(frozen=True, slots=True)
class Standing:
    total: int = 0
    due: int = 0
    new: int = 0
    mastered: int = 0
    suspended: int = 0

    def __add__(self, other: "Standing") -> "Standing":
        return Standing(*(ours + theirs for ours, theirs in zip(astuple(self), astuple(other), strict=True)))

    @property
    def learning(self) -> int:
        return self.total - self.new - self.mastered - self.suspended


@dataclass(frozen=True, slots=True)
class Score:
    right: int
    asked: int
    partly: int = 0  # answers graded Hard, each worth half a right one

    @classmethod
    def of_marks(cls, marks: Sequence[bool | None]) -> "Score":
        """Those that wait for a verdict don't count."""
        return cls(marks.count(True), len(marks) - marks.count(None))

    @classmethod
    def of_grades(cls, grades: Sequence[Grade]) -> "Score":
        return cls(sum(grade > Grade.HARD for grade in grades), len(grades), grades.count(Grade.HARD))

    @property
    def percent(self) -> int:
        return round(100 * (self.right + self.partly / 2) / self.asked)

    @property
    def is_weak(self) -> bool:
        return self.percent < WEAK_BELOW


@dataclass(frozen=True, slots=True)
class WeakUnit:
    deck_id: int | None
    deck: str
    unit: str
    misses: int
    answers: int
