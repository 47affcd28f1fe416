"""Schedulers: each is `(memory, grade, today) -> memory`."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from functools import partial

import fsrs

from study.card import Deck, Review
from study.memory import NEVER, Grade, Memory

Scheduler = Callable[[Memory, Grade, date], Memory]

LADDER = (1, 3, 8, 20, 50, 125, 300)
COACH_STEPS = (1, 3, 7, 14, 30, 60, 120)
RATING_DAYS = (1, 2, 4, 7, 14)
LEITNER_BOXES = (1, 3, 5, 10, 20, 40)
LONGEST_INTERVAL = 36_500
_SM2_QUALITY = {Grade.AGAIN: 0, Grade.HARD: 3, Grade.GOOD: 4, Grade.EASY: 5, Grade.TOO_EASY: 5}
_AVERAGE_DIFFICULTY = 5.0


def new_word(today: date) -> Memory:
    return Memory(interval=LADDER[0], due=today + timedelta(days=1))


def ladder(memory: Memory, grade: Grade, today: date) -> Memory:
    if memory.reviewed_since(today):
        return replace(memory, is_learning=False)
    return _climb(LADDER, memory, grade, today, by=0 if grade is Grade.HARD else 1)


def coach(memory: Memory, grade: Grade, today: date) -> Memory:
    return _climb(COACH_STEPS, memory, grade, today, by=min(grade, Grade.EASY) - Grade.HARD)


def ratings(memory: Memory, grade: Grade, today: date) -> Memory:
    return _reviewed(memory, grade, today, RATING_DAYS[grade - 1])


def leitner(memory: Memory, grade: Grade, today: date) -> Memory:
    moved = _climb(LEITNER_BOXES, memory, grade, today, by=0 if grade is Grade.HARD else 1)
    is_learned = memory.interval >= LEITNER_BOXES[-1] and grade > Grade.HARD
    return replace(moved, due=NEVER) if is_learned else moved


def sm2(memory: Memory, grade: Grade, today: date) -> Memory:
    if grade is Grade.AGAIN:
        return _reviewed(memory, grade, today, 1)
    # A card that came with an interval but no history is past its first two repetitions.
    repetitions = 2 if memory.interval >= 6 else memory.streak
    interval = (1, 6)[repetitions] if repetitions < 2 else round(memory.interval * memory.ease)
    slip = 5 - _SM2_QUALITY[grade]
    ease = max(1.3, round(memory.ease + 0.1 - slip * (0.08 + slip * 0.02), 2))
    return replace(_reviewed(memory, grade, today, min(interval, LONGEST_INTERVAL)), ease=ease)


def by_fsrs(memory: Memory, grade: Grade, today: date, recall: float = 0.9) -> Memory:
    card = fsrs.Card(card_id=0, due=_noon(today))
    if not memory.is_new:
        card.state, card.step = fsrs.State.Review, None
        card.stability = memory.stability or float(memory.interval)
        card.difficulty = memory.difficulty or _AVERAGE_DIFFICULTY
        card.last_review = _noon(min(memory.reviewed or memory.due - timedelta(days=memory.interval), today))
    scheduler = fsrs.Scheduler(desired_retention=recall, learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    card, _log = scheduler.review_card(card, fsrs.Rating(min(grade, Grade.EASY)), _noon(today))
    moved = _reviewed(memory, grade, today, (card.due.date() - today).days)
    return replace(moved, stability=card.stability, difficulty=card.difficulty)


def seeded_for_fsrs(memory: Memory, history: Sequence[Review]) -> Memory:
    """Stability and difficulty from a replay of the whole history, or else from the interval."""
    if not history or not history[0].before.is_new:
        stability = None if memory.is_new else float(memory.interval)
        return replace(memory, stability=stability, difficulty=stability and _AVERAGE_DIFFICULTY)
    replayed = history[0].before
    for review in history:
        replayed = by_fsrs(replayed, review.grade, review.day)
    return replace(memory, stability=replayed.stability, difficulty=replayed.difficulty)


def needs_seeding(memory: Memory, deck: Deck) -> bool:
    """Whether FSRS is about to schedule a card that another scheduler has had so far."""
    return deck.scheduler == "fsrs" and not memory.is_new and memory.stability is None


SCHEDULERS: dict[str, Scheduler] = {
    "ladder": ladder,
    "coach": coach,
    "ratings": ratings,
    "leitner": leitner,
    "sm2": sm2,
    "fsrs": by_fsrs,
}


def scheduler_of(deck: Deck) -> Scheduler:
    return partial(by_fsrs, recall=deck.recall) if deck.scheduler == "fsrs" else SCHEDULERS[deck.scheduler]


def _climb(steps: tuple[int, ...], memory: Memory, grade: Grade, today: date, by: int) -> Memory:
    reached = sum(step <= memory.interval for step in steps) - 1
    step = 0 if grade is Grade.AGAIN else min(max(reached + by, 0), len(steps) - 1)
    return _reviewed(memory, grade, today, steps[step])


def _reviewed(memory: Memory, grade: Grade, today: date, interval: int) -> Memory:
    failed = grade is Grade.AGAIN
    return Memory(
        interval=interval,
        due=today + timedelta(days=interval),
        streak=0 if failed else memory.streak + 1,
        lapses=memory.lapses + failed,
        reviewed=today,
        ease=memory.ease,
    )


def _noon(day: date) -> datetime:
    return datetime.combine(day, time(12), UTC)
