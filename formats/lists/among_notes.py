"""The word list inside the notes of a lesson."""

from datetime import date
from itertools import groupby

from formats.lists import markdown, words
from formats.lists.cells import has_both_scripts
from formats.lists.delimited import rows_of
from formats.lists.layouts import read_table
from formats.lists.word_lines import Pair
from formats.rows import DASH, Row, Table, together
from study.collection import WORDS, Reading

SHORTEST_LIST = 3
NOTEBOOK = 30  # with so many words in lists, a lone pair is a word too


def read(text: str, today: date) -> Reading:
    runs = [list(rows) for is_a_pair, rows in groupby(rows_of(text, DASH), _is_a_plain_pair) if is_a_pair]
    rows = [row for run in runs if len(run) >= SHORTEST_LIST for row in run]
    if len(rows) >= NOTEBOOK:
        rows = [row for run in runs for row in run]
    tables = (read_table(table, "", today) for table in markdown.tables_in(text)[0])
    reading = together([words.read(Table(rows, DASH), "", today), *filter(_holds_only_words, tables)])
    reading.text = text
    return reading


def _holds_only_words(table: Reading) -> bool:
    items = table.collection.items
    are_plain = all(
        item.deck == WORDS and item.card.back and Pair(item.card.front, item.card.back).is_vocabulary for item in items
    )
    return len(items) >= SHORTEST_LIST and are_plain and not table.is_a_guess and not table.unkept_columns


def _is_a_plain_pair(row: Row) -> bool:
    line = words.line_of(row, DASH) if has_both_scripts(row.text) else None
    if not line or not line.pairs or line.extras or row.text.startswith(("#", "|")):
        return False
    return line.pairs[0].is_vocabulary
