"""Cards that wait for the learner's Keep, Edit or Drop."""

import sqlite3
from collections.abc import Sequence

import msgspec

from storage.records import Records, to_json
from study.card import Draft
from study.offer import Doubt, Offer

# One about a card that has been deleted or moved waits unseen, since `undo` may bring the card back.
_WAITING = """learner_id = :learner AND deck_id = :deck AND (card_id IS NULL OR EXISTS (
    SELECT 1 FROM live_cards WHERE live_cards.id = offers.card_id AND live_cards.deck_id = offers.deck_id))"""


class Offers(Records):
    async def get(self, offer_id: int) -> Offer | None:
        rows = await self._db.read("SELECT * FROM offers WHERE id = ? AND learner_id = ?", (offer_id, self._learner))
        return _offer(rows[0]) if rows else None

    async def waiting(self, deck_id: int, limit: int = -1) -> list[Offer]:
        """Corrections come first, then a check of the deck's own cards, and then new ones."""
        rows = await self._db.read(
            f"SELECT * FROM offers WHERE {_WAITING} ORDER BY card_id IS NULL, doubt = :check, id LIMIT :limit",
            {"learner": self._learner, "deck": deck_id, "limit": limit, "check": Doubt.UNCHECKED},
        )
        return await self._decoded(rows, _offer)

    async def count(self, deck_id: int) -> int:
        sql = f"SELECT count(*) FROM offers WHERE {_WAITING}"
        return int((await self._db.read(sql, {"learner": self._learner, "deck": deck_id}))[0][0])

    async def decks_with_any(self) -> list[int]:
        rows = await self._db.read("SELECT DISTINCT deck_id FROM offers WHERE learner_id = ?", (self._learner,))
        return [deck_id for (deck_id,) in rows]

    async def add_all(self, deck_id: int, offers: Sequence[Offer]) -> None:
        if offers:
            await self._db.write_many(
                "INSERT INTO offers (learner_id, deck_id, card_id, doubt, draft) VALUES (?, ?, ?, ?, ?)",
                [(self._learner, deck_id, offer.card_id, offer.doubt, to_json(offer.draft)) for offer in offers],
            )

    async def delete_all(self, offers: Sequence[Offer]) -> None:
        await self._db.write(
            "DELETE FROM offers WHERE id IN (SELECT value FROM json_each(?)) AND +learner_id = ?",
            (to_json([offer.id for offer in offers]), self._learner),
        )


def _offer(row: sqlite3.Row) -> Offer:
    draft = msgspec.json.decode(row["draft"], type=Draft)
    return Offer(draft, Doubt(row["doubt"]), row["card_id"], row["deck_id"], row["id"])
