"""Question and answer tables of any size."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

SHEET = "xl/worksheets/sheet1.xml"


def table(rows):
    return "".join(f"{question}\t{answer}\n" for question, answer in _pairs(rows)).encode()


def workbook(rows):
    """The sheet is written as XML, because openpyxl takes as long to write it as to read it."""
    row = '<row><c t="inlineStr"><is><t>{}</t></is></c><c t="inlineStr"><is><t>{}</t></is></c></row>'
    sheet = (
        '<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">'
        f"<sheetData>{''.join(row.format(*pair) for pair in _pairs(rows))}</sheetData></worksheet>"
    )
    empty, filled = BytesIO(), BytesIO()
    Workbook().save(empty)
    with ZipFile(empty) as source, ZipFile(filled, "w", ZIP_DEFLATED, compresslevel=1) as target:
        for name in source.namelist():
            target.writestr(name, sheet if name == SHEET else source.read(name))
    return filled.getvalue()


def _pairs(rows):
    return [("question", "answer"), *((f"What is term {n}?", f"Meaning {n}") for n in range(rows))]
