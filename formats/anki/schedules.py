"""When Anki's cards are due, how their reviews went, and in what order the new ones come."""

import json
import random
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from functools import cache

from formats.anki.cards import LEARNING, CardRow
from formats.anki.settings import Clock, Gathering, Preset
from study.card import Review
from study.deck_names import SUBDECK_MARK
from study.memory import Grade, Memory
from study.schedulers import LONGEST_INTERVAL
from study.values import quick_value


@quick_value
class NewCard:
    deck: str
    position: int
    note_id: int
    place_in_note: int


def histories(database: sqlite3.Connection, clock: Clock) -> dict[int, list[Review]]:
    """By the card's id."""

    @cache  # a long history holds the same few values many times over
    def memory_after(day: date, days: int, streak: int) -> Memory:
        return Memory(days, day + timedelta(days=days), streak, reviewed=day)

    found: defaultdict[int, list[Review]] = defaultdict(list)
    known_days: dict[date, date] = {}
    for at, card_id, button, interval, last_interval in database.execute(
        """SELECT id, cid, ease, ivl, lastIvl FROM revlog
           WHERE ease BETWEEN 1 AND 4 AND cid IN (SELECT id FROM cards) ORDER BY id"""
    ):
        day, history, grade = clock.day_at(at / 1000), found[card_id], Grade(button)
        day = known_days.setdefault(day, day)
        before = history[-1].after if history else Memory(min(max(last_interval, 0), LONGEST_INTERVAL), day)
        days = min(max(interval, 1), LONGEST_INTERVAL)  # a negative interval is a learning step, in seconds
        streak = 0 if grade is Grade.AGAIN else before.streak + 1
        history.append(Review(0, day, grade, "", before, memory_after(day, days, streak)))
    return found


def memory_of(card: CardRow, history: Sequence[Review], clock: Clock) -> Memory:
    """Of a card that is not new. Unless Anki has been running FSRS itself, that is seeded at the next review."""
    due = card.due
    is_an_instant = due > 10**9  # while a card is being learned
    day = clock.day_at(due) if is_an_instant else clock.first_day + timedelta(days=min(due, 2 * LONGEST_INTERVAL))
    state = json.loads(card.data) if '"s"' in str(card.data) else {}
    has_state = state.get("s") and state.get("d")
    return Memory(
        interval=min(max(card.interval, 1), LONGEST_INTERVAL),
        due=day,
        streak=history[-1].after.streak if history else 0,
        lapses=card.lapses,
        reviewed=history[-1].day if history else None,
        ease=card.factor / 1000 or 2.5,
        stability=float(state["s"]) if has_state else None,
        difficulty=float(state["d"]) if has_state else None,
        is_learning=card.queue == LEARNING,
    )


def gathering_order(presets: dict[str, Preset]) -> Callable[[NewCard], tuple[object, ...]]:
    """A key that sorts new cards as their top deck would take them."""
    rules = {}
    for rank, name in enumerate(sorted(presets, key=lambda name: name.casefold().split(SUBDECK_MARK))):
        top = name.partition(SUBDECK_MARK)[0]
        gathering = presets.get(top, presets[name]).gathering
        is_by_deck = gathering in (Gathering.BY_DECK, Gathering.BY_DECK_THEN_RANDOM_NOTES)
        rules[name] = top, rank if is_by_deck else 0, gathering

    def key(card: NewCard) -> tuple[object, ...]:
        top, rank, gathering = rules[card.deck]
        place: float
        if gathering in (Gathering.BY_DECK, Gathering.LOWEST_POSITION):
            place = card.position
        elif gathering == Gathering.HIGHEST_POSITION:
            place = -card.position
        else:  # siblings come on different days anyway
            place = random.Random(card.note_id).random()
        return top, rank, place, card.place_in_note

    return key
