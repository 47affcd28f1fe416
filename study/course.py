"""What makes a deck a topic of study: goals, an end date, units and a plan."""

import re
from dataclasses import dataclass, replace
from datetime import date, timedelta

from study.memory import Memory
from study.plan import Plan
from study.text import plain

MOST_UNITS = 100
MOST_GOALS = 3
PASS_MARK = 80  # percent
LAST_WEEK = timedelta(days=7)
QUIZ_AFTER_DAYS = 30
QUIZ_AFTER_UNITS = 2
_NUMBERING = re.compile(
    r"(?i)^(?:(?:chapter|unit|lecture|part|глава|лекция|раздел|тема) \d+\W+|\d+(?:\.\d+)*[.)](?!\d)\s*)"
)


@dataclass(frozen=True, slots=True)
class Problem:
    """An open question."""

    question: str
    answer: str
    hint: str = ""
    worked: str = ""  # the way to the answer


@dataclass(frozen=True, slots=True)
class Attempt:
    problem: Problem
    text: str
    is_submitted: bool  # if not, it is a draft


@dataclass(frozen=True, slots=True)
class Unit:
    name: str
    difficulty: int = 2
    finished: date | None = None
    exercised: bool = False
    exam: int | None = None  # the best score
    attempt: Attempt | None = None  # until it is graded

    @property
    def key(self) -> str:
        return unit_key(self.name)

    @property
    def is_pending(self) -> bool:
        return self.attempt is not None and self.attempt.is_submitted

    @property
    def is_passed(self) -> bool:
        return (self.exam or 0) >= PASS_MARK


@dataclass(frozen=True, slots=True)
class Course:
    goals: tuple[str, ...] = ()
    reason: str = ""
    ends: date | None = None
    teacher: str = ""  # a persona's name, or the learner's own description
    units: tuple[Unit, ...] = ()
    is_listed: bool = False  # the learner gave the units, so headings add none
    plan: Plan | None = None

    @property
    def current(self) -> Unit | None:
        """The first unfinished one after the unit that was finished last."""
        finished = [(unit.finished, at) for at, unit in enumerate(self.units) if unit.finished]
        after = max(finished)[1] + 1 if finished else 0
        return next((unit for unit in self.units[after:] + self.units[:after] if not unit.finished), None)

    def unit(self, key: str) -> Unit | None:
        return next((unit for unit in self.units if unit.key == key), None)

    def with_unit(self, changed: Unit) -> "Course":
        return replace(self, units=tuple(changed if unit.key == changed.key else unit for unit in self.units))


def without_numbering(name: str) -> str:
    return _NUMBERING.sub("", name) or name


def unit_key(name: str) -> str:
    """A unit's cards are those whose topic has its key. `C` and `C++` differ."""
    return plain(without_numbering(name).replace("+", " plus ").replace("#", " sharp "))


def is_quiz_due(last: date | None, units_since: int, today: date) -> bool:
    return units_since >= QUIZ_AFTER_UNITS or (last is not None and (today - last).days >= QUIZ_AFTER_DAYS)


def due_before_end(memory: Memory, card_number: int, ends: date | None, today: date) -> Memory:
    """A card that would miss the last week gets a day in it. The numbers spread a deck over those days."""
    if ends is None or today >= ends or memory.due < ends or memory.reviewed_since(ends - LAST_WEEK):
        return memory
    first = max(ends - LAST_WEEK, today)
    return replace(memory, due=first + timedelta(days=card_number % (ends - first).days))
