"""Test results, and what they and the reviews say of each unit."""

from datetime import date, datetime, timedelta

from storage.records import Records
from study.collection import TestAnswer
from study.figures import WeakUnit
from study.memory import Grade

RECENT = timedelta(days=60)


class Scores(Records):
    async def log(self, test: int, deck_id: int | None, unit: str, is_right: bool, now: datetime, day: date) -> None:
        await self._db.write(
            """INSERT INTO test_answers (learner_id, test, at, day, deck_id, unit, is_right)
               VALUES (?, ?, ?, ?, ?, ?, ?)""",
            (self._learner, test, int(now.timestamp()), day.isoformat(), deck_id, unit, is_right),
        )

    async def overrule_a_miss(self, test: int, deck_id: int | None, unit: str) -> None:
        """A test's misses in one unit are all alike."""
        await self._db.write(
            """UPDATE test_answers SET is_right = 1 WHERE id = (
                   SELECT max(id) FROM test_answers
                   WHERE learner_id = ? AND test = ? AND deck_id IS ? AND unit = ? AND NOT is_right)""",
            (self._learner, test, deck_id, unit),
        )

    async def all(self) -> list[TestAnswer]:
        rows = await self._db.read(
            """SELECT test, at, day, iif(key = '', '', name), unit, is_right
               FROM test_answers LEFT JOIN decks ON decks.id = deck_id
               WHERE test_answers.learner_id = ? AND import_id NOT IN hidden_imports ORDER BY test_answers.id""",
            (self._learner,),
        )
        return [TestAnswer(test, at, day, deck, unit, bool(right)) for test, at, day, deck, unit, right in rows]

    async def weak_units(self, today: date, limit: int) -> list[WeakUnit]:
        """Those with recent misses, the worst first. The +2 keeps one unlucky answer from leading."""
        rows = await self._db.read(
            """WITH answers AS (
                   SELECT deck_id, unit, grade = :again AS missed FROM reviews
                   CROSS JOIN live_cards AS cards ON cards.id = card_id
                   WHERE reviews.learner_id = :learner AND voided = 0 AND day > :since
                   UNION ALL
                   SELECT deck_id, unit, NOT is_right FROM test_answers
                   WHERE learner_id = :learner AND day > :since AND import_id NOT IN hidden_imports)
               SELECT deck_id, coalesce(name, ''), unit, sum(missed) AS misses, count(*)
               FROM answers LEFT JOIN decks ON decks.id = deck_id
               WHERE kind = 'question' OR deck_id IS NULL
               GROUP BY deck_id, unit HAVING misses ORDER BY misses / (count(*) + 2.0) DESC, unit LIMIT :limit""",
            {"learner": self._learner, "again": Grade.AGAIN, "since": (today - RECENT).isoformat(), "limit": limit},
        )
        return [WeakUnit(*row) for row in rows]
