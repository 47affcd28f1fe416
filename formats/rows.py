"""What the readers of files have in common: rows going in, and items coming out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, Self

from study.card import Card
from study.collection import Item, Reading
from study.memory import Memory

DASH = " - "  # stands for whatever a person types between two sides
DASHES = ("-", "–", "—", "=")


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: tuple[str, ...]
    text: str  # as it stands in the file

    @classmethod
    def of(cls, line: int, cells: Iterable[str], text: str) -> Self:
        stripped = [cell.strip() for cell in cells]
        while stripped and not stripped[-1]:
            stripped.pop()
        return cls(line, tuple(stripped), text)

    @property
    def ends_in_a_dash(self) -> bool:
        """As a word does whose translation is not written yet. A title may stand between two."""
        text = self.text.strip()
        return text.endswith(DASHES) and not text[:-1].endswith(DASHES) and not text.startswith(text[-1])

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Table:
    rows: Sequence[Row]
    separator: str  # empty where the cells have borders
    has_header: bool = False  # by its markup


def new_item(deck: str, front: str, back: str, today: date, line: int, origin: str = "", **details: Any) -> Item:
    return Item(deck, Card(front, back, Memory(0, today), today, **details), origin=origin, line=line)


def best_of(readings: Sequence[Reading]) -> Reading:
    """The first, which is a guess if another one gives other cards."""
    if len(readings) == 1:
        return readings[0]
    distinct: dict[tuple[tuple[str, str], ...], Reading] = {}
    for reading in (each for first in readings for each in (first, *first.alternatives)):
        distinct.setdefault(tuple((item.card.front, item.card.back) for item in reading.collection.items), reading)
    best, *others = [reading for reading in distinct.values() if reading.collection.items] or readings[:1]
    best.alternatives, best.is_a_guess = others, best.is_a_guess or bool(others)
    return best


def together(parts: Sequence[Reading]) -> Reading:
    """Several tables of one file. Its second reading is made of their second readings, and so on."""
    count = 1 + max((len(part.alternatives) for part in parts), default=0)
    choices = [[part, *part.alternatives] for part in parts]
    first, *others = (_joined([each[n] if n < len(each) else each[0] for each in choices]) for n in range(count))
    first.alternatives, first.is_a_guess = others, any(part.is_a_guess for part in parts)
    return first


def _joined(parts: Sequence[Reading]) -> Reading:
    whole = Reading()
    for part in parts:
        whole.collection.items += part.collection.items
        whole.skipped += part.skipped
        whole.first_rows += part.first_rows
        whole.translated_below |= part.translated_below
        whole.quotes |= part.quotes
        whole.lost.update(part.lost)
        whole.unkept_columns += part.unkept_columns
    whole.unkept_columns = list(dict.fromkeys(whole.unkept_columns))
    return whole
