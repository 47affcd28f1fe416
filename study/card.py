"""The one card model. A word is a card of the built-in deck."""

from dataclasses import dataclass
from datetime import date

from study.memory import Grade, Memory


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
    id: int = 0
    version: int = 0


@dataclass(frozen=True, slots=True)
class Review:
    card_id: int
    day: date
    grade: Grade
    answer: str
    before: Memory
    after: Memory
    id: int = 0
