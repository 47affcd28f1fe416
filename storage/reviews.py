"""The log of reviews. A review is voided, never removed."""

import sqlite3
from collections.abc import Sequence
from datetime import date, datetime
from typing import Any

import msgspec

from storage.records import Records, insert_into, to_json
from study.card import Review
from study.figures import Score
from study.memory import Grade, Memory
from study.queue import Done

_OF_A_DECK = """reviews CROSS JOIN live_cards AS cards ON cards.id = card_id
    WHERE reviews.learner_id = :learner AND voided = 0 AND day > :since AND +deck_id = :deck"""


class Reviews(Records):
    async def log(self, reviews: Sequence[Review], now: datetime) -> None:
        if rows := [review_columns(review, now) | {"learner_id": self._learner} for review in reviews]:
            await self._db.write_many(insert_into("reviews", rows[0]), rows)

    async def of_card(self, card_id: int) -> list[Review]:
        """Oldest first."""
        rows = await self._db.read(
            "SELECT * FROM reviews WHERE card_id = ? AND +learner_id = ? AND NOT voided ORDER BY id",
            (card_id, self._learner),
        )
        return await self._decoded(rows, _review)

    async def done_on(self, day: date) -> list[Done]:
        rows = await self._db.read(
            """SELECT deck_id, family, json_extract(before, '$.interval') = 0, json_extract(before, '$.is_learning')
               FROM reviews CROSS JOIN live_cards AS cards ON cards.id = card_id
               WHERE reviews.learner_id = :learner AND voided = 0 AND day = :day AND fresh_on IS NOT :day""",
            {"learner": self._learner, "day": day.isoformat()},
        )
        return [Done(deck_id, family, bool(new), bool(learning)) for deck_id, family, new, learning in rows]

    async def of_deck(self, deck_id: int) -> list[Review]:
        """Oldest first."""
        rows = await self._db.read(
            """SELECT reviews.* FROM live_cards AS cards CROSS JOIN reviews ON card_id = cards.id
               WHERE cards.learner_id = ? AND deck_id = ? AND NOT +voided ORDER BY day, reviews.id""",
            (self._learner, deck_id),
        )
        return await self._decoded(rows, _review)

    async def void(self, review_id: int) -> None:
        await self._db.write(
            "UPDATE reviews SET voided = 1 WHERE id = ? AND learner_id = ?", (review_id, self._learner)
        )

    async def accuracy(self, since: date = date.min) -> Score:
        rows = await self._db.read(
            """SELECT total(grade > ?), count(*), total(grade = ?) FROM reviews
               WHERE learner_id = ? AND voided = 0 AND day >= ? AND import_id NOT IN hidden_imports""",
            (Grade.HARD, Grade.HARD, self._learner, since.isoformat()),
        )
        return Score(*map(int, rows[0]))

    async def most_missed(self, deck_id: int, since: date, limit: int) -> dict[int, Score]:
        """By the card's id, the worst first."""
        rows = await self._db.read(
            f"""SELECT card_id, total(grade > :again) AS passed, count(*) AS asked FROM {_OF_A_DECK}
                GROUP BY card_id HAVING passed < asked
                ORDER BY passed - asked, passed, max(reviews.id) DESC LIMIT :limit""",
            {
                "learner": self._learner,
                "deck": deck_id,
                "since": since.isoformat(),
                "again": Grade.AGAIN,
                "limit": limit,
            },
        )
        return {card_id: Score(int(passed), asked) for card_id, passed, asked in rows}

    async def latest_misses(self, deck_id: int, since: date, limit: int) -> list[int]:
        """The cards that were missed on the last day that had a miss, the latest ones if they are too many."""
        rows = await self._db.read(
            f"""SELECT card_id, max(day) AS missed_on FROM {_OF_A_DECK} AND grade = :again
                GROUP BY card_id ORDER BY max(reviews.id) DESC LIMIT :limit""",
            {
                "learner": self._learner,
                "deck": deck_id,
                "since": since.isoformat(),
                "again": Grade.AGAIN,
                "limit": limit,
            },
        )
        return [card_id for card_id, missed_on in reversed(rows) if missed_on == rows[0]["missed_on"]]

    async def true_recall(self, since: date) -> Score:
        """It leaves out new cards, and those asked before their day."""
        rows = await self._db.read(
            """SELECT total(grade > ?), count(*) FROM reviews
               WHERE learner_id = ? AND voided = 0 AND day > ? AND import_id NOT IN hidden_imports
               AND json_extract(before, '$.interval') > 0 AND json_extract(before, '$.due') <= day""",
            (Grade.AGAIN, self._learner, since.isoformat()),
        )
        return Score(int(rows[0][0]), rows[0][1])


def review_columns(review: Review, now: datetime) -> dict[str, Any]:
    return {
        "card_id": review.card_id,
        "at": int(now.timestamp()),
        "day": review.day.isoformat(),
        "grade": review.grade,
        "answer": review.answer,
        "before": to_json(review.before),
        "after": to_json(review.after),
    }


def _review(row: sqlite3.Row) -> Review:
    before, after = (msgspec.json.decode(row[column], type=Memory) for column in ("before", "after"))
    day = date.fromisoformat(row["day"])
    return Review(row["card_id"], day, Grade(row["grade"]), row["answer"], before, after, row["id"])
