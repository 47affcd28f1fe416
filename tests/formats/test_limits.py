"""Large and odd files. A reader that is not linear takes minutes over these."""

import pickle
from datetime import UTC, date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from docx import Document
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from openpyxl import Workbook

from formats.anki.html import face_of
from formats.anki.templates import render
from formats.lists import separators
from formats.plain_text import decoded
from formats.recognising import read_file
from study.collection import LONGEST_PROSE, MOST_CARDS, Fault, Refusal

RUN = 150_000


def read(content):
    return read_file(content.encode() if isinstance(content, str) else content, "Deck", date(2027, 3, 1), UTC)


def fault_of(content):
    with pytest.raises(Refusal) as raised:
        read(content)
    return pickle.loads(pickle.dumps(raised.value)).fault


def saved(document):
    content = BytesIO()
    document.save(content)
    return content.getvalue()


def rewritten(content, member, old, new):
    changed = BytesIO()
    with ZipFile(BytesIO(content)) as source, ZipFile(changed, "w", ZIP_DEFLATED) as target:
        assert old in source.read(member)
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new) if name == member else source.read(name))
    return changed.getvalue()


@pytest.mark.parametrize("unit", [" ", "\xa0", "-", "a[", "(", '" ', "a "])
def test_a_long_run_in_a_list_spares_its_other_rows(unit):
    reading = read(f"cat - кот\ndog - пёс\na{unit * (RUN // len(unit))}b\nox - бык")
    assert {"cat", "dog", "ox"} <= {item.card.front for item in pickle.loads(pickle.dumps(reading)).collection.items}


def test_ankis_markup_may_be_left_open_any_number_of_times():
    for unit in ("<a ", "[sound:", "[anki:tts]", "\\(", "[$]"):
        assert face_of(unit * 50_000).text == (unit * 50_000).strip()
    assert render("{{#A}}" * 50_000 + "{{A}}{{^A}}none{{/A}}", {"A": "a"}, 1, "question") == "a"


@pytest.mark.parametrize(
    ("head", "row"),
    [
        ("", "Who?\tAnna\n"),
        ("", "cat - кот\n"),
        ("", "cat\n"),
        ("|q|a|\n|--|--|\n", "|Who?|Anna|\n"),
        ("#html:false\n", "Who?\tAnna\n"),
    ],
)
def test_too_many_cards_are_refused_in_any_layout(head, row):
    assert fault_of(head + row * (MOST_CARDS + 20)) is Fault.TOO_MANY


def test_prose_is_kept_whole_or_refused():
    notes = ("Cells are small, and they divide when they grow.\n" * 5000)[:LONGEST_PROSE]
    assert read(notes).text == notes
    assert fault_of(notes + ".") is fault_of("a" + " " * LONGEST_PROSE + "b") is Fault.TOO_LONG
    document = Document()
    document.add_paragraph("Cells divide. " * 15_000)
    assert fault_of(saved(document)) is Fault.TOO_LONG


def test_a_small_document_that_unpacks_to_a_huge_one_is_refused():
    padding = b"<w:body>" + b"<w:p/>" * 3_000_000
    assert fault_of(rewritten(saved(Document()), "word/document.xml", b"<w:body>", padding)) is Fault.TOO_LONG


def test_running_out_of_memory_is_not_damage(monkeypatch):
    def exhausted(*_arguments):
        raise MemoryError

    monkeypatch.setattr(separators, "read", exhausted)
    with pytest.raises(MemoryError):
        read("cat - кот")


def test_a_document_keeps_its_headings_lists_tables_and_insertions():
    document = Document()
    document.styles["Heading 1"].style_id = "1"  # as Russian Word has it
    document.add_heading("Клетка")
    document.add_paragraph("ядро", style="List Bullet")
    document.add_table(1, 1).cell(0, 0).text = "In a\ttable."
    edited = document.add_paragraph("Cells ")._p
    edited.append(parse_xml(f"<w:del {nsdecls('w')}><w:r><w:delText>never </w:delText></w:r></w:del>"))
    edited.append(parse_xml(f"<w:ins {nsdecls('w')}><w:r><w:t>divide.</w:t></w:r></w:ins>"))
    assert read(saved(document)).text == "# Клетка\n\n- ядро\n\nIn a table.\n\nCells divide."


def test_a_sheet_is_read_to_its_end_whatever_size_it_states():
    book = Workbook()
    for question, answer in [("question", "answer"), ("Who?", "Anna")]:
        book.active.append([question, *["x"] * 38, answer])
    content = rewritten(saved(book), "xl/worksheets/sheet1.xml", b'ref="A1:AN2"', b'ref="A1:A1"')
    assert [(item.card.front, item.card.back) for item in read(content).collection.items] == [("Who?", "Anna")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
@pytest.mark.parametrize("text", ["я", "ёж", "№ 5", "it’s", "cat\tкот", "cat\n" * 100_000 + "ёж"], ids=len)
def test_text_is_decoded_however_little_of_it_is_russian(text, encoding):
    assert decoded(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_needs_no_mark(encoding):
    assert decoded("cat - кот\n".encode(encoding)) == "cat - кот\n"


def test_what_is_not_text_is_refused():
    assert fault_of(bytes(range(256)) * 4) is Fault.UNKNOWN


def test_a_nul_that_pads_a_cell_is_no_part_of_the_word():
    reading = read("word,translation\ncat\0,кот\nhedgehog,ёж\nto give up,сдаваться\nkettle,чайник\n")
    assert reading.collection.items[0].card.front == "cat"
