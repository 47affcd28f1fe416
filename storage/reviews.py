"""The log of reviews. A review is voided, never removed."""

import sqlite3
from collections.abc import Sequence
from datetime import date, datetime

import msgspec

from storage.records import Records, to_json
from study.card import Review
from study.memory import Grade, Memory
from study.queue import Done


class Reviews(Records):
    async def log(self, reviews: Sequence[Review], now: datetime) -> None:
        await self._db.write_many(
            """INSERT INTO reviews (learner_id, at, card_id, day, grade, answer, before, after)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
            [(self._learner, int(now.timestamp()), *_columns(review)) for review in reviews],
        )

    async def of_card(self, card_id: int) -> list[Review]:
        """Oldest first."""
        rows = await self._db.read(
            "SELECT * FROM reviews WHERE card_id = ? AND +learner_id = ? AND NOT voided ORDER BY id",
            (card_id, self._learner),
        )
        return [_review(row) for row in rows]

    async def done_on(self, day: date) -> list[Done]:
        rows = await self._db.read(
            """SELECT deck_id, family, json_extract(before, '$.interval') = 0 FROM reviews
               CROSS JOIN cards ON cards.id = card_id
               WHERE reviews.learner_id = :learner AND voided = 0 AND day = :day AND fresh_on IS NOT :day""",
            {"learner": self._learner, "day": day.isoformat()},
        )
        return [Done(deck_id, family, bool(was_new)) for deck_id, family, was_new in rows]

    async def of_deck(self, deck_id: int) -> list[Review]:
        """Oldest first."""
        rows = await self._db.read(
            """SELECT reviews.* FROM cards CROSS JOIN reviews ON card_id = cards.id
               WHERE cards.learner_id = ? AND deck_id = ? AND NOT +voided ORDER BY day, reviews.id""",
            (self._learner, deck_id),
        )
        return [_review(row) for row in rows]

    async def void(self, review_id: int) -> None:
        await self._db.write(
            "UPDATE reviews SET voided = 1 WHERE id = ? AND learner_id = ?", (review_id, self._learner)
        )

    async def right_of_all(self) -> tuple[int, int]:
        rows = await self._db.read(
            "SELECT total(grade > ?), count(*) FROM reviews WHERE learner_id = ? AND voided = 0",
            (Grade.AGAIN, self._learner),
        )
        return int(rows[0][0]), rows[0][1]


def _columns(review: Review) -> tuple[object, ...]:
    before, after = to_json(review.before), to_json(review.after)
    return review.card_id, review.day.isoformat(), review.grade, review.answer, before, after


def _review(row: sqlite3.Row) -> Review:
    before, after = (msgspec.json.decode(row[column], type=Memory) for column in ("before", "after"))
    day = date.fromisoformat(row["day"])
    return Review(row["card_id"], day, Grade(row["grade"]), row["answer"], before, after, row["id"])
