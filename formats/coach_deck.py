"""The coach's pipe-separated deck, which a learner can paste back."""

import re
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from itertools import islice

from formats.limits import filled_lines
from study.card import Card, Draft
from study.memory import NEVER, Memory
from study.schedulers import LONGEST_INTERVAL
from study.text import plain

HEADER = "id | topic | question | answer | interval_days | due | tags"
LINE_BREAK = " ⏎ "
NOT_STARTED, KNOWN = "not started", "known"  # in place of a due date
_DUE_AT = 4  # after the id
_TITLE = re.compile(r"\W*(?:deck|колода)\W*?:\**\s*(.*)", re.IGNORECASE)
_NOT_A_CARD = re.compile(r"(?i)\W*updated\W*:.*|```\w*|[\s|:+-]*|\W*id\s*\|\s*topic\s*\|.*")
_INTERVAL = re.compile(r"(?i)(\d{1,5})(?:[.,]0+)? ?(?:d|days?|д\w*\.?)?")


@dataclass(frozen=True)
class PastedDeck:
    title: str
    drafts: list[Draft]
    unreadable: list[tuple[int, str]]  # with their line numbers
    mended: int


def write_deck(title: str, cards: Iterable[Card], today: date) -> str:
    lines = [f"DECK: {title}", f"UPDATED: {today}", HEADER]
    for position, card in enumerate(cards, 1):
        tags = ", ".join(tags_of(card))
        cells = (
            card.number or position,
            card.unit,
            card.front,
            card.back,
            card.memory.interval,
            written_due(card.memory),
            tags,
        )
        lines.append(" | ".join(as_cell(str(cell)) for cell in cells).rstrip())
    return "\n".join(lines) + "\n"


def tags_of(card: Card) -> tuple[str, ...]:
    """In a file, being suspended is one more tag."""
    return (*card.tags, "suspended") if card.suspended else card.tags


def written_due(memory: Memory) -> str:
    if memory.due != NEVER:
        return str(memory.due)
    return NOT_STARTED if memory.is_new else KNOWN


def as_cell(text: str) -> str:
    return LINE_BREAK.join(text.replace("|", "/").splitlines())


def is_deck(text: str) -> bool:
    opening = list(islice((line for _, line in filled_lines(text) if not line.startswith("```")), 2))
    return len(opening) > 1 and _TITLE.fullmatch(opening[0]) is not None


def count_rows(text: str) -> int:
    """Without reading them."""
    return sum(not _NOT_A_CARD.fullmatch(line) and not _title_in(line) for _, line in filled_lines(text))


def _title_in(line: str) -> re.Match[str] | None:
    return None if "|" in line else _TITLE.fullmatch(line)


def read_decks(text: str) -> list[PastedDeck]:
    sections: dict[str, tuple[str, list[tuple[int, str]]]] = {}  # a title that stands twice is one deck
    lines: list[tuple[int, str]] = []
    for number, line in filled_lines(text):
        if title := _title_in(line):
            _, lines = sections.setdefault(plain(title[1]), (title[1].strip(" *"), []))
        elif not _NOT_A_CARD.fullmatch(line):
            lines.append((number, line))
    return [_read_section(title, deque(lines)) for title, lines in sections.values()]


def _read_section(title: str, lines: deque[tuple[int, str]]) -> PastedDeck:
    drafts, unreadable, mended = [], [], 0
    while lines:
        number, line = lines.popleft()
        read = _read_row(line)
        # A row that an editor has wrapped goes on in the next line.
        is_cut = lines and (read is None or read[0].due is None) and line[0].isdigit()
        goes_on = is_cut and not re.match(r"\W*\d+\s*\|", lines[0][1])
        joined = _read_row(f"{line} {lines[0][1]}") if goes_on else None
        if joined and joined[1]:
            read = joined[0], False
            lines.popleft()
        if read is None:
            unreadable.append((number, line))
        else:
            drafts.append(read[0])
            mended += not read[1]
    return PastedDeck(title, drafts, unreadable, mended)


def _read_row(line: str) -> tuple[Draft, bool] | None:
    """The card, and whether the row was as it should be."""
    cells = [cell.strip() for cell in re.split(r"\|" if "|" in line else "\t", line.removeprefix("|"))]
    number = int(cells.pop(0).rstrip(".")) if re.fullmatch(r"\d{1,6}\.?", cells[0]) else 0
    # An answer or a tag may be a date too, so its proper place is tried first.
    elsewhere = (at for at in range(len(cells) - 1, 1, -1) if read_date(cells[at]))
    due_at = _DUE_AT if len(cells) > _DUE_AT and read_due(cells[_DUE_AT]) else next(elsewhere, None)
    if due_at is None:
        while cells and not cells[-1]:
            cells.pop()
        texts, due, tags = cells, None, []
    else:
        texts, due, tags = cells[:due_at], read_due(cells[due_at]), cells[due_at + 1 :]
    interval = None
    has_interval = len(texts) > 3 or (due and len(texts) == 3 and not number)
    if has_interval and (days := _INTERVAL.fullmatch(texts[-1])):
        interval, texts = min(int(days[1]), LONGEST_INTERVAL), texts[:-1]
    elif has_interval and not texts[-1]:
        texts = texts[:-1]
    is_whole = bool(number) and len(texts) == 3 and interval is not None and due is not None
    # With no schedule after them, extra cells may as well be a garbled schedule as pipes in the answer.
    if len(texts) < (2 if due else 3) or (len(texts) > 3 and (due is None or interval is None)):
        return None
    unit, question, *answer = texts if len(texts) > 2 else ["", *texts]
    if not question or not any(answer):
        return None
    question, back = (text.replace(LINE_BREAK, "\n") for text in (question, " / ".join(answer)))
    all_tags = tuple(re.findall(r"[^\s,;]+", " ".join(tags)))
    return Draft(question, back, unit, all_tags, number=number, interval=interval, due=due), is_whole


def read_due(cell: str) -> date | None:
    return NEVER if cell.lower() in (NOT_STARTED, KNOWN) else read_date(cell)


def read_date(cell: str) -> date | None:
    if match := re.fullmatch(r"(\d{4})[-/.–](\d\d?)[-/.–](\d\d?)", cell):
        year, month, day = map(int, match.groups())
    elif match := re.fullmatch(r"(\d\d?)\.(\d\d?)\.(\d{4})", cell):
        day, month, year = map(int, match.groups())
    else:
        return None
    try:
        return date(year, month, day) if year >= 1970 else None
    except ValueError:
        return None
