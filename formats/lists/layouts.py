"""Which kind of table some rows make."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from formats.lists import cards, columns, headers, saved_phrases, subjects, words
from formats.lists.cells import is_heading
from formats.rows import DASH, Row, Table, best_of
from study.collection import WORDS, Reading, Skip

MOST_TITLE_ROWS = 6
MOST_STRAY_LINES = 5


def read_table(table: Table, deck: str, today: date) -> Reading:
    reading = saved_phrases.read(table.rows, today) or _by_its_layout(table, deck, today)
    # One "word" on most rows of a wide table is rather a column of labels.
    times = Counter(item.card.front for item in reading.collection.items if item.deck == WORDS)
    if reading.unkept_columns and max(times.values(), default=0) > max(3, times.total() / 2):
        reading.is_a_guess = True
    # Where so many lines fit no layout, those that do may fit it by chance.
    unread = sum(reason in (Skip.UNREAD, Skip.NOT_A_WORD) for _line, reason in reading.skipped)
    if reading.collection.items and unread > max(MOST_STRAY_LINES, len(reading.collection.items) / 4):
        reading.is_a_guess = True
    return reading


def _by_its_layout(table: Table, deck: str, today: date) -> Reading:
    rows = table.rows
    top = header_place(table)
    if top is None:
        return _headless(table, deck, today)
    header, body = rows[top], replace(table, rows=rows[top + 1 :])
    is_marked = table.has_header and not _reads_as_an_entry(header, table)
    if is_marked or headers.is_named(header) or headers.stands_out(header, body.rows):
        reading = _with_header(header, body, deck, today)
    elif headers.may_be_one(header, body.rows) and not _reads_as_an_entry(header, table):
        if not words.is_one(body):
            return best_of([_under(rows[: top + 1], _headless(body, deck, today)), _headless(table, deck, today)])
        reading = _under([header], _with_header(header, body, deck, today))
    else:
        reading = _headless(table, deck, today)
        reading.first_rows = [] if _reads_as_an_entry(header, table) else [header.line]
        return reading
    return _under(rows[:top], reading)


def header_place(table: Table) -> int | None:
    """Of the only row that may be the header: the first that is no title."""
    rows = table.rows[:MOST_TITLE_ROWS]
    widths = [0 if table.separator == DASH and is_heading(row.text) else sum(map(bool, row.cells)) for row in rows]
    first = next((at for at, width in enumerate(widths) if width > 1), None)
    if first is not None:
        if any(row.ends_in_a_dash for row in rows[:first]):  # the list has begun
            return None
        if not headers.is_named(rows[first]) and (below := _header_below_a_gap(table.rows, first)):
            return below
        # A row of captions over groups of columns may come before the names.
        is_a_caption = first + 1 < len(rows) and widths[first + 1] > widths[first] and headers.is_named(rows[first + 1])
        return first + 1 if is_a_caption and not headers.is_named(rows[first]) else first
    return 0 if table.rows and headers.is_named(table.rows[0]) and table.rows[0].cells[0][0].isupper() else None


def _header_below_a_gap(rows: Sequence[Row], first: int) -> int | None:
    """Lines such as `Author, Anna` may come before the table."""
    for at in range(first + 1, min(MOST_TITLE_ROWS, len(rows) - 1)):
        above, row, below = rows[at - 1 : at + 2]
        if row.line > above.line + above.text.count("\n") + 1:
            is_a_header = len(row.cells) > 1 and (headers.is_named(row) or subjects.are_named_in(row.cells))
            is_about_the_table = not words.line_of(above, "").pairs
            return at if is_a_header and is_about_the_table and below.line == row.line + 1 else None
    return None


def _reads_as_an_entry(row: Row, table: Table) -> bool:
    return row.cells[0].isdigit() or bool(words.line_of(row, table.separator).pairs)


def _with_header(header: Row, body: Table, deck: str, today: date) -> Reading:
    named = headers.columns_of(header, body.rows)
    sides = columns.sides_of(named)
    if not sides or body.separator == DASH or len(header.cells) == 1:
        return _headless(body, deck, today, header)
    reading = columns.read(body, header, named, deck, today)
    _front, back = sides
    if back or headers.names_only_details(header):
        return reading
    return best_of([_headless(body, deck, today, header), reading])


def _headless(table: Table, deck: str, today: date, header: Row | None = None) -> Reading:
    if words.is_one(table):
        return words.read(table, deck, today)
    return cards.read(table, deck, today, header.cells if header else ())


def _under(titles: Sequence[Row], reading: Reading) -> Reading:
    for each in (reading, *reading.alternatives):
        for row in titles:
            each.skip(row.line, Skip.HEADING, row.text)
    return reading
