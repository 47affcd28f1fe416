"""The text in a photo or a screenshot, read by Tesseract."""

import csv
import os
import re
import subprocess
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import groupby
from statistics import median

from PIL import Image

from formats.photo_cleaning import cleaned
from formats.upload import Upload
from language.russian import is_known
from study.collection import Fault, Reading, Refusal
from study.text import has_cyrillic, has_latin, words_of

PACKAGES = {"eng": "tesseract-ocr", "rus": "tesseract-ocr-rus"}  # Debian's, by the language that each brings
MOST_SECONDS = 18  # for a pass; three of them must fit a worker's time
CONFIDENT = 70  # of Tesseract's 100
LEAST_CONFIDENCE = 45  # of a line, or a short word, that is kept
_AS_A_PAGE, _AS_ROWS = "3", "6"  # its modes: columns are read one after the other, or straight across


@dataclass(frozen=True)
class _Word:
    text: str
    confidence: float
    left: int
    right: int
    middle: float  # from the top
    height: int
    line: tuple[str, str, str]  # the numbers of its block, paragraph and line


def missing_packages() -> list[str]:
    try:
        listing = subprocess.run(["tesseract", "--list-langs"], capture_output=True, text=True, timeout=MOST_SECONDS)
    except FileNotFoundError:
        return list(PACKAGES.values())
    return [package for language, package in PACKAGES.items() if language not in listing.stdout.split()]


def read(upload: Upload) -> Reading:
    """Raises `Refusal`. Slow: keep it off the event loop."""
    if missing_packages():
        raise Refusal(Fault.NO_PHOTO_READER)
    with Image.open(BytesIO(upload.content)) as photo:
        picture = BytesIO()
        cleaned(photo).save(picture, "PPM")
    try:
        text = _text_in(picture.getvalue())
    except subprocess.TimeoutExpired as error:
        raise Refusal(Fault.UNREADABLE_PHOTO) from error
    if not re.search(r"[^\W\d_]{3}", text):
        raise Refusal(Fault.UNREADABLE_PHOTO)
    return Reading(text=text, is_from_a_photo=True)


def _text_in(picture: bytes) -> str:
    page = _words(picture, "eng", _AS_A_PAGE)
    lines = [list(words) for _line, words in groupby(page, key=lambda word: word.line)]
    is_english = sum(word.confidence > CONFIDENT for word in page) > 0.88 * len(page)
    if is_english and median(map(len, lines)) > 4:
        return _as_text(lines)
    # Told of both languages at once, Tesseract mixes their letters within a word.
    rows = _rows([*_words(picture, "eng", _AS_ROWS), *_words(picture, "rus", _AS_ROWS)])
    return _as_text(_better_readings(row) for row in rows)


def _words(picture: bytes, language: str, mode: str) -> list[_Word]:
    table = subprocess.run(
        ["tesseract", "stdin", "stdout", "-l", language, "--psm", mode, "--dpi", "300", "tsv"],
        input=picture,
        capture_output=True,
        check=True,
        timeout=MOST_SECONDS,
        env=os.environ | {"OMP_THREAD_LIMIT": "1"},  # its threads only slow each other down
    ).stdout.decode()
    words = []
    for row in csv.DictReader(table.splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE):
        text = (row["text"] or "").strip()
        is_a_speck = float(row["conf"]) < LEAST_CONFIDENCE and not re.search(r"\w{4}|^[-–—]$", text)
        if text and not is_a_speck:
            left, top, width, height = (int(row[field]) for field in ("left", "top", "width", "height"))
            line = row["block_num"], row["par_num"], row["line_num"]
            words.append(_Word(text, float(row["conf"]), left, left + width, top + height / 2, height, line))
    return words


def _rows(words: Sequence[_Word]) -> list[list[_Word]]:
    rows: list[list[_Word]] = []
    reach = 0.7 * median(word.height for word in words) if words else 0
    for word in sorted(words, key=lambda word: word.middle):
        if rows and word.middle - median(each.middle for each in rows[-1]) <= reach:
            rows[-1].append(word)
        else:
            rows.append([word])
    return rows


def _better_readings(row: Sequence[_Word]) -> list[_Word]:
    """Of the words that the two passes saw in one place, the likeliest."""
    chosen: list[_Word] = []
    for word in sorted(row, key=_likelihood, reverse=True):
        if all(min(word.right, other.right) - max(word.left, other.left) < word.height / 4 for other in chosen):
            chosen.append(word)
    return sorted(chosen, key=lambda word: word.left)


def _likelihood(word: _Word) -> float:
    """Each pass reads the other's words as nonsense, at times with confidence: `cop` is also `сор`."""
    if has_cyrillic(word.text):
        return word.confidence - (0 if all(map(is_known, words_of(word.text))) else 30)
    has_odd_capitals = re.search(r"[a-z][A-Z]|[A-Z]{2}[a-z]|[A-Za-z]\d|\d[A-Za-z]", word.text)
    return word.confidence - (30 if has_odd_capitals or not has_latin(word.text) else 0)


def _as_text(lines: Iterable[Sequence[_Word]]) -> str:
    legible = [line for line in lines if median(word.confidence for word in line) >= LEAST_CONFIDENCE]
    text = "\n".join(" ".join(word.text for word in line) for line in legible)
    text = re.sub(r"(?<![^\s\"“])\|(?= [a-z]|['’])", "I", text)
    text = re.sub(r"(?<!\S)[.,:;'‘’`|·](?: |$)", "", text, flags=re.MULTILINE)
    return re.sub(r"(?<=[a-zа-я])-\n(?=[a-zа-я])", "", text)
