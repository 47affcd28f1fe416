"""Notes, which a learner names by number."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from storage.records import Records, to_json


@dataclass(frozen=True, slots=True)
class Note:
    id: int
    number: int
    text: str


class Notes(Records):
    async def add(self, text: str, today: date, deck_id: int | None = None) -> int:
        """Returns its number. The same text is kept once."""
        if same := await self._select("text = ?", text):
            return same[0].number
        rows = await self._db.write(
            """INSERT INTO notes (learner_id, number, text, deck_id, added)
               SELECT :learner, coalesce(max(number), 0) + 1, :text, :deck, :day FROM notes WHERE learner_id = :learner
               RETURNING number""",
            {"learner": self._learner, "text": text, "deck": deck_id, "day": today.isoformat()},
        )
        return int(rows[0]["number"])

    async def numbered(self, number: int) -> Note | None:
        return next(iter(await self._select("number = ?", number)), None)

    async def by_id(self, note_ids: Iterable[int]) -> list[Note]:
        return await self._select("id IN (SELECT value FROM json_each(?))", to_json(list(note_ids)))

    async def newest(self, limit: int, offset: int = 0) -> list[Note]:
        return await self._select("TRUE ORDER BY number DESC LIMIT ? OFFSET ?", limit, offset)

    async def count(self) -> int:
        return int((await self._db.read("SELECT count(*) FROM notes WHERE learner_id = ?", (self._learner,)))[0][0])

    async def delete(self, note_id: int) -> None:
        await self._db.write("DELETE FROM notes WHERE id = ? AND learner_id = ?", (note_id, self._learner))

    async def _select(self, where: str, *values: object) -> list[Note]:
        sql = f"SELECT id, number, text FROM notes WHERE learner_id = ? AND {where}"
        return [Note(*row) for row in await self._db.read(sql, (self._learner, *values))]
