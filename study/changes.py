"""What a step of the undo history did."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum, auto

from study.card import Card
from study.prompt import CardKind
from study.text import shorten


class Change(StrEnum):
    ADD = auto()
    EDIT = auto()
    DELETE = auto()
    GRADE = auto()
    ANSWER = auto()  # in a test or an exam
    VERDICT = auto()  # the learner's own, on such an answer
    ADD_CARDS = auto()
    IMPORT = auto()
    PACK = auto()
    RESET_CONCEPTS = auto()
    UNITS = auto()
    READING = auto()
    DIFFICULTY = auto()
    ATTEMPT = auto()
    EXAM = auto()
    GOALS = auto()
    REASON = auto()
    END_DATE = auto()
    TEACHER = auto()
    PLAN = auto()


@dataclass(frozen=True, slots=True)
class Subject:
    """What was changed: words or a deck by their names, a card or a note by its text, or several cards."""

    text: str = ""
    is_quotation: bool = False
    cards: int = 0
    file: str = ""  # that brought the change, if it was one of several


@dataclass(frozen=True, slots=True)
class Step:
    id: int
    at: datetime
    change: Change
    subject: Subject


def subject_of(cards: Sequence[Card]) -> Subject:
    if all(card.kind is CardKind.WORD for card in cards):
        return Subject(shorten(", ".join(card.front for card in cards), 60))
    return Subject(shorten(cards[0].front, 60), is_quotation=True) if len(cards) == 1 else Subject(cards=len(cards))
