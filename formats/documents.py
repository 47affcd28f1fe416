"""The text of PDF and Word files, and the rows of a spreadsheet. Their libraries load only when needed."""

from datetime import datetime, time
from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

from formats.rows import Row
from study.collection import MOST_CARDS, Fault, Refusal

_WORD = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
MOST_COLUMNS = 30
LONGEST_TEXT = 2_000_000


def pdf_text(content: bytes) -> str:
    from pypdf import PdfReader

    text = ""
    for page in PdfReader(BytesIO(content)).pages:
        text += page.extract_text() + "\n"
        if len(text) > LONGEST_TEXT:
            break
    if not text.strip():
        raise Refusal(Fault.NO_TEXT)
    return text.encode(errors="replace").decode()


def docx_text(archive: ZipFile) -> str:
    """As Markdown, as far as headings and bullets go."""
    lines = []
    for paragraph in ElementTree.fromstring(archive.read("word/document.xml")).iter(f"{_WORD}p"):
        style = "".join(found.get(f"{_WORD}val", "") for found in paragraph.iter(f"{_WORD}pStyle")).lower()
        is_bullet = paragraph.find(f".//{_WORD}numPr") is not None or style.startswith(("listbullet", "listnumber"))
        # Russian Word names its heading styles `1`, `2` and so on.
        mark = "# " if style.startswith(("heading", "title")) or style.isdigit() else "- " * is_bullet
        pieces = {f"{_WORD}br": "\n", f"{_WORD}tab": " "}
        text = "".join((at.text or "") if at.tag == f"{_WORD}t" else pieces.get(at.tag, "") for at in paragraph.iter())
        lines += [mark + text.strip()] if text.strip() else []
    if not lines:
        raise Refusal(Fault.NO_TEXT)
    return "\n".join(lines)


def xlsx_rows(content: bytes) -> list[Row]:
    """Of the first sheet that has any."""
    from openpyxl import load_workbook

    for sheet in load_workbook(BytesIO(content), read_only=True, data_only=True).worksheets:
        rows = []
        for number, values in enumerate(sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True), 1):
            if any(cells := [_cell_text(value) for value in values]):
                rows.append(Row.of(number, cells))
            if len(rows) > MOST_CARDS + 10:
                raise Refusal(Fault.TOO_MANY)
        if rows:
            return rows
    raise Refusal(Fault.EMPTY)


def _cell_text(value: object) -> str:
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, time):
        return f"{value.hour}:{value:%M}"
    if isinstance(value, bool):  # what a spreadsheet makes of the words `true` and `false`
        return str(value).lower()
    return "" if value is None else str(value)
