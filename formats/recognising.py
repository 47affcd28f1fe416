"""Any file, recognised by its content."""

import logging
import re
from datetime import date, tzinfo
from io import BytesIO
from pathlib import PurePath
from zipfile import ZipFile

from formats import (
    bundles,
    clippings,
    epub,
    ereaders,
    everything,
    obsidian,
    pdf,
    photos,
    slides,
    spreadsheets,
    subtitles,
    vocabulary,
    word,
)
from formats.anki import reader as anki
from formats.anki import text_export
from formats.coach_deck import count_rows, is_deck
from formats.limits import short_enough
from formats.lists import among_notes, separators, workbooks
from study.collection import LARGEST_COLLECTION, MOST_UNPACKED, WORDS, Fault, Reading, Refusal

_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF", b"II*\0", b"MM\0*")
_SIGNATURES = (b"PK\3\4", b"%PDF", b"SQLite format 3\0", *_PICTURES)
_NEVER_PLAIN_TEXT = (".epub", ".docx", ".pptx", ".pdf")
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251")

logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # its warnings quote the file


def read_file(content: bytes, name: str, today: date, zone: tzinfo) -> Reading:
    """Raises `Refusal`. The name names a deck, and gives a broken document away. Slow: keep it off the event loop."""
    if content and name.lower().endswith(_NEVER_PLAIN_TEXT) and not content.startswith(_SIGNATURES):
        raise Refusal(Fault.DAMAGED)
    try:
        reading = _read(content, PurePath(name).stem.replace("_", " ") or "Imported", today, zone)
    except (Refusal, MemoryError):
        raise
    except Exception as error:  # five libraries and a stranger's data fail in more ways than can be listed
        raise Refusal(Fault.DAMAGED) from error
    if not (reading.text or reading.skipped or reading.collection.items) and reading.is_for_words:
        raise Refusal(Fault.EMPTY)
    return reading


def _read(content: bytes, deck: str, today: date, zone: tzinfo) -> Reading:
    if content.startswith(b"SQLite format 3\0"):
        return ereaders.read(content, today, zone)
    if content.startswith(b"%PDF"):
        return _read_document(pdf.read(content), deck, today)
    if content.startswith(_PICTURES):
        return Reading(text=photos.read(content), is_from_a_photo=True)
    if not content.startswith(b"PK\3\4"):
        return read_text(decoded(content), deck, today)
    with ZipFile(BytesIO(content)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED:
            raise Refusal(Fault.TOO_BIG)
        names = set(archive.namelist())
        if names & set(anki.COLLECTIONS):
            return anki.read(archive, deck, today, zone)
        if "word/document.xml" in names:
            return _read_document(word.read(content), deck, today)
        if "ppt/presentation.xml" in names:
            return _read_document(slides.read(content), deck, today)
        if "xl/workbook.xml" in names:
            return workbooks.read(content, deck, today)
        if epub.CONTAINER in names:
            return Reading(text=epub.read(archive), title=epub.title_of(archive), is_for_words=True)
        if bundles.notes_in(archive):
            return _read_document(bundles.read(archive), deck, today)
    raise Refusal(Fault.UNKNOWN)


def read_text(text: str, deck: str, today: date) -> Reading:
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "").lstrip("\ufeff")
    if text.startswith("```"):  # as copied from a chat
        text = re.sub(r"\A```\w*|```\s*\Z", "", text).removeprefix("\n")
    if not text or text.isspace():
        raise Refusal(Fault.EMPTY)
    if everything.is_one(text):
        return Reading(everything.read(text))
    if spreadsheets.is_ours(text):
        return spreadsheets.read(text, deck, today)
    if vocabulary.is_one(text):
        return vocabulary.read(text, today)
    if text_export.is_one(text):
        return text_export.read(text, deck, today)
    if is_deck(text):
        if count_rows(text) > LARGEST_COLLECTION:
            raise Refusal(Fault.TOO_MANY)
        return Reading(text=text)
    if subtitles.is_one(text):
        return Reading(text=subtitles.read(text), is_for_words=True)
    if clippings.is_one(text):
        return clippings.read(text, today)
    if obsidian.is_one(text):
        return obsidian.read(text, deck, today)
    return separators.read(text, deck, today) or among_notes.read(short_enough([text]), today)


def _read_document(document: Reading, deck: str, today: date) -> Reading:
    """Notes, unless it is a list of words."""
    reading = separators.read(document.text, deck, today)
    items = reading.collection.items if reading else []
    if reading and sum(item.deck == WORDS and bool(item.card.back) for item in items) > len(items) / 2:
        return reading
    notes = among_notes.read(document.text, today)
    notes.collection.media = document.collection.media
    return notes


def decoded(content: bytes) -> str:
    """Raises `Refusal` for what is not text, and `UnicodeError` for text that is cut short."""
    import chardet  # a package needs none

    whole = len(content) + 1  # the first Russian letter may come late
    found = chardet.detect(content, max_bytes=whole, include_encodings=_ENCODINGS, no_match_encoding="cp1251")
    if found["encoding"] is None:
        raise Refusal(Fault.UNKNOWN)
    return content.decode(found["encoding"])
