"""Imports: written unseen in short transactions, then made live by one row."""

import asyncio
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from datetime import datetime
from itertools import chain
from typing import Any, NamedTuple

from storage.activities import activity_columns
from storage.cards import card_columns
from storage.records import ROWS_AT_ONCE, Columns, Records, in_portions, to_json
from storage.reviews import review_columns
from study.activity import Activity
from study.card import Card, Deck, Review
from study.collection import Item, TestAnswer
from study.prompt import CardKind
from study.text import fold
from study.values import quick_value

IMPORTED_TABLES = ("cards", "reviews", "origins", "media", "untranslated", "test_answers", "activities")
CARDS_AT_ONCE = 800  # each commit rewrites pages all over the indexes; a statement takes 32,766 values at most
ORIGINS_AT_ONCE = 10 * ROWS_AT_ONCE  # their rows are that much lighter than a card's
BYTES_AT_ONCE = 2**20

Row = dict[str, Any]


@quick_value
class PlacedCard:
    """Its place lies beside it, as copying each card would slow a large import."""

    card: Card
    history: Sequence[Review]
    deck: Deck
    number: int = 0
    unit_id: int | None = None


class _Insert(NamedTuple):
    sql: str
    values: list[Any]


class Imports(Records):
    async def origins(self) -> set[str]:
        """Deleting a whole deck forgets what came into it, so that it can be imported afresh."""
        rows = await self._db.read(
            """SELECT origin FROM origins WHERE learner_id = :learner AND import_id NOT IN hidden_imports
               AND deck_id IN (SELECT id FROM decks WHERE learner_id = :learner)""",
            {"learner": self._learner},
        )
        return {origin for (origin,) in rows}

    async def anki_origins(self) -> dict[str, tuple[str, int]]:
        """The origin that each card has when it comes from Anki, with the day of its last review and their number."""
        rows = await self._db.read(
            """SELECT 'anki:' || guid || ':' || iif(kind = :word, 0, place_in_note), coalesce(max(day), ''), count(day)
               FROM live_cards LEFT JOIN reviews ON card_id = live_cards.id AND NOT voided
               WHERE live_cards.learner_id = :learner GROUP BY live_cards.id""",
            {"learner": self._learner, "word": CardKind.WORD},
        )
        return dict(await self._decoded(rows, lambda row: (row[0], (row[1], row[2]))))

    async def begin(self, now: datetime) -> "Batch":
        rows = await self._db.write(
            "INSERT INTO imports (learner_id, at) VALUES (?, ?) RETURNING id", (self._learner, now.timestamp())
        )
        return Batch(self, rows[0]["id"])

    async def media_file(self, name: str) -> bytes | None:
        rows = await self._db.read(
            "SELECT content FROM media WHERE learner_id = ? AND name = ? LIMIT 1", (self._learner, name)
        )
        return rows[0]["content"] if rows else None

    async def keep_pictures(self, names: Sequence[str]) -> None:
        """They then outlive the import that brought them."""
        if names:
            await self._db.write(
                "UPDATE media SET import_id = 0 WHERE learner_id = ? AND name IN (SELECT value FROM json_each(?))",
                (self._learner, to_json(names)),
            )


