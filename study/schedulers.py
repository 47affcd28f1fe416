"""Schedulers: each is `(memory, grade, today) -> memory`."""

from dataclasses import replace
from datetime import date, timedelta

from study.memory import Grade, Memory

LADDER = (1, 3, 8, 20, 50, 125, 300)


def new_word(today: date) -> Memory:
    return Memory(interval=LADDER[0], due=today + timedelta(days=1))


def ladder(memory: Memory, grade: Grade, today: date) -> Memory:
    if memory.reviewed_since(today):
        return memory
    rungs = 0 if grade is Grade.HARD else 1
    return _reviewed(memory, grade, today, _climb(LADDER, memory.interval, grade, rungs))


def _climb(steps: tuple[int, ...], interval: int, grade: Grade, by: int) -> int:
    if grade is Grade.AGAIN:
        return steps[0]
    reached = sum(step <= interval for step in steps) - 1
    return steps[min(max(reached + by, 0), len(steps) - 1)]


def _reviewed(memory: Memory, grade: Grade, today: date, interval: int) -> Memory:
    failed = grade is Grade.AGAIN
    return replace(
        memory,
        interval=interval,
        due=today + timedelta(days=interval),
        streak=0 if failed else memory.streak + 1,
        lapses=memory.lapses + failed,
        reviewed=today,
    )
