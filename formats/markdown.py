"""Writing a document as Markdown, which is how notes are kept."""

import hashlib
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from study.collection import LONGEST_PROSE, Collection, Fault, Reading, Refusal
from study.text import has_cyrillic, has_latin

MOST_PICTURES = 100
LARGEST_PICTURE = 5 * 2**20  # bytes
_INDENT = "    "
_BETWEEN_MEANINGS = re.compile(r"(?i)(?<=[а-яё)]) *+[\n\v]\s*+(?=[а-яё\d])")
_SUFFIXES = {"image/png": "png", "image/jpeg": "jpg"}


@dataclass(frozen=True)
class InlineRun:
    text: str
    is_bold: bool = False


@dataclass
class MarkdownWriter:
    """Raises `Refusal` as soon as the text is too long."""

    _parts: list[str] = field(default_factory=list)
    _pictures: dict[str, bytes] = field(default_factory=dict)
    _length: int = 0
    _depths: list[int] = field(default_factory=list)  # of the open lists, as the document counts them

    def heading(self, text: str, level: int) -> None:
        if text.strip():
            self.paragraph(f"{'#' * min(level, 6)} {' '.join(text.split())}")

    def paragraph(self, text: str) -> None:
        if text.strip():
            self._depths.clear()
            self._add("\n\n", text.strip())

    def item(self, text: str, depth: int, marker: str = "-") -> None:
        if text.strip():
            gap = "\n" if self._depths else "\n\n"
            self._depths = [*(outer for outer in self._depths if outer < depth), depth]
            self._add(gap, f"{_INDENT * (len(self._depths) - 1)}{marker} {' '.join(text.split())}")

    def table(self, rows: Sequence[Sequence[str]]) -> None:
        """One with a single row or column only lays out text."""
        width = max(map(len, rows), default=0)
        if width < 2 or len(rows) < 2:
            for cell in (cell for row in rows for cell in row):
                self.paragraph(cell)
            return
        cells = [[cell.replace("|", r"\|") for cell in _on_one_line(row)] for row in rows]
        cells[0] += [""] * (width - len(cells[0]))
        cells.insert(1, ["---"] * width)
        self.paragraph("\n".join(f"| {' | '.join(row)} |" for row in cells))

    def picture(self, content: bytes, content_type: str) -> None:
        if self._parts and (link := self.link_to(content, content_type)):
            self._add("\n\n", f"{_INDENT * len(self._depths)}{link}")

    def link_to(self, content: bytes, content_type: str) -> str:
        """Empty for a picture that is not kept. One that comes again is a logo or an ornament."""
        if content_type not in _SUFFIXES or len(content) > LARGEST_PICTURE or len(self._pictures) >= MOST_PICTURES:
            return ""
        name = f"{hashlib.sha256(content).hexdigest()[:16]}.{_SUFFIXES[content_type]}"
        if name in self._pictures:
            return ""
        self._pictures[name] = content
        return f"![]({name})"

    def reading(self) -> Reading:
        if not self._parts:
            raise Refusal(Fault.NO_TEXT)
        return Reading(Collection(media=self._pictures), text="".join(self._parts[1:]))

    def _add(self, gap: str, text: str) -> None:
        self._length += len(gap) + len(text)
        if self._length > LONGEST_PROSE:
            raise Refusal(Fault.TOO_LONG)
        self._parts += [gap, text]


def _on_one_line(row: Sequence[str]) -> list[str]:
    """Beside an English word, each Russian line of a cell is a meaning."""
    if any(has_latin(cell) and not has_cyrillic(cell) for cell in row):
        row = [_BETWEEN_MEANINGS.sub("; ", cell) for cell in row]
    return [" ".join(cell.split()) for cell in row]


def with_bold(runs: Iterable[InlineRun]) -> str:
    parts = []
    for is_bold, alike in groupby(runs, lambda run: run.is_bold):
        text = "".join(run.text for run in alike).replace("\t", " ").replace("\v", "\n")
        parts.append(re.sub(r"\w(?:.*\w)?", r"**\g<0>**", text) if is_bold else text)
    return "".join(parts)
