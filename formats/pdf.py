"""A PDF, as Markdown: large type is a heading, and running heads are left out."""

import logging
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from math import hypot
from typing import Any

from pypdf import PdfReader

from formats.documents import notes_or_words
from formats.markdown import MarkdownWriter
from formats.upload import Upload
from study.collection import LONGEST_PROSE, Fault, Reading, Refusal

MARGIN = 3  # lines at each end of a page, where a running head may stand
HEADING_SCALE = 1.12  # times the size of the body's type
LONGEST_HEADING = 120  # characters
_PAGE_NUMBER = re.compile(r"(?i)[-–— ]*(?:page |p\. |стр\. |страница )?\d{1,4}(?: ?(?:/|of|из) ?\d{1,4})?[-–— ]*")

logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # its warnings quote the file


@dataclass(frozen=True)
class _Line:
    text: str
    size: int  # of its type


def read(upload: Upload) -> Reading:
    pages, length = [], 0
    for page in PdfReader(BytesIO(upload.content)).pages:
        pages.append(_lines_of(page))
        length += sum(len(line.text) for line in pages[-1])
        if length > LONGEST_PROSE:
            raise Refusal(Fault.TOO_LONG)
    return notes_or_words(_written(_without_running_heads(pages)), upload)


def _lines_of(page: Any) -> list[_Line]:
    sizes: dict[str, int] = {}

    def note_size(text: str, page_matrix: list[float], text_matrix: list[float], _font: Any, size: float) -> None:
        for piece in text.split("\n"):
            sizes[piece.strip()] = round(size * hypot(*page_matrix[2:4]) * hypot(*text_matrix[2:4]))

    lines = (line.strip() for line in page.extract_text(visitor_text=note_size).split("\n"))
    # A line that was set in several pieces has no one size.
    return [_Line(line.encode(errors="replace").decode(), sizes.get(line, 0)) for line in lines if line]


def _without_running_heads(pages: Sequence[list[_Line]]) -> list[_Line]:
    def pattern(line: _Line) -> str:
        return re.sub(r"^\d+|\d+$", "", line.text).strip()

    repeats = Counter(text for page in pages for text in {pattern(line) for line in page[:MARGIN] + page[-MARGIN:]})
    often = max(2, len(pages) / 3)  # odd and even pages may have their own
    kept = []
    for page in pages:
        for at, line in enumerate(page):
            is_in_margin = at < MARGIN or at >= len(page) - MARGIN
            is_repeated = repeats[pattern(line)] >= often
            if not (is_in_margin and (is_repeated or _PAGE_NUMBER.fullmatch(line.text))):
                kept.append(line)
    return kept


def _written(lines: Sequence[_Line]) -> Reading:
    amounts: Counter[int] = Counter()
    for line in lines:
        amounts[line.size] += len(line.text) if line.size else 0
    body = max(amounts, key=amounts.__getitem__, default=0)
    larger = sorted((size for size in amounts if size > body * HEADING_SCALE), reverse=True)
    writer = MarkdownWriter()
    for size, texts in _passages(lines, larger):
        if size and len(" ".join(texts)) <= LONGEST_HEADING and not re.match("[a-zа-яё«]", texts[0]):
            writer.heading(" ".join(texts), larger.index(size) + 1)
        else:
            writer.paragraph(re.sub(r"(?<=[a-zа-яё])[-\xad]\n(?=[a-zа-яё])", "", "\n".join(texts)))
    return writer.reading()


def _passages(lines: Sequence[_Line], larger: Sequence[int]) -> list[tuple[int, list[str]]]:
    """Runs of lines in one heading's size, or in the body's, which is given as 0."""
    passages: list[tuple[int, list[str]]] = []
    for line in lines:
        size = line.size if line.size in larger and re.search(r"[^\W\d]{3}", line.text) else 0
        if not passages or passages[-1][0] != size:
            passages.append((size, []))
        passages[-1][1].append(line.text)
    return passages
