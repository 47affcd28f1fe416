"""Our own tables: cards as tab-separated lines, and with their details for spreadsheets."""

import csv
from collections.abc import Iterable, Sequence
from datetime import date
from io import StringIO

from formats.coach_deck import tags_of, written_due
from formats.limits import few_enough
from formats.lists import columns, headers
from formats.lists.cells import guarded
from formats.lists.delimited import rows_of
from formats.rows import Table
from study.collection import LARGEST_COLLECTION, Item, Reading

_CSV_HEADER = ("deck", "question", "answer", "example", "topic", "tags", "interval", "due")
_TSV_HEADER = ("front", "back")
_DELIMITERS = {",".join(_CSV_HEADER): ",", "\t".join(_TSV_HEADER): "\t"}


def write_tsv(items: Iterable[Item], with_header: bool) -> str:
    rows = [(guarded(item.card.front), guarded(item.card.back)) for item in items]
    return _written([_TSV_HEADER, *rows] if with_header else rows, delimiter="\t", line_end="\n")


def write_csv(items: Iterable[Item]) -> str:
    rows: list[Sequence[str]] = [_CSV_HEADER]
    for item in items:
        card = item.card
        texts = (item.deck or "Words", card.front, card.back, card.example, card.unit, " ".join(tags_of(card)))
        rows.append([*map(guarded, texts), str(card.memory.interval), written_due(card.memory)])
    return "\ufeff" + _written(rows, delimiter=",", line_end="\r\n")  # Excel needs the mark to see UTF-8


def is_ours(text: str) -> bool:
    return text[:100].partition("\n")[0] in _DELIMITERS


def read(text: str, deck: str, today: date) -> Reading:
    """With no guesses, and of any size that a collection can have."""
    delimiter = _DELIMITERS[text[:100].partition("\n")[0]]
    header, *rows = few_enough(rows_of(text, delimiter), LARGEST_COLLECTION + 1)
    return columns.read(Table(rows, delimiter), header, headers.columns_of(header, []), deck, today)


def _written(rows: Iterable[Sequence[str]], delimiter: str, line_end: str) -> str:
    text = StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=line_end).writerows(rows)
    return text.getvalue()
