"""A card that waits for the learner's Keep, Edit or Drop."""

from dataclasses import dataclass
from enum import StrEnum, auto

from study.card import Draft

MOST_OFFERED = 1000  # by one request


class Doubt(StrEnum):
    """Why the learner is asked."""

    KEY_PART = auto()  # the blank may be on the wrong words
    CONTEXT = auto()  # it may not stand alone
    LONG = auto()
    LIST = auto()  # the lines may not be one list
    READING = auto()  # the line may mean something else
    UNTRUE = auto()  # the notes may give it as a myth or a mistake
    UNANSWERED = auto()
    CORRECTED = auto()  # a card's sentence has changed in its note
    SOURCE_GONE = auto()
    UNCHECKED = auto()  # the learner has asked to go through the deck


@dataclass(frozen=True, slots=True)
class Offer:
    draft: Draft
    doubt: Doubt
    card_id: int | None = None  # if it is about a card that exists
    deck_id: int = 0
    id: int = 0
