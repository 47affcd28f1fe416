"""The log of activities, read as sessions and as days."""

import sqlite3
from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime
from itertools import groupby
from statistics import median
from typing import Any

import msgspec

from storage.records import Records, insert_into, to_json
from study.activity import STUDY, Activity, ActivityKind, Session, following

FEWEST_TIMED = 15
_IS_STUDY = "kind IN ({}) AND NOT voided".format(", ".join(f"'{kind}'" for kind in STUDY))


class Activities(Records):
    async def log(self, activity: Activity) -> None:
        rows = await self._db.read(
            """SELECT * FROM live_activities WHERE learner_id = ? AND at <= ?
               ORDER BY session DESC, at DESC, id DESC LIMIT 1""",
            (self._learner, activity.at),
        )
        values = activity_columns(following(_activity(rows[0]) if rows else None, activity))
        values["learner_id"] = self._learner
        await self._db.write(insert_into("activities", values), values)

    async def amend(self, kind: ActivityKind, at: datetime, amount: int) -> None:
        await self._db.write(
            """UPDATE activities SET amount = ? WHERE id = (
                   SELECT max(id) FROM live_activities WHERE learner_id = ? AND kind = ? AND at = ? AND NOT voided)""",
            (amount, self._learner, kind, int(at.timestamp())),
        )

    async def all(self) -> list[Activity]:
        rows = await self._db.read(
            "SELECT * FROM live_activities WHERE learner_id = ? ORDER BY session, at, id", (self._learner,)
        )
        return await self._decoded(rows, _activity)

    async def sessions(self, limit: int, offset: int = 0) -> list[Session]:
        """The newest first."""
        return await self._sessions("TRUE", limit, offset)

    async def sessions_about(self, words: str, limit: int) -> list[Session]:
        return await self._sessions("NOT voided AND instr(' ' || about || ' ', :words)", limit, 0, words=f" {words} ")

    async def noted_in(self, sessions: Sequence[int]) -> list[str]:
        rows = await self._db.read(
            """SELECT about FROM live_activities
               WHERE learner_id = ? AND session IN (SELECT value FROM json_each(?)) AND +kind = ? AND NOT voided""",
            (self._learner, to_json(sessions), ActivityKind.NOTE),
        )
        return [about for (about,) in rows]

    async def count_sessions(self) -> int:
        sql = "SELECT count(DISTINCT session) FROM live_activities WHERE learner_id = ?"
        return int((await self._db.read(sql, (self._learner,)))[0][0])

    async def amounts(self, kind: ActivityKind) -> list[int]:
        sql = "SELECT amount FROM live_activities WHERE learner_id = ? AND kind = ? AND NOT voided"
        return [amount for (amount,) in await self._db.read(sql, (self._learner, kind))]

    async def seconds_an_answer(self) -> float | None:
        """The median of the latest answers that were timed. None until there are enough."""
        rows = await self._db.read(
            """SELECT 1.0 * seconds / amount FROM live_activities
               WHERE learner_id = ? AND kind = ? AND seconds > 0 AND NOT voided ORDER BY day DESC LIMIT 200""",
            (self._learner, ActivityKind.ANSWER),
        )
        return float(median(seconds for (seconds,) in rows)) if len(rows) >= FEWEST_TIMED else None

    async def seconds_by_day(self, since: date) -> Counter[date]:
        kinds = ", ".join(f"'{kind}'" for kind in ActivityKind)  # named, so that the index leads to the days
        rows = await self._db.read(
            f"""SELECT day, sum(seconds) FROM live_activities
                WHERE learner_id = ? AND kind IN ({kinds}) AND day >= ? GROUP BY +day""",
            (self._learner, since.isoformat()),
        )
        return Counter({date.fromisoformat(day): seconds for day, seconds in rows})

    async def study_by_day(self, since: date) -> Counter[date]:
        """How much was done on each day with any study. Imported history has only its reviews."""
        rows = await self._db.read(
            f"""SELECT day, max(done) FROM (
                    SELECT day, sum(amount) AS done FROM live_activities
                    WHERE learner_id = :learner AND {_IS_STUDY} AND day >= :since GROUP BY +day
                    UNION ALL
                    SELECT day, count(*) FROM reviews WHERE learner_id = :learner AND voided = 0 AND day >= :since
                    AND import_id NOT IN hidden_imports GROUP BY day)
                GROUP BY day""",
            {"learner": self._learner, "since": since.isoformat()},
        )
        return Counter({date.fromisoformat(day): done for day, done in rows})

    async def study_days(self, since: date, until: date) -> set[date]:
        """The same days, at a cost that follows their number and not the answers in them."""
        rows = await self._db.read(
            f"""WITH RECURSIVE calendar (date) AS (
                    SELECT :since UNION ALL SELECT date(date, '+1 day') FROM calendar WHERE date < :until)
                SELECT date FROM calendar
                WHERE EXISTS (SELECT 1 FROM reviews WHERE learner_id = :learner AND voided = 0 AND day = date
                              AND import_id NOT IN hidden_imports)
                OR EXISTS (SELECT 1 FROM live_activities WHERE learner_id = :learner AND {_IS_STUDY} AND day = date)""",
            {"learner": self._learner, "since": since.isoformat(), "until": until.isoformat()},
        )
        return {date.fromisoformat(day) for (day,) in rows}

    async def last_test(self, deck_id: int) -> tuple[date | None, int]:
        """Its day, and how many of the deck's units were finished since."""
        rows = await self._db.read(
            """WITH test AS (SELECT max(id) AS id, max(day) AS day FROM live_activities
                             WHERE learner_id = :learner AND kind = :test AND deck_id = :deck)
               SELECT day, (SELECT count(DISTINCT about) FROM live_activities WHERE learner_id = :learner
                            AND kind = :unit AND deck_id = :deck AND NOT voided AND id > coalesce(test.id, 0))
               FROM test""",
            {"learner": self._learner, "deck": deck_id, "test": ActivityKind.TEST_ANSWER, "unit": ActivityKind.UNIT},
        )
        day, units = rows[0]
        return day and date.fromisoformat(day), units

    async def _sessions(self, where: str, limit: int, offset: int, **values: object) -> list[Session]:
        rows = await self._db.read(
            f"""SELECT session, at, iif(voided, '{ActivityKind.ASK}', done.kind) AS kind, amount, seconds, focus_until,
                       iif(decks.kind = 'question', name, NULL) AS deck
                FROM live_activities AS done LEFT JOIN decks ON decks.id = deck_id
                WHERE done.learner_id = :learner AND session IN (
                    SELECT DISTINCT session FROM live_activities WHERE learner_id = :learner AND {where}
                    ORDER BY session DESC LIMIT :limit OFFSET :offset)
                ORDER BY session DESC, at DESC, done.id DESC""",
            {"learner": self._learner, "limit": limit, "offset": offset, **values},
        )
        return [_session(list(its)[::-1]) for _id, its in groupby(rows, lambda row: row["session"])]


def activity_columns(activity: Activity) -> dict[str, Any]:
    columns: dict[str, Any] = msgspec.to_builtins(activity)
    return columns


def _activity(row: sqlite3.Row) -> Activity:
    return msgspec.convert(dict(row) | ({"kind": ActivityKind.ASK, "about": ""} if row["voided"] else {}), Activity)


def _session(rows: list[sqlite3.Row]) -> Session:
    produced: Counter[ActivityKind] = Counter()
    for row in rows:
        produced[ActivityKind(row["kind"])] += 1 if row["kind"] == ActivityKind.TEST else row["amount"]
    decks = tuple(dict.fromkeys(row["deck"] for row in rows if row["deck"]))
    seconds = sum(row["seconds"] for row in rows)
    return Session(rows[0]["session"], rows[0]["at"], rows[-1]["at"], rows[-1]["focus_until"], seconds, produced, decks)
