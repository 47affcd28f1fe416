"""The words that were looked up on a Kindle or in KOReader."""

import re
import sqlite3
from dataclasses import replace
from datetime import date, datetime, tzinfo

from formats.foreign_database import opened, tables_of
from formats.limits import few_enough
from formats.lists.cells import is_english
from formats.rows import new_item
from formats.upload import Upload
from study.collection import WORDS, Fault, Item, Reading, Refusal, Skip
from study.memory import NEVER, Memory
from study.schedulers import LADDER, LONGEST_INTERVAL
from study.text import fold

_MASTERED = 100  # Kindle's category
_DAY = 86_400
_FAR_FUTURE = 2**33  # Unix seconds. A device with a wrong clock costs a word only its date.
_SENTENCE_END = re.compile(r"""(?<!\b[A-Z])(?<!\b(?:Mr|Ms|Dr|St))(?<!\bMrs)[.!?…]+["'”’)]*(?=\s+[^\sa-z]|\s*$)""")


def read(upload: Upload) -> Reading:
    with opened([upload.content]) as database:
        database.row_factory = sqlite3.Row
        if {"words", "lookups"} <= tables_of(database):
            return _from_kindle(database, upload.today)
        if "vocabulary" in tables_of(database):
            return _from_koreader(database, upload.today, upload.zone)
    raise Refusal(Fault.UNKNOWN)


def _from_kindle(database: sqlite3.Connection, today: date) -> Reading:
    found = database.execute(
        """SELECT WORDS.*, usage FROM WORDS LEFT JOIN LOOKUPS ON word_key = WORDS.id
           ORDER BY WORDS.timestamp, LOOKUPS.timestamp"""
    )
    rows = [dict(row) for row in few_enough(found)]
    mastered = {fold(row["stem"] or row["word"] or "") for row in rows if row.get("category") == _MASTERED}
    reading = Reading()
    for number, row in enumerate(rows, 1):
        stem = row["stem"] or row["word"] or ""
        if not (row["lang"] or "").lower().startswith("en"):
            reading.skip(number, Skip.OTHER_LANGUAGE, stem)
            continue
        item = new_item(WORDS, stem, "", today, number, origin="kindle", example=_in_one_line(row["usage"]).strip())
        reading.collection.items.append(_with(item, Memory(LADDER[-1], NEVER)) if fold(stem) in mastered else item)
    return reading


def _from_koreader(database: sqlite3.Connection, today: date, zone: tzinfo) -> Reading:
    rows = [dict(row) for row in few_enough(database.execute("SELECT * FROM vocabulary ORDER BY rowid"))]
    if rows and not {"word", "due_time", "review_count"} <= rows[0].keys():
        raise Refusal(Fault.UNKNOWN)
    reading = Reading()
    for number, row in enumerate(rows, 1):
        if not is_english(row["word"] or ""):
            reading.skip(number, Skip.OTHER_LANGUAGE, row["word"] or "")
            continue
        before, after = row.get("prev_context") or "", row.get("next_context") or ""
        sentence = _sentence(before, row.get("highlight") or row["word"], after) if before or after else ""
        item = new_item(WORDS, row["word"], "", today, number, example=sentence)
        due_time = row["due_time"] or 0
        interval = round((due_time - (row.get("review_time") or due_time)) / _DAY)
        if (streak := row.get("streak_count", row["review_count"])) and interval > 0 and due_time < _FAR_FUTURE:
            due = datetime.fromtimestamp(due_time, zone).date()
            item = _with(item, Memory(min(interval, LONGEST_INTERVAL), due, streak))
        reading.collection.items.append(item)
    return reading


def _sentence(before: str, word: str, after: str) -> str:
    """KOReader keeps so many words on each side, wherever the sentences end."""
    before, after = re.sub(r"(?<=\w)$", " ", _in_one_line(before)), re.sub(r"^(?=\w)", " ", _in_one_line(after))
    starts = [end.end() for end in _SENTENCE_END.finditer(before + "A")]
    opening = before[starts[-1] if starts else 0 :].lstrip()
    if not starts and opening[:1].islower():
        opening = f"…{opening}"
    end = _SENTENCE_END.search(after)
    closing = after[: end.end()] if end else after.rstrip(" ,;:") + "…"
    return opening + (word if opening.strip("\"'“‘") else word[0].upper() + word[1:]) + closing


def _in_one_line(text: str | None) -> str:
    return re.sub(r"[\s\0]+", " ", text or "")


def _with(item: Item, memory: Memory) -> Item:
    return replace(item, card=replace(item.card, memory=memory), scheduled=True)
