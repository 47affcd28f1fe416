"""The one card model. A word is a card of the built-in deck."""

from dataclasses import dataclass, field
from datetime import date

from study.course import Course
from study.memory import Grade, Memory

NEEDS_SOURCE = "needs-source"  # the notes do not bear out its answer
BY_MODEL = "model"


@dataclass(frozen=True, slots=True)
class Card:
    deck_id: int
    front: str
    back: str
    memory: Memory
    added: date
    example: str = ""
    accepted: tuple[str, ...] = ()  # answers that the learner has declared right
    doubted: str = ""  # an answer that waits for the learner's verdict
    number: int = 0  # its place in the deck, by which the learner names it
    topic: str = ""
    tags: tuple[str, ...] = ()
    remark: str = ""  # why it is tagged `check`
    family: str = ""  # shared by cards that give each other away
    suspended: bool = False
    pictures: tuple[str, ...] = ()
    answer_pictures: tuple[str, ...] = ()
    fresh_on: date | None = None  # the day it was made or pasted, when no daily limit holds it back
    id: int = 0
    version: int = 0

    @property
    def has_answer(self) -> bool:
        """A question that the notes leave open has none to grade by, unless the model has supplied one."""
        return NEEDS_SOURCE not in self.tags or BY_MODEL in self.tags


@dataclass(frozen=True, slots=True)
class Review:
    card_id: int
    day: date
    grade: Grade
    answer: str
    before: Memory
    after: Memory
    id: int = 0


@dataclass(frozen=True, slots=True)
class Deck:
    id: int
    name: str
    scheduler: str = "coach"
    recall: float = 0.9  # what FSRS aims at
    new_a_day: int = 20
    due_a_day: int = 200
    course: Course = field(default_factory=Course)


@dataclass(frozen=True, slots=True)
class Draft:
    """A card that is not in a deck yet."""

    question: str
    answer: str
    topic: str = ""
    tags: tuple[str, ...] = ()
    remark: str = ""
    family: str = ""
    number: int = 0
    interval: int | None = None
    due: date | None = None
