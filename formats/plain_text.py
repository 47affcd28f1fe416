"""A text file or a pasted text, recognised by its content."""

import re
from datetime import date

import chardet

from formats import (
    clippings,
    everything,
    obsidian,
    spreadsheets,
    subtitles,
    vocabulary,
)
from formats.anki import text_export
from formats.coach_deck import count_rows, is_deck
from formats.limits import short_enough
from formats.lists import among_notes, separators
from formats.upload import Upload
from study.collection import LARGEST_COLLECTION, Fault, Reading, Refusal

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251")


def read(upload: Upload) -> Reading:
    return read_text(decoded(upload.content), upload.deck, upload.today)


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


def decoded(content: bytes) -> str:
    """Raises `Refusal` for what is not text, and `UnicodeError` for text that is cut short."""
    whole = len(content) + 1  # the first Russian letter may come late
    found = chardet.detect(content, max_bytes=whole, include_encodings=_ENCODINGS, no_match_encoding="cp1251")
    if found["encoding"] is None:
        raise Refusal(Fault.UNKNOWN)
    return content.decode(found["encoding"])
