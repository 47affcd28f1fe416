"""A deck's units, in the order of study."""

import re
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto

from study.card import Deck
from study.prompt import Prompt
from study.text import plain

MOST_UNITS = 100
LONGEST_UNIT_NAME = 100
USUAL_DIFFICULTY = 2
PASS_MARK = 80  # percent
TEST_AFTER_DAYS = 30
TEST_AFTER_UNITS = 2
UNIT_WORD = r"(?:chapter|ch|unit|lecture|part|глав[аыуе]|лекци[яиюе]|раздел[ауе]?|юнит[ауе]?|тем[аыуе])\b\.?"
_NUMBERING = re.compile(
    r"(?i)^(?:(?:chapter|unit|lecture|part|глава|лекция|раздел|тема) \d+\W+|\d+(?:\.\d+)*[.)](?!\d)\s*)"
)


class UnitTask(Enum):
    """What completes a unit once it is read, in this order."""

    CARDS = auto()
    EXERCISE = auto()
    EXAM = auto()


@dataclass(frozen=True, slots=True)
class Attempt:
    problem: Prompt
    text: str
    is_submitted: bool  # if not, it is a draft


@dataclass(frozen=True, slots=True)
class Unit:
    name: str
    difficulty: int = USUAL_DIFFICULTY
    is_listed: bool = False  # by the learner; otherwise it comes from a heading
    finished: date | None = None
    exercised: bool = False
    exam: int | None = None  # the best score
    attempt: Attempt | None = None  # until it is graded
    id: int = 0
    version: int = 0

    @property
    def key(self) -> str:
        return unit_key(self.name)

    @property
    def is_pending(self) -> bool:
        return self.attempt is not None and self.attempt.is_submitted

    @property
    def is_passed(self) -> bool:
        return is_a_pass(self.exam or 0)

    @property
    def is_untouched(self) -> bool:
        """The learner has neither listed it nor worked on it."""
        return self == Unit(self.name, id=self.id, version=self.version)


@dataclass(frozen=True, slots=True)
class UnitTally:
    total: int = 0
    unsure: int = 0


@dataclass(frozen=True, slots=True)
class Syllabus:
    deck: Deck
    units: tuple[Unit, ...]
    tallies: Mapping[int | None, UnitTally]  # by the unit's id

    @property
    def current(self) -> Unit | None:
        """The first unfinished one after the unit that was finished last."""
        finished = [(unit.finished, at) for at, unit in enumerate(self.units) if unit.finished]
        after = max(finished)[1] + 1 if finished else 0
        return next((unit for unit in self.units[after:] + self.units[:after] if not unit.finished), None)

    def unit(self, key: str) -> Unit | None:
        return next((unit for unit in self.units if unit.key == key), None)

    def tally(self, unit: Unit) -> UnitTally:
        return self.tallies.get(unit.id, UnitTally())

    def tasks_left(self, unit: Unit) -> list[UnitTask]:
        done = {
            UnitTask.CARDS: self.tally(unit).total > 0,
            UnitTask.EXERCISE: unit.exercised and not unit.is_pending,
            UnitTask.EXAM: unit.is_passed,
        }
        return [task for task in UnitTask if not done[task]]

    def numbers(self) -> dict[int, int]:
        """By the unit's id. A syllabus that numbers every unit keeps its own: `Chapter 5` may come first."""
        matches = [re.match(rf"(?i){UNIT_WORD} (\d{{1,4}})\b", unit.name) for unit in self.units]
        own = [int(match[1]) for match in matches if match]
        numbers = own if len(set(own)) == len(self.units) else range(1, len(self.units) + 1)
        return {unit.id: number for unit, number in zip(self.units, numbers, strict=True)}

    def number(self, unit: Unit) -> int:
        return self.numbers()[unit.id]

    def overdue(self, today: date) -> list[Unit]:
        """Unfinished units whose time in the plan has passed."""
        course = self.deck.course
        if course.plan is None or course.ends is None or course.ends <= today:
            return []
        late = course.plan.overdue({unit.key for unit in self.units if not unit.finished}, today)
        return [unit for unit in self.units if unit.key in late]


def in_syllabus(
    deck: Deck, units: Sequence[Unit], headings: Set[str], tallies: Mapping[int | None, UnitTally]
) -> tuple[Unit, ...]:
    """Those that the learner has listed; with no list, those that notes and cards have brought, less a bare title."""
    if listed := tuple(unit for unit in units if unit.is_listed):
        return listed

    def has_work(unit: Unit) -> bool:
        return unit.id in tallies or not unit.is_untouched

    in_use = [unit for unit in units if unit.key in headings or has_work(unit)]
    if len(in_use) > 1 and in_use[0].key == unit_key(deck.name) and not has_work(in_use[0]):
        del in_use[0]
    return tuple(in_use[:MOST_UNITS])


def without_numbering(name: str) -> str:
    return _NUMBERING.sub("", name) or name


def unit_key(name: str) -> str:
    """The same for `Chapter 4: Cells` and `cells`. `C` and `C++` differ."""
    return plain(without_numbering(name).replace("+", " plus ").replace("#", " sharp "))


def is_a_pass(percent: int) -> bool:
    return percent >= PASS_MARK


def is_test_due(last: date | None, units_since: int, today: date) -> bool:
    return units_since >= TEST_AFTER_UNITS or (last is not None and (today - last).days >= TEST_AFTER_DAYS)
