"""Anki's "Notes in Plain Text"."""

import csv
import hashlib
import re
from collections import Counter
from collections.abc import Iterator
from datetime import date

from formats.anki.answers import meanings, translation_and_extras
from formats.anki.html import face_of
from formats.anki.templates import cloze_numbers, hidden_by_cloze, render_cloze
from formats.limits import few_enough, lines_of
from study.card import Card
from study.collection import MOST_CARDS, Fault, Item, Loss, Reading, Refusal, Skip
from study.memory import Memory

MOST_DELETIONS = 500  # in one note, each of which makes a card of its whole text
SAMPLE = 8192  # characters, from which Anki guesses what the header leaves unsaid
_COMMENTS = re.compile(r"(?:#.*\n)*+")
_HEADER = re.compile(r"(?m)^#(separator|html|tags|deck|notetype|columns|if matches|\w+ column):(.*)")
# In the order in which Anki looks for them.
_SEPARATORS = {"tab": "\t", "pipe": "|", "semicolon": ";", "colon": ":", "comma": ",", "space": " "}
_TAG = re.compile(r"</?[A-Za-z][^<>]*>")
_ANKI_MARKUP = re.compile(r"\{\{c\d+::|\[sound:|\w&nbsp;|\w<br ?/?>\w|</div><div>")
_REVERSED = re.compile(r"(?i)and reversed|с обратной карточкой|\+ обратные")
_OPTIONALLY_REVERSED = re.compile(r"(?i)optional reversed|по выбору|по желанию")


def is_one(text: str) -> bool:
    """Before version 2.1.54 there was no header, and only the markup tells."""
    if _HEADER.search(text, 0, _header_end(text)):
        return True
    lines = text[:SAMPLE].splitlines()
    return sum("\t" in line and _ANKI_MARKUP.search(line) is not None for line in lines) > len(lines) / 5


def read(text: str, deck: str, today: date) -> Reading:
    start = _header_end(text)
    headers = {name: value.rstrip("\t,; ") or value[:1] for name, value in _HEADER.findall(text, 0, start)}
    columns = {name.split()[0]: int(value) - 1 for name, value in headers.items() if name.endswith(" column")}
    sample = text[start : start + SAMPLE]
    separator = headers.get("separator") or next((mark for mark in _SEPARATORS.values() if mark in sample), " ")
    delimiter = _SEPARATORS.get(separator.lower(), separator[0])
    has_markup = bool(_TAG.search(sample) or _ANKI_MARKUP.search(sample))
    is_html = headers["html"].lower() == "true" if "html" in headers else has_markup
    reading, notes_by_guid = Reading(is_from_anki=True), Counter[str]()
    for line, cells in few_enough(_notes(text[start:], delimiter, first_line=text.count("\n", 0, start) + 1)):
        meta = headers | {name: cells[at] for name, at in columns.items() if at < len(cells) and cells[at]}
        fields = [cell for at, cell in enumerate(cells) if at not in columns.values()] + ["", "", ""]
        own_tags, guid = meta.get("tags", ""), meta.get("guid", "")
        tags = dict.fromkeys(f"{headers.get('tags', '')} {'' if '<' in own_tags else own_tags}".split())
        notes_by_guid[guid] += 1
        repeat = f":{notes_by_guid[guid]}" if guid and notes_by_guid[guid] > 1 else ""
        family = guid + repeat or hashlib.sha256(repr(fields).encode()).hexdigest()[:16]
        for place, sides in _cards(fields, meta.get("notetype", "")):
            front, back, extra = (_text(side, is_html, reading.lost) for side in sides)
            if not (front and back):
                reading.skip(line, Skip.ONE_SIDE, " | ".join(fields).rstrip(" |"))
                continue
            back, more = translation_and_extras(front, back)
            card = Card(
                front,
                back,
                Memory(0, today),
                today,
                example=f"{more}\n{extra}".strip(),
                accepted=meanings(front, back),
                tags=tuple(tags),
                family=family,
                guid=guid or family,
                place_in_note=place,
            )
            origin = f"anki:{guid}:{place}{repeat}" if guid else ""
            reading.collection.items.append(Item(meta.get("deck", deck), card, origin=origin, line=line))
        if len(reading.collection.items) > MOST_CARDS:
            raise Refusal(Fault.TOO_MANY)
    return reading


def _header_end(text: str) -> int:
    comments = _COMMENTS.match(text)
    return comments.end() if comments else 0


def _notes(text: str, delimiter: str, first_line: int) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(lines_of(text), delimiter=delimiter)
    line = first_line
    for cells in reader:
        if any(map(str.strip, cells)):
            yield line, cells
        line = first_line + reader.line_num


def _cards(fields: list[str], note_type: str) -> Iterator[tuple[int, tuple[str, str, str]]]:
    """A note's cards, each with its place among them: the question, the answer and the extras."""
    front, back, third, *others = fields
    numbers = cloze_numbers(front)
    if len(numbers) > MOST_DELETIONS:
        raise Refusal(Fault.TOO_LONG)
    for number in numbers:
        yield max(number - 1, 0), (render_cloze(front, number), hidden_by_cloze(front, number), back)
    if not numbers:
        is_optional = _OPTIONALLY_REVERSED.search(note_type)
        extras = "" if is_optional else " · ".join(filter(None, (third, *others)))
        yield 0, (front, back, extras)
        if (is_optional and third) or _REVERSED.search(note_type):
            yield 1, (back, front, extras)


def _text(side: str, is_html: bool, lost: Counter[Loss]) -> str:
    if not is_html:
        return side.strip()
    face = face_of(side)
    lost[Loss.SOUND] += len(face.sounds)
    lost[Loss.MISSING_PICTURE] += len(face.pictures)
    return face.text
