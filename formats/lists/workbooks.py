"""Excel workbooks: every visible sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from io import BytesIO
from typing import Any

from openpyxl import load_workbook

from formats.limits import MOST_ROWS, few_enough
from formats.lists import separators
from formats.lists.cells import has_both_scripts
from formats.lists.layouts import read_table
from formats.lists.number_formats import as_shown
from formats.rows import Row, Table, together
from formats.upload import Upload
from study.collection import SHEET_ROWS, WORDS, Fault, Reading, Refusal, Skip


def read(upload: Upload) -> Reading:
    sheets, hidden, room = {}, [], MOST_ROWS
    for sheet in load_workbook(BytesIO(upload.content), read_only=True, data_only=True).worksheets:
        sheet.reset_dimensions()  # some programs state too small a size, which would hide the rest
        if sheet.sheet_state != "visible":
            hidden.append(sheet.title)
        elif rows := few_enough(_filled_rows(sheet), room):
            sheets[sheet.title] = rows
            room -= len(rows)
    if not sheets:
        raise Refusal(Fault.EMPTY)
    parts = [_read_sheet(rows, upload.deck, upload.today) for rows in sheets.values()]
    for number, (title, part) in enumerate(zip(sheets, parts, strict=True)):
        for each in (part, *part.alternatives) if len(sheets) > 1 else ():
            _put_on_sheet(each, number, title)
    reading = together(parts)
    for each in (reading, *reading.alternatives):
        each.sheets, each.hidden_sheets = list(sheets), hidden
    return reading


def _filled_rows(sheet: Any) -> Iterator[Row]:
    for number, cells in enumerate(sheet.iter_rows(), 1):
        texts = ["" if cell.value is None else as_shown(cell.value, cell.number_format) for cell in cells]
        row = Row.of(number, texts, " | ".join(filter(None, texts)))
        if row.cells:
            yield row


def _read_sheet(rows: Sequence[Row], deck: str, today: date) -> Reading:
    margin = min(next(at for at, cell in enumerate(row.cells) if cell) for row in rows)
    rows = [Row(row.line, row.cells[margin:], row.text) for row in rows]
    if any(len(row.cells) > 1 for row in rows):
        return read_table(Table(rows, ""), deck, today)
    # One column holds whole lines, as a text file does.
    lines = {row.line: row.text.replace("\n", " ") for row in rows}
    is_a_remark = len(rows) < 3 and all(line[0].isupper() and not has_both_scripts(line) for line in lines.values())
    text = "\n".join(lines.get(number, "") for number in range(1, rows[-1].line + 1))
    reading = None if is_a_remark else separators.read(text, deck, today)
    return reading or Reading(skipped=[(line, Skip.UNREAD) for line in lines], quotes=lines)


def _put_on_sheet(reading: Reading, number: int, title: str) -> None:
    """Its title is the unit of its cards."""
    first = number * SHEET_ROWS
    reading.skipped = [(first + line, reason) for line, reason in reading.skipped]
    reading.first_rows = [first + line for line in reading.first_rows]
    reading.quotes = {first + line: text for line, text in reading.quotes.items()}
    for at, item in enumerate(reading.collection.items):
        unit = item.card.unit or ("" if item.deck == WORDS else title.strip())
        reading.collection.items[at] = replace(item, line=first + item.line, card=replace(item.card, unit=unit))
