"""Decks. The built-in deck of words has an empty key, and is found by the learner's record."""

from dataclasses import asdict, dataclass, replace
from datetime import date, datetime
from typing import Any

import msgspec

from storage.records import Records, insert_into, to_json
from study.card import Deck
from study.memory import MASTERED_AFTER_DAYS
from study.text import fold


@dataclass(frozen=True, slots=True)
class Standing:
    total: int = 0
    due: int = 0
    new: int = 0
    mastered: int = 0
    suspended: int = 0

    @property
    def learning(self) -> int:
        return self.total - self.new - self.mastered - self.suspended


class Decks(Records):
    async def all(self) -> list[Deck]:
        """Words first, then the oldest."""
        rows = await self._db.read("SELECT * FROM decks WHERE learner_id = ? ORDER BY id", (self._learner,))
        return [msgspec.convert(dict(row) | {"course": msgspec.json.decode(row["course"])}, Deck) for row in rows]

    async def get(self, deck_id: int | None) -> Deck | None:
        return next((deck for deck in await self.all() if deck.id == deck_id), None)

    async def standing(self, deck_id: int, today: date) -> Standing:
        rows = await self._db.read(
            """SELECT count(*), total(due <= ? AND NOT suspended), total(interval = 0 AND NOT suspended),
                      total(interval > ? AND NOT suspended), total(suspended)
               FROM live_cards WHERE learner_id = ? AND deck_id = ?""",
            (today.isoformat(), MASTERED_AFTER_DAYS, self._learner, deck_id),
        )
        return Standing(*map(int, rows[0]))

    async def insert(self, deck: Deck) -> Deck:
        """Under its own id, if it has one."""
        values = self._columns(deck) | {"id": deck.id or None}
        rows = await self._db.write(f"{insert_into('decks', values)} RETURNING id", values)
        return replace(deck, id=rows[0]["id"])

    async def save(self, deck: Deck) -> None:
        await self._db.write(
            """UPDATE decks SET name = :name, key = :key, scheduler = :scheduler, recall = :recall,
                                new_a_day = :new_a_day, due_a_day = :due_a_day, course = :course
               WHERE id = :id AND learner_id = :learner_id""",
            self._columns(deck),
        )

    async def delete(self, deck_id: int, now: datetime) -> None:
        await self._db.write(
            "INSERT OR IGNORE INTO deleted_decks VALUES (?, ?, ?)", (deck_id, self._learner, int(now.timestamp()))
        )
        await self._db.write("DELETE FROM decks WHERE learner_id = ? AND id = ?", (self._learner, deck_id))

    def _columns(self, deck: Deck) -> dict[str, Any]:
        return asdict(deck) | {"key": fold(deck.name), "course": to_json(deck.course), "learner_id": self._learner}
