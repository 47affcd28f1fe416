"""A table of questions and answers that no header explains."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from formats.lists.cells import BULLET, ROW_NUMBER, is_heading, unguarded
from formats.rows import DASH, Row, Table, best_of, new_item
from study.collection import Reading, Skip
from study.text import quoted

MOST_ANSWER_COLUMNS = 3  # that are offered one by one
_INSTANT = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:")


def read(table: Table, deck: str, today: date, names: Sequence[str] = ()) -> Reading:
    """`names`: of the columns, for the reply."""
    rows = _without_numbers(table.rows)
    full = [row for row in rows if len(row.cells) > 1]
    width = max((len(row.cells) for row in full), default=2)
    names = names[len(table.rows[0].cells) - len(rows[0].cells) :] if rows else ()
    # Where two cells are the rule, further ones come from commas in the answer.
    has_loose_commas = table.separator in (",", ";") and sum(len(row.cells) == 2 for row in full) >= len(full) / 2
    everything = range(1, width)
    answers = [everything]
    if width > 2 and (len(names) > 2 or not has_loose_commas):
        filled = [at for at in everything if any(row.cell(at) and not _INSTANT.match(row.cell(at)) for row in full)]
        answers = [*(range(at, at + 1) for at in filled[:MOST_ANSWER_COLUMNS]), everything]
    readings = [_read(Table(rows, table.separator), columns, deck, today, names) for columns in answers]
    if len(answers) > 1 and len({row.cells[0] for row in full}) <= len(full) / 2:
        readings = [_under_topics(rows, deck, today, names), *readings[:MOST_ANSWER_COLUMNS]]
    return best_of(readings)


def _under_topics(rows: Sequence[Row], deck: str, today: date, names: Sequence[str]) -> Reading:
    """A first column of a few repeated values holds topics, not questions."""
    topics = {row.line: row.cells[0] for row in rows}
    rest = [Row(row.line, row.cells[1:] or row.cells, row.text) for row in rows]
    reading = _cards(rest, range(1, 2), {}, deck, today, names[1:])
    items = reading.collection.items
    items[:] = [replace(item, card=replace(item.card, unit=topics[item.line])) for item in items]
    return reading


def rejoined(cells: Sequence[str]) -> str:
    """An answer whose commas nobody quoted."""
    filled = [cell for cell in cells if cell]
    return filled[0] if len(filled) == 1 else re.sub(r"(?<=\d), (?=\d{3}\b)", ",", ", ".join(filled))


def _without_numbers(rows: Sequence[Row]) -> Sequence[Row]:
    full = [row for row in rows if len(row.cells) > 1]
    if full and all(len(row.cells) > 2 and ROW_NUMBER.fullmatch(row.cells[0]) for row in full):
        numbers = [int(row.cells[0].rstrip(".)")) for row in full]
        if numbers == sorted(numbers) and numbers[-1] - numbers[0] < 2 * len(numbers):  # years are no row numbers
            return [Row(row.line, row.cells[1:] or row.cells, row.text) for row in rows]
    if sum(bool(BULLET.match(row.cells[0])) for row in full) > len(full) / 2:
        return [Row(row.line, (BULLET.sub("", row.cells[0]), *row.cells[1:]), row.text) for row in rows]
    return rows


def _read(table: Table, answer: range, deck: str, today: date, names: Sequence[str]) -> Reading:
    wrapped, is_sure = _wrapped_lines(table)
    choices = [wrapped] if is_sure else [wrapped, {}]
    return best_of([_cards(table.rows, answer, choice, deck, today, names) for choice in choices])


def _wrapped_lines(table: Table) -> tuple[dict[int, list[Row]], bool]:
    """Quizlet writes the further lines of a definition with no quotes. By the line of their card."""
    wrapped: dict[int, list[Row]] = {}
    card, last_line, is_sure = None, 0, True
    for row in table.rows if table.separator not in ("", DASH, ",", ";") else ():
        if table.separator in row.text:
            card = row if len(row.cells) > 1 else None
        elif card and row.line == last_line + 1 and not row.cells[0].endswith("?") and not is_heading(row.text):
            wrapped.setdefault(card.line, []).append(row)
            # One that looks like the questions may be a question that lacks its answer.
            start = row.cells[0][0]
            is_sure &= not start.isalpha() or start.isupper() != card.cells[0][:1].isupper()
        else:
            card = None
        last_line = row.line
    return wrapped, is_sure


def _cards(
    rows: Sequence[Row], answer: range, wrapped: dict[int, list[Row]], deck: str, today: date, names: Sequence[str]
) -> Reading:
    reading = Reading()
    unkept: dict[int, str] = {}
    taken = {row.line for its_rows in wrapped.values() for row in its_rows}
    for row in (row for row in rows if row.line not in taken):
        lines = [
            rejoined(row.cells[answer.start : answer.stop]),
            *(more.cells[0] for more in wrapped.get(row.line, ())),
        ]
        if row.cells[0] and lines[0]:
            front, back = unguarded(row.cells[0]), unguarded("\n".join(lines))
            reading.collection.items.append(new_item(deck, front, back, today, row.line))
            for at, cell in enumerate(row.cells):
                if at and cell and at not in answer:
                    unkept.setdefault(at, names[at] if at < len(names) and names[at] else f"{quoted(cell)}…")
        else:
            is_a_title = len(row.cells) == 1 and not reading.collection.items and not row.cells[0].endswith("?")
            reading.skip(row.line, Skip.HEADING if is_a_title or is_heading(row.text) else Skip.ONE_SIDE, row.text)
    reading.unkept_columns = [unkept[at] for at in sorted(unkept)]
    return reading
