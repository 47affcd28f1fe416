"""The rows of Anki's cards, each with its note."""

import sqlite3
from collections.abc import Iterator
from itertools import starmap

from study.values import quick_value

NEW, REVIEW = 0, 2  # a card's kind, and its queue
SUSPENDED, LEARNING = -1, 1  # queues. A step of a day or more has another, which counts as a review.


@quick_value
class CardRow:
    id: int
    note_id: int
    place_in_note: int
    kind: int
    queue: int
    deck: int
    due: int  # a new card's position, a day's number, or an instant
    interval: int
    factor: int
    lapses: int
    data: str
    guid: str
    note_type: int
    tags: str
    fields: str


def card_rows(database: sqlite3.Connection) -> Iterator[CardRow]:
    """As they were made. A filtered deck only borrows its cards, so these have their own decks and days."""
    # With the plus SQLite sorts once, and not once for each note.
    rows = database.execute(
        """SELECT cards.id, nid, ord, type, queue, iif(odid, odid, did), iif(odid AND odue, odue, due),
                  ivl, factor, lapses, cards.data, guid, mid, tags, flds
           FROM cards JOIN notes ON notes.id = nid ORDER BY +nid, ord"""
    )
    return starmap(CardRow, rows)
