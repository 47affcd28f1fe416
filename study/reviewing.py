"""The course of a review: which answers count, and when a card comes again."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from study.card import Card
from study.figures import Score
from study.memory import Grade, Memory

LEECH_FROM, LEECH_EVERY = 8, 4  # lapses


@dataclass(frozen=True)
class GradedCard:
    card_id: int
    grade: Grade
    is_repeat: bool  # the second showing of a missed card, or one answered elsewhere: it counts for nothing
    after: Memory


def was_graded(card: Card, results: Sequence[GradedCard]) -> bool:
    return any(result.card_id == card.id for result in results)


def is_still_asked(card: Card, results: Sequence[GradedCard], is_practice: bool, today: date) -> bool:
    """Not if it has been suspended, or answered elsewhere, since the review began."""
    return not card.suspended and (is_practice or was_graded(card, results) or card.is_due(today))


def requeued(queue: Sequence[int], result: GradedCard) -> tuple[int, ...]:
    """A missed card comes once more, at the end."""
    others = tuple(card_id for card_id in queue if card_id != result.card_id)
    return (*others, result.card_id) if result.grade is Grade.AGAIN and not result.is_repeat else others


def counted(results: Sequence[GradedCard]) -> list[GradedCard]:
    return [result for result in results if not result.is_repeat]


def score_of(results: Sequence[GradedCard]) -> Score:
    return Score.of_grades([result.grade for result in counted(results)])


def is_a_leech(memory: Memory) -> bool:
    """Of a card that has just been missed: whether it is time to suggest rewriting it."""
    return memory.lapses >= LEECH_FROM and memory.lapses % LEECH_EVERY == 0
