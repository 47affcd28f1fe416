"""Small files of each kind, and what they come to."""

import sqlite3
from contextlib import closing
from datetime import UTC, date
from io import BytesIO
from zipfile import ZipFile

from openpyxl import Workbook

from formats.recognising import read_file

DAY = date(2027, 3, 1)


def read(content):
    return read_file(content.encode() if isinstance(content, str) else content, "My_deck.txt", DAY, UTC)


def sides(reading):
    return [(item.deck, item.card.front, item.card.back) for item in reading.collection.items]


def workbook(hidden=(), **sheets):
    """A cell is a value, or a value with its number format."""
    book, content = Workbook(), BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for number, row in enumerate(rows, 1):
            for column, cell in enumerate(row, 1):
                value, pattern = cell if isinstance(cell, tuple) else (cell, "General")
                sheet.cell(number, column, value).number_format = pattern
    book.save(content)
    return content.getvalue()


def database(**tables):
    """Each table is a list of rows, and each row a dictionary."""
    with closing(sqlite3.connect(":memory:")) as connection:
        for name, rows in tables.items():
            connection.execute(f"CREATE TABLE {name} ({', '.join(rows[0])})")
            connection.executemany(f"INSERT INTO {name} VALUES ({', '.join(f':{key}' for key in rows[0])})", rows)
        connection.commit()
        return connection.serialize()


def epub(*chapters, locked=None, title=""):
    content, numbers = BytesIO(), range(len(chapters))
    items = "".join(f'<item id="c{n}" href="text/ch%20{n}.xhtml" media-type="application/xhtml+xml"/>' for n in numbers)
    spine = "".join(f'<itemref idref="c{n}"/>' for n in numbers)
    with ZipFile(content, "w") as archive:
        archive.writestr("META-INF/container.xml", '<container><rootfile full-path="book/all.opf"/></container>')
        about = f'<metadata xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>{title}</dc:title></metadata>'
        package = f"<package>{about}<manifest>{items}</manifest><spine>{spine}</spine></package>"
        archive.writestr("book/all.opf", package)
        for n in reversed(numbers):
            page = f'<?xml version="1.0"?><html><head><title/></head><body>{chapters[n]}</body></html>'
            archive.writestr(f"book/text/ch {n}.xhtml", page)
        if locked:
            archive.writestr("META-INF/encryption.xml", f'<encryption><CipherReference URI="{locked}"/></encryption>')
    return content.getvalue()


def pairs(reading):
    return [(item.card.front, item.card.back) for item in reading.collection.items]
