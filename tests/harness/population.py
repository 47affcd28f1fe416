"""A database full of learners, written by SQL because a chat would take hours."""

import random
import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import cache

from language.dictionary.entry import parse_entry
from language.dictionary.index import entry_texts
from storage.cards import card_columns
from storage.records import as_rows, to_json
from storage.reviews import review_columns
from storage.schema import prepare
from study.card import Card, Review
from study.learner import Profile, Role
from study.memory import Grade, Memory
from study.prompt import CardKind
from study.schedulers import LADDER
from study.text import fold
from tests.harness.real_bot import TODAY

DUE = 3  # each learner's first words are due
STRIDE = 7  # each learner starts this much further down the vocabulary


def word_of(learner, place):
    """Places past the learner's last card give words that they don't have yet."""
    return _entry(learner * STRIDE + place)


def populate(path, learners, cards_each, reviews_a_card=0):
    """Learners 1, 2, 3…, whose next reminder is a day away."""
    path.parent.mkdir(parents=True, exist_ok=True)
    prepare(path)
    with closing(sqlite3.connect(path)) as db:
        db.executescript("PRAGMA synchronous = OFF; PRAGMA cache_size = -500000")
        with db:
            _add_learners(db, learners)
            _add_cards(db, learners, cards_each)
            _add_reviews(db, reviews_a_card)
            db.execute("INSERT INTO search (search) VALUES ('optimize')")  # or the next new cards would pay for these


def strike_nine(path, but_for=()):
    with closing(sqlite3.connect(path, timeout=30)) as db, db:
        db.execute(
            """UPDATE timers SET due_at = ?
               WHERE name = 'morning' AND learner_id NOT IN (SELECT value FROM json_each(?))""",
            (time.time(), to_json(list(but_for))),
        )


@cache
def _vocabulary():
    lines = {line.partition(" |")[0]: line for line in entry_texts()}
    plain = [line for word, line in lines.items() if word.isascii() and word.isalpha() and word.islower()]
    return random.Random(0).sample(plain, len(plain))


def _entry(place):
    return parse_entry(_vocabulary()[place % len(_vocabulary())])


def _add_learners(db, count):
    db.executemany(
        "INSERT INTO learners (id, role, profile) VALUES (?, ?, ?)",
        [(n, Role.MEMBER, to_json(Profile(name=f"User{n}", client_language="en"))) for n in range(1, count + 1)],
    )
    db.execute(
        """INSERT INTO decks (id, learner_id, name, key, scheduler, kind)
           SELECT id, id, 'Words', '', 'ladder', 'word' FROM learners"""
    )
    db.execute(
        "INSERT INTO timers (learner_id, name, due_at) SELECT id, 'morning', ? FROM learners", (time.time() + 86_400,)
    )


def _add_cards(db, learners, count):
    entries = map(_entry, range(min(learners * STRIDE + count, len(_vocabulary()))))
    db.execute("CREATE TEMP TABLE words (place INTEGER PRIMARY KEY, key, front, back, example)")
    db.executemany(
        "INSERT INTO words VALUES (?, ?, ?, ?, ?)",
        [(n, fold(e.headword), e.headword, e.translation, e.example) for n, e in enumerate(entries)],
    )
    added = TODAY - timedelta(days=365)
    slots = as_rows(card_columns([Card("", "", _memory(place), added, CardKind.WORD) for place in range(count)]))
    shared = [name for name in slots[0] if name not in ("deck_id", "key", "front", "back", "example")]
    db.execute(f"CREATE TEMP TABLE slots (slot INTEGER PRIMARY KEY, {', '.join(shared)})")
    db.executemany(
        f"INSERT INTO slots VALUES (:slot, :{', :'.join(shared)})", [s | {"slot": n} for n, s in enumerate(slots)]
    )
    # Learners take turns, as they do in life, so that one's cards lie all over the table.
    db.execute(
        f"""INSERT INTO cards (learner_id, deck_id, key, front, back, example, {", ".join(shared)})
            SELECT id, id, key, front, back, example, {", ".join(f"slots.{name}" for name in shared)}
            FROM slots CROSS JOIN learners CROSS JOIN words ON place = (id * ? + slot) % ?""",
        (STRIDE, len(_vocabulary())),
    )


def _memory(place):
    if place < DUE:
        # A word moves once a day at most. So these stay due, and the same quiz can be taken again and again.
        return Memory(interval=1, due=TODAY, reviewed=TODAY)
    rung = 1 + place % (len(LADDER) - 1)
    due = TODAY + timedelta(days=1 + place // len(LADDER) % (LADDER[rung] - 1))
    return Memory(LADDER[rung], due, streak=rung, reviewed=due - timedelta(days=LADDER[rung]))


def _add_reviews(db, each):
    """Spread evenly over the last year, with one miss in seven."""
    cards = db.execute("SELECT id, learner_id FROM cards").fetchall() * each if each else []
    rows = []
    for n, (card, learner) in enumerate(cards):
        day = TODAY - timedelta(days=365 - 365 * n // len(cards))
        before, after = Memory(3, day), Memory(8, day + timedelta(days=8), reviewed=day)
        review = Review(card, day, Grade.GOOD if n % 7 else Grade.AGAIN, "ответ", before, after)
        at = datetime(day.year, day.month, day.day, 12, tzinfo=UTC)
        rows.append(review_columns(review, at) | {"learner_id": learner})
    if rows:
        db.executemany(f"INSERT INTO reviews ({', '.join(rows[0])}) VALUES (:{', :'.join(rows[0])})", rows)
