"""Cards of every kind."""

import secrets
import sqlite3
from collections.abc import Iterable, Sequence
from dataclasses import fields, replace
from datetime import date
from operator import attrgetter
from typing import Any

import msgspec

from storage.records import Columns, Records, as_rows, in_portions, insert_into, to_json
from study.card import UNCLEAR, Card
from study.figures import Tally
from study.memory import MASTERED_AFTER_DAYS, NEVER, Grade, Memory
from study.pace import Cohort
from study.text import fold

_IN_DECK = "learner_id = :learner AND deck_id = :deck"
_LISTS = ("accepted", "tags", "pictures", "answer_pictures", "sounds", "answer_sounds")  # stored as JSON
_DATES = ("added", "fresh_on", "due", "reviewed")
_IS_UNCLEAR = f"instr(tags, '{to_json(UNCLEAR)}')"
_TRAINING_DUE = "json_extract(training, '$.due')"
_DUE = "due BETWEEN :since AND :day AND NOT suspended"
_WAS_MISSED = "(reviewed IS NOT NULL AND streak = 0)"
_NOT_SKIPPED = "id NOT IN (SELECT value FROM json_each(:skip))"


class Cards(Records):
    async def get(self, card_id: int) -> Card | None:
        return (await self.by_id([card_id])).get(card_id)

    async def by_id(self, card_ids: Iterable[int]) -> dict[int, Card]:
        # The plus keeps SQLite on the primary key, off the learner's whole collection.
        cards = await self._select(
            "id IN (SELECT value FROM json_each(:ids)) AND +learner_id = :learner", ids=to_json(list(card_ids))
        )
        return {card.id: card for card in cards}

    async def with_fronts(self, deck_id: int, *fronts: str) -> list[Card]:
        """In the order of these fronts, in any letter case."""
        places = {fold(front): place for place, front in reversed(list(enumerate(fronts)))}
        cards = await self._select(
            f"{_IN_DECK} AND key IN (SELECT value FROM json_each(:keys))", deck=deck_id, keys=to_json(list(places))
        )
        return sorted(cards, key=lambda card: (places[fold(card.front)], card.id))

    async def repeated_among(self, deck_id: int, fronts: Sequence[str]) -> set[str]:
        """Those that several cards have, folded."""
        rows = await self._read(
            f"""SELECT key FROM live_cards WHERE {_IN_DECK} AND key IN (SELECT value FROM json_each(:keys))
                GROUP BY key HAVING count(*) > 1""",
            deck=deck_id,
            keys=to_json(list(map(fold, fronts))),
        )
        return {key for (key,) in rows}

    async def fronts(self, deck_id: int) -> dict[int, str]:
        rows = await self._read(f"SELECT id, key FROM live_cards WHERE {_IN_DECK}", deck=deck_id)
        return {row["id"]: row["key"] for row in rows}

    async def backs(self, deck_id: int) -> dict[int, str]:
        rows = await self._read(f"SELECT id, back FROM live_cards WHERE {_IN_DECK}", deck=deck_id)
        return {row["id"]: row["back"] for row in rows}

    async def sides(self, deck_id: int) -> list[tuple[str, str, str]]:
        """Each card's front, its back, and its front's pictures run together."""
        rows = await self._read(
            f"""SELECT front, back, (SELECT coalesce(group_concat(value, ''), '') FROM json_each(pictures))
                FROM live_cards WHERE {_IN_DECK}""",
            deck=deck_id,
        )
        return await self._decoded(rows, lambda row: (row[0], row[1], row[2]))

    async def queued(self, deck_id: int, limit: int) -> list[Card]:
        """Words that wait for their start, less those whose sense is unclear."""
        return await self._select(
            f"{_IN_DECK} AND interval = 0 AND NOT {_IS_UNCLEAR} ORDER BY id LIMIT :limit", deck=deck_id, limit=limit
        )

    async def first_unclear(self, deck_id: int) -> Card | None:
        cards = await self._select(f"{_IN_DECK} AND interval = 0 AND {_IS_UNCLEAR} ORDER BY id LIMIT 1", deck=deck_id)
        return next(iter(cards), None)

    async def page(self, deck_id: int, limit: int, offset: int) -> list[Card]:
        return await self._select(
            f"{_IN_DECK} ORDER BY due, id LIMIT :limit OFFSET :offset", deck=deck_id, limit=limit, offset=offset
        )

    async def in_deck(self, deck_id: int, limit: int = -1, offset: int = 0) -> list[Card]:
        return await self._select(
            f"{_IN_DECK} ORDER BY number, id LIMIT :limit OFFSET :offset", deck=deck_id, limit=limit, offset=offset
        )

    async def has_any(self, deck_id: int) -> bool:
        return bool(await self._read(f"SELECT 1 FROM live_cards WHERE {_IN_DECK} LIMIT 1", deck=deck_id))

    async def numbered(self, deck_id: int, numbers: Sequence[int]) -> list[Card]:
        return await self._select(
            f"{_IN_DECK} AND number IN (SELECT value FROM json_each(:numbers)) ORDER BY number",
            deck=deck_id,
            numbers=to_json(numbers),
        )

    async def next_number(self, deck_id: int) -> int:
        rows = await self._read(f"SELECT coalesce(max(number), 0) + 1 FROM live_cards WHERE {_IN_DECK}", deck=deck_id)
        return int(rows[0][0])

    async def unit_names(self) -> list[tuple[int, str]]:
        """With their decks' ids, the least practised first."""
        rows = await self._read(
            """SELECT deck_id, unit FROM live_cards WHERE learner_id = :learner AND number AND NOT suspended
               GROUP BY deck_id, unit ORDER BY avg(interval), min(id)"""
        )
        return [(deck_id, unit) for deck_id, unit in rows]

    async def in_unit(self, deck_id: int, unit_id: int) -> list[Card]:
        return await self._select(
            f"{_IN_DECK} AND unit_id = :unit AND NOT suspended ORDER BY number, id", deck=deck_id, unit=unit_id
        )

    async def by_interval(self, deck_id: int) -> dict[int, int]:
        sql = f"SELECT interval, count(*) FROM live_cards WHERE {_IN_DECK} GROUP BY interval"
        return {row[0]: row[1] for row in await self._read(sql, deck=deck_id)}

    async def cohorts(self, deck_id: int, until: date = NEVER) -> list[Cohort]:
        rows = await self._read(
            f"""SELECT interval, due, {_WAS_MISSED}, count(*) FROM live_cards
                WHERE {_IN_DECK} AND due <= :day AND NOT suspended GROUP BY due, 1, 3""",
            deck=deck_id,
            day=until.isoformat(),
        )
        return await self._decoded(rows, lambda row: Cohort(row[0], date.fromisoformat(row[1]), bool(row[2]), row[3]))

    async def most_urgent(self, deck_id: int, day: date, new: int, seen: int) -> list[Card]:
        """The due cards that are fresh that day, and of families' first ones all learning and so many new and seen."""
        waiting = f"FROM live_cards WHERE {_IN_DECK} AND due <= :day AND NOT suspended"
        return await self._select(
            f"""id IN (
                SELECT id {waiting} AND fresh_on = :day
                UNION ALL
                SELECT id FROM (
                    SELECT id, is_new, is_learning,
                           row_number() OVER (PARTITION BY is_new, is_learning ORDER BY is_safe, due, id) AS place
                    FROM (SELECT id, due, is_learning, interval = 0 AS is_new, NOT {_WAS_MISSED} AS is_safe,
                          row_number() OVER (
                              PARTITION BY iif(family = '', id, family)
                              ORDER BY NOT is_learning, NOT {_WAS_MISSED}, interval = 0, due, id
                          ) AS in_family
                          {waiting} AND fresh_on IS NOT :day)
                    WHERE in_family = 1)
                WHERE is_learning OR place <= iif(is_new, :new, :seen))""",
            deck=deck_id,
            day=day.isoformat(),
            new=new,
            seen=seen,
        )

    async def count_families_due(self, deck_id: int, day: date) -> int:
        """A card with no siblings, or one that is fresh that day, is a family of its own."""
        rows = await self._read(
            f"""SELECT count(DISTINCT iif(family = '' OR fresh_on IS :day, id, family)) FROM live_cards
                WHERE {_IN_DECK} AND due <= :day AND NOT suspended""",
            deck=deck_id,
            day=day.isoformat(),
        )
        return int(rows[0][0])

    async def count_up_to(self, most: int) -> int:
        sql = """SELECT count(*) FROM (
                     SELECT 1 FROM live_cards WHERE learner_id = :learner AND kind != 'concept' LIMIT :most)"""
        return int((await self._read(sql, most=most))[0][0])

    async def unseen_until(self, deck_id: int, since: date, until: date) -> list[Card]:
        """Those that would have no review between the two days."""
        return await self._select(
            f"{_IN_DECK} AND due >= :until AND NOT suspended AND coalesce(reviewed, '') < :since",
            deck=deck_id,
            since=since.isoformat(),
            until=until.isoformat(),
        )

    async def next_due(self, deck_id: int, after: date) -> date | None:
        rows = await self._read(
            f"SELECT due FROM live_cards WHERE {_IN_DECK} AND due > :day AND NOT suspended ORDER BY due LIMIT 1",
            deck=deck_id,
            day=after.isoformat(),
        )
        return date.fromisoformat(rows[0][0]) if rows else None

    async def due(
        self, deck_id: int, day: date, limit: int, skip: Sequence[int] = (), since: date = date.min
    ) -> list[Card]:
        """Most overdue first."""
        return await self._select(
            f"{_IN_DECK} AND {_DUE} AND {_NOT_SKIPPED} ORDER BY due, id LIMIT :limit",
            since=since.isoformat(),
            deck=deck_id,
            day=day.isoformat(),
            skip=to_json(skip),
            limit=limit,
        )

    async def most_at_risk(self, deck_id: int, day: date, due_before: date, limit: int) -> list[Card]:
        """Those that have waited the most times their interval."""
        return await self._select(
            f"""{_IN_DECK} AND due < :before AND NOT suspended
                ORDER BY (julianday(:day) - julianday(due)) / interval DESC, id LIMIT :limit""",
            deck=deck_id,
            day=day.isoformat(),
            before=due_before.isoformat(),
            limit=limit,
        )

    async def unreviewed_first(self, deck_id: int, day: date, limit: int, skip: Sequence[int]) -> list[Card]:
        return await self._select(
            f"""{_IN_DECK} AND due < '{NEVER}' AND NOT suspended AND {_NOT_SKIPPED}
                ORDER BY coalesce(reviewed, '') >= :day, due, id LIMIT :limit""",
            deck=deck_id,
            day=day.isoformat(),
            skip=to_json(skip),
            limit=limit,
        )

    async def trainable(self, deck_id: int, day: date, limit: int) -> list[Card]:
        """Answered rightly at least once. Those due in training come first, then those never trained."""
        return await self._select(
            f"""{_IN_DECK} AND due < '{NEVER}' AND NOT suspended AND (streak > 0 OR EXISTS (
                    SELECT 1 FROM reviews WHERE card_id = live_cards.id AND +grade > {Grade.AGAIN:d} AND NOT +voided))
                ORDER BY coalesce({_TRAINING_DUE}, :day), training IS NULL, reviewed DESC, id LIMIT :limit""",
            deck=deck_id,
            day=day.isoformat(),
            limit=limit,
        )

    async def count_training_due(self, day: date) -> int:
        rows = await self._read(
            f"""SELECT count(*) FROM live_cards
                WHERE learner_id = :learner AND training IS NOT NULL
                AND {_TRAINING_DUE} <= :day AND +due < '{NEVER}' AND kind = 'word' AND NOT suspended""",
            day=day.isoformat(),
        )
        return int(rows[0][0])

    async def disputable(self, deck_id: int, day: date, limit: int) -> list[Card]:
        """Missed that day, or waiting for the learner's verdict."""
        return await self._select(
            f"{_IN_DECK} AND (doubted != '' OR reviewed = :day AND streak = 0) LIMIT :limit",
            deck=deck_id,
            day=day.isoformat(),
            limit=limit,
        )

    async def count_due(self, deck_id: int, day: date, skip: Sequence[int] = (), since: date = date.min) -> int:
        rows = await self._read(
            f"SELECT count(*) FROM live_cards WHERE {_IN_DECK} AND {_DUE} AND {_NOT_SKIPPED}",
            since=since.isoformat(),
            deck=deck_id,
            day=day.isoformat(),
            skip=to_json(skip),
        )
        return int(rows[0][0])

    async def tally(self, deck_id: int) -> Tally:
        # Every graded quiz asks this, and a bare count of the index is far quicker than one through the view.
        def count(where: str) -> str:
            return f"""iif(EXISTS (SELECT 1 FROM imports WHERE NOT live AND learner_id = :learner),
                           (SELECT count(*) FROM live_cards WHERE {where}),
                           (SELECT count(*) FROM cards INDEXED BY cards_by_interval WHERE {where}))"""

        rows = await self._read(
            f"SELECT {count(_IN_DECK)}, {count(f'{_IN_DECK} AND interval > :days')}",
            deck=deck_id,
            days=MASTERED_AFTER_DAYS,
        )
        return Tally(*rows[0])

    async def add(self, card: Card) -> Card:
        (values,) = self._new_rows([card])
        rows = await self._db.write(f"{insert_into('cards', values)} RETURNING id", values)
        return replace(card, id=rows[0]["id"])

    async def add_all(self, cards: Sequence[Card]) -> None:
        if rows := self._new_rows(cards):
            await self._db.write_many(insert_into("cards", rows[0]), rows)

    async def save(self, card: Card) -> Card:
        return (await self.save_all([card]))[0]

    async def save_all(self, cards: Sequence[Card]) -> list[Card]:
        """Returns them in their new versions. Raises `Stale`."""
        await self._update("cards", as_rows(card_columns(cards) | {"id": [card.id for card in cards]}))
        return [replace(card, version=card.version + 1) for card in cards]

    async def save_in_portions(self, cards: Sequence[Card]) -> None:
        """All but the last portion are committed: for changes that are safe to make again after a crash."""
        for number, portion in enumerate(in_portions(cards)):
            if number:
                await self._db.commit()
            await self.save_all(portion)

    async def delete_all(self, cards: Sequence[Card]) -> None:
        await self._db.write(
            "DELETE FROM cards WHERE id IN (SELECT value FROM json_each(?)) AND +learner_id = ?",
            (to_json([card.id for card in cards]), self._learner),
        )

    async def carry_reviews_over(self, old_day: date, new_day: date) -> None:
        await self._db.write(
            "UPDATE cards SET reviewed = ?, version = version + 1 WHERE learner_id = ? AND reviewed = ?",
            (new_day.isoformat(), self._learner, old_day.isoformat()),
        )

    def _new_rows(self, cards: Sequence[Card]) -> list[dict[str, Any]]:
        return [row | {"learner_id": self._learner} for row in as_rows(card_columns(cards))]

    async def _select(self, where: str, **values: object) -> list[Card]:
        return await self._decoded(await self._read(f"SELECT * FROM live_cards WHERE {where}", **values), _card)

    async def _read(self, sql: str, **values: object) -> list[sqlite3.Row]:
        return await self._db.read(sql, {"learner": self._learner, **values})


def card_columns(cards: Sequence[Card]) -> Columns:
    """A column at a time, which takes a large import half as long as a row at a time."""
    columns = _by_field(cards, Card)
    del columns["id"]
    columns |= _by_field(columns.pop("memory"), Memory)
    for name in _LISTS:
        columns[name] = [to_json(values) if values else "[]" for values in columns[name]]
    for name in _DATES:
        columns[name] = [day and day.isoformat() for day in columns[name]]
    columns["key"] = [fold(front) for front in columns["front"]]
    columns["guid"] = [guid or secrets.token_hex(8) for guid in columns["guid"]]
    columns["training"] = [memory and to_json(memory) for memory in columns["training"]]
    return columns


def _by_field(values: Sequence[object], kind: type[Card | Memory]) -> Columns:
    return {each.name: list(map(attrgetter(each.name), values)) for each in fields(kind)}


def _card(row: sqlite3.Row) -> Card:
    columns = dict(row) | {name: msgspec.json.decode(row[name]) for name in _LISTS}
    columns["training"] = row["training"] and msgspec.json.decode(row["training"])
    return msgspec.convert(columns | {"memory": columns}, Card, strict=False)
