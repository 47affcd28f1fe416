"""Any file, recognised by its content."""

import logging
import re
from datetime import date, tzinfo
from io import BytesIO
from pathlib import PurePath
from zipfile import ZipFile

from charset_normalizer import from_bytes

from formats import documents, everything, kindle, tables, vocabulary
from formats.anki import reader as anki
from formats.coach_deck import is_deck
from formats.rows import read_rows
from study.collection import MOST_CARDS, MOST_UNPACKED, Fault, Reading, Refusal

_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF", b"II*\0", b"MM\0*")

logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # its warnings quote the file


def read_file(content: bytes, name: str, today: date, zone: tzinfo) -> Reading:
    """Raises `Refusal`. The name only names a deck. Slow: keep it off the event loop."""
    try:
        reading = _read(content, PurePath(name).stem.replace("_", " ") or "Imported", today, zone)
    except Refusal:
        raise
    except Exception as error:  # five libraries and a stranger's data fail in more ways than can be listed
        raise Refusal(Fault.DAMAGED) from error
    if len(reading.collection.items) > MOST_CARDS:
        raise Refusal(Fault.TOO_MANY)
    return reading


def _read(content: bytes, deck: str, today: date, zone: tzinfo) -> Reading:
    if content.startswith(b"SQLite format 3\0"):
        return kindle.read(content, today)
    if content.startswith(b"%PDF"):
        return Reading(text=documents.pdf_text(content))
    if content.startswith(_PICTURES):
        raise Refusal(Fault.NO_TEXT)
    if not content.startswith(b"PK\3\4"):
        return read_text(decoded(content), deck, today)
    with ZipFile(BytesIO(content)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED:
            raise Refusal(Fault.TOO_BIG)
        names = set(archive.namelist())
        if names & set(anki.COLLECTIONS):
            return anki.read(archive, deck, today, zone)
        if "word/document.xml" in names:
            return Reading(text=documents.docx_text(archive))
        if "xl/workbook.xml" in names:
            return read_rows(documents.xlsx_rows(content), deck, today)
    raise Refusal(Fault.UNKNOWN)


def read_text(text: str, deck: str, today: date) -> Reading:
    text = text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")
    if text.startswith("```"):  # as copied from a chat
        text = re.sub(r"\A```\w*|```\s*\Z", "", text).removeprefix("\n")
    if not text.strip():
        raise Refusal(Fault.EMPTY)
    if everything.is_one(text):
        return Reading(everything.read(text))
    if vocabulary.is_one(text):
        return vocabulary.read(text, today)
    reading = None if is_deck(text) else tables.read(text, deck, today)
    return reading or Reading(text=text)


def decoded(content: bytes) -> str:
    if content.startswith((b"\xff\xfe", b"\xfe\xff")):
        return content.decode("utf-16")
    encodings = ["utf_16_le", "utf_16_be"] if b"\0" in content else ["utf_8", "cp1251"]
    matches = from_bytes(content, cp_isolation=encodings, threshold=1, preemptive_behaviour=False)
    # Nearly any bytes are valid Windows-1251, and only by design valid UTF-8.
    best = next((match for match in matches if "utf_8" in match.could_be_from_charset), matches.best())
    text = str(best) if best else "\0"
    if sum(char < " " and char not in "\t\n\r\f" for char in text[:2000]) > len(text[:2000]) // 100 or (
        best and b"\0" in content and sum(char < "\u0500" for char in text) < len(text) / 2
    ):
        raise Refusal(Fault.UNKNOWN)
    return text