class Batch(Records):
    """Every method but `publish` commits: call them before anything that must be all or nothing."""

    def __init__(self, imports: Imports, import_id: int) -> None:
        super().__init__(imports._db, imports._learner)
        self._id = import_id

    async def reserve_ids(self, table: str, count: int) -> range:
        await self._db.write(
            """INSERT INTO sqlite_sequence SELECT :table, 0
               WHERE NOT EXISTS (SELECT 1 FROM sqlite_sequence WHERE name = :table)""",
            {"table": table},
        )
        rows = await self._db.write(
            "UPDATE sqlite_sequence SET seq = seq + ? WHERE name = ? RETURNING seq", (count, table)
        )
        await self._db.commit()
        return range(rows[0][0] - count + 1, rows[0][0] + 1)

    async def add_cards(self, cards: Iterable[PlacedCard], count: int, now: datetime) -> None:
        """With their histories. Their ids follow this order. They are taken a portion at a time, in a thread."""
        all_ids = await self.reserve_ids("cards", count)

        def inserts() -> Iterator[_Insert]:
            portions = in_portions(cards, CARDS_AT_ONCE)
            for ids, portion in zip(in_portions(all_ids, CARDS_AT_ONCE), portions, strict=True):
                yield self._insert("cards", {"id": ids} | _placed_columns(portion))
                reviews = (
                    review_columns(review, now) | {"card_id": card_id}
                    for card_id, placed in zip(ids, portion, strict=True)
                    for review in placed.history
                )
                yield from self._inserts("reviews", reviews)

        await self._write(inserts())

    async def add_origins(self, origins: Iterable[tuple[str, int]]) -> None:
        """Each with its deck's id."""
        sql = "INSERT INTO origins (learner_id, import_id, origin, deck_id) SELECT ?, ?, key, value FROM json_each(?)"
        portions = in_portions(origins, ORIGINS_AT_ONCE)
        await self._write(_Insert(sql, [self._learner, self._id, to_json(dict(each))]) for each in portions)

    async def add_untranslated(self, items: Iterable[Item]) -> None:
        cards = (item.card for item in items)
        rows = ({"key": fold(card.front), "word": card.front, "example": card.example} for card in cards)
        await self._stage("untranslated", rows)

    async def add_media(self, files: Iterable[tuple[str, bytes]]) -> None:
        for portion in _light_portions(files):
            await self._stage("media", ({"name": name, "content": content} for name, content in portion))

    async def add_tests(self, answers: Iterable[tuple[TestAnswer, int | None]]) -> None:
        """Each with its deck's id."""
        rows = (
            {name: value for name, value in asdict(answer).items() if name != "deck"} | {"deck_id": deck_id}
            for answer, deck_id in answers
        )
        await self._stage("test_answers", rows)

    async def add_activities(self, activities: Iterable[Activity]) -> None:
        await self._stage("activities", map(activity_columns, activities))

    async def publish(self) -> None:
        await self._db.write("UPDATE imports SET live = 1 WHERE id = ?", (self._id,))

    async def _stage(self, table: str, rows: Iterable[Row]) -> None:
        await self._write(self._inserts(table, rows))

    def _inserts(self, table: str, rows: Iterable[Row]) -> Iterator[_Insert]:
        for portion in in_portions(rows):
            yield self._insert(table, {name: [row[name] for row in portion] for name in portion[0]})

    def _insert(self, table: str, columns: Columns) -> _Insert:
        """One statement, because the search index is flushed after each. What all rows share is bound once."""
        (first_name, first), *others = columns.items()
        shared = {"learner_id": self._learner, "import_id": self._id}
        shared |= {name: column[0] for name, column in others if column.count(column[0]) == len(column)}
        varying = {first_name: first} | {name: column for name, column in others if name not in shared}
        names, marks = ", ".join([*shared, *varying]), ", ".join([f"({', '.join('?' * len(varying))})"] * len(first))
        return _Insert(
            f"INSERT INTO {table} ({names}) SELECT {'?, ' * len(shared)}* FROM (VALUES {marks})",
            [*shared.values(), *chain.from_iterable(zip(*varying.values(), strict=True))],
        )

    async def _write(self, inserts: Iterator[_Insert]) -> None:
        """A thread prepares each while SQLite writes the one before."""
        preparing = asyncio.create_task(asyncio.to_thread(next, inserts, None))
        while insert := await preparing:
            preparing = asyncio.create_task(asyncio.to_thread(next, inserts, None))
            await asyncio.sleep(0.002)  # a gap for other chats, and for another process that waits to write
            await self._db.write(insert.sql, insert.values)
            await self._db.commit()


def _placed_columns(cards: Sequence[PlacedCard]) -> Columns:
    return card_columns([placed.card for placed in cards]) | {
        "deck_id": [placed.deck.id for placed in cards],
        "kind": [placed.deck.kind for placed in cards],
        "number": [placed.number for placed in cards],
        "unit_id": [placed.unit_id for placed in cards],
    }


def _light_portions(files: Iterable[tuple[str, bytes]]) -> Iterator[list[tuple[str, bytes]]]:
    portion: list[tuple[str, bytes]] = []
    size = 0
    for name, content in files:
        portion.append((name, content))
        size += len(content)
        if size > BYTES_AT_ONCE:
            yield portion
            portion, size = [], 0
    yield portion
