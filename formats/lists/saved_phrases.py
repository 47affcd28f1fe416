"""Google Translate's saved phrases: two languages, named in the language of its interface, and two texts."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date

from babel import Locale, localedata

from formats.lists.cells import is_russian
from formats.rows import Row, new_item
from study.collection import WORDS, Reading, Skip
from study.text import has_latin, quoted

_LANGUAGE_NAME = re.compile(r"[^\d\n.,;?]{2,40}")
_LIKELIEST_INTERFACES = ("en", "ru", "uk")
_DETECTED = ("detect language", "определить язык", "визначити мову")  # in place of the first language


def read(rows: Sequence[Row], today: date) -> Reading | None:
    """None for any other table."""
    shaped = [row for row in rows if len(row.cells) > 2 and all(map(_LANGUAGE_NAME.fullmatch, row.cells[:2]))]
    times = Counter(cell.casefold() for row in shaped for cell in row.cells[:2])
    if len(shaped) <= len(rows) / 2 or max(times.values()) <= len(shaped) / 2:
        return None
    languages = _languages_among(times, len(shaped))
    if not languages:
        return None
    further = next((row.cells[4:] for row in rows if row.cells[4:]), ())
    reading = Reading(unkept_columns=[f"{quoted(cell)}…" for cell in further if cell])
    for row in rows:
        source, target = (languages.get(row.cell(at).casefold()) for at in (0, 1))
        if row.cell(0).casefold() in _DETECTED:
            source = "ru" if is_russian(row.cell(2)) else "en" if row.cell(2).replace("’", "").isascii() else None
        texts = {source: row.cell(2), target: row.cell(3)}
        if texts.keys() != {"en", "ru"}:
            reading.skip(row.line, Skip.OTHER_LANGUAGE, row.text)
        elif not has_latin(texts["en"]):
            reading.skip(row.line, Skip.NOT_A_WORD, row.text)
        else:  # where Google has no translation, it repeats the word
            translation = texts["ru"] if is_russian(texts["ru"]) else ""
            reading.collection.items.append(new_item(WORDS, texts["en"], translation, today, row.line))
    return reading


def _languages_among(times: Counter[str], rows: int) -> dict[str, str]:
    """The names of English and Russian, with their codes."""
    best: dict[str, str] = {}
    for interface in _interfaces():
        names = {Locale.parse(interface).languages.get(code, "").casefold(): code for code in ("en", "ru")}
        found = {name: code for name, code in names.items() if name in times}
        # A header, `English, Russian, …`, names each just once.
        if max((times[name] for name in found), default=0) > rows / 2:
            if len(found) == 2:
                return found
            best = best or found
    return best


def _interfaces() -> Iterator[str]:
    yield from _LIKELIEST_INTERFACES
    yield from sorted(
        name for name in localedata.locale_identifiers() if re.fullmatch("[a-z]{2}(_[A-Z][a-z]{3})?", name)
    )
    yield "fil"
