"""Text as a table: finding its separator, and telling it from prose."""

import csv
import re
from collections import Counter
from contextlib import suppress
from datetime import date
from io import StringIO

from formats.anki import text_export
from formats.rows import Row, header_roles, is_term, read_rows
from study.collection import MOST_CARDS, Fault, Reading, Refusal
from study.text import has_cyrillic, has_latin

_DELIMITERS = "\t|;,"
_DASH = re.compile(r"\s+[-–—]\s+|\s*=\s*|(?<=[A-Za-z])(?:\s*[-–—:]\s*|\s+)(?=[а-яёА-ЯЁ])")
_NEXT_PAIR = re.compile(r"(?<=[а-яёА-ЯЁ])\s*[;,]\s*(?=[A-Za-z])")
_RULE = re.compile(r"\|?(?:\s*:?-{2,}:?\s*\|)+(?:\s*:?-+:?)?\s*")
SAMPLE = 50_000  # characters that decide the separator

csv.field_size_limit(2**24)


def read(text: str, deck: str, today: date) -> Reading | None:
    """None for what is not a table."""
    if text_export.is_one(text):
        return text_export.read(text, deck, today)
    rows = _markdown_rows(text) or _delimited_rows(text)
    if len(rows) > MOST_CARDS + 10:
        raise Refusal(Fault.TOO_MANY)
    return read_rows(rows, deck, today) if rows else None


def _markdown_rows(text: str) -> list[Row]:
    lines = {number: line.strip() for number, line in enumerate(text.split("\n"), 1) if line.strip()}
    table = {number: line for number, line in lines.items() if "|" in line}
    if not any(map(_RULE.fullmatch, table.values())) or len(table) < 0.6 * len(lines):
        return []
    rows = [
        Row.of(
            number,
            [
                re.sub(r"\*\*|`", "", cell).replace("\\|", "|")
                for cell in re.split(r"(?<!\\)\|", line.removeprefix("|"))
            ],
        )
        for number, line in table.items()
        if not _RULE.fullmatch(line)
    ]
    # Each of several tables has its own header, so the rows must speak for themselves.
    tables = sum(bool(_RULE.fullmatch(line)) for line in table.values())
    return [row for row in rows if row.cells and not (tables > 1 and header_roles(row))]


def _delimited_rows(text: str) -> list[Row]:
    if hint := re.match(r"sep=(.)\n", text):  # Excel's own line
        return _split("\n" + text[hint.end() :], hint[1])
    text = _one_pair_a_line(text)
    sample = text if len(text) < SAMPLE else text[:SAMPLE].rpartition("\n")[0]
    fitness = {separator: _fitness(_split(sample, separator), separator) for separator in (*_DELIMITERS, "dash")}
    best = max(fitness, key=lambda separator: fitness[separator])
    if fitness[best] > 0:
        return _split(text, best)
    rows = _split(text, "\t")
    if len(rows) <= 2:  # words in a line, between commas
        rows = [Row.of(row.line, [cell]) for row in rows for cell in re.split("[,;]", row.cells[0]) if cell.strip()]
    terms = [row.filled[0] for row in rows if len(row.filled) == 1]
    are_words = sum(is_term(term) and len(term.split()) < 5 and term[-1] != "." for term in terms) >= 0.6 * len(rows)
    return rows if are_words else []


def _split(text: str, separator: str) -> list[Row]:
    if separator == "dash":
        rows = [Row.of(n, _split_at_dashes(line)) for n, line in enumerate(text.split("\n"), 1)]
    else:
        rows = _forgiving_csv_rows(text, separator)
    return [row for row in rows if row.cells]


def _split_at_dashes(line: str) -> list[str]:
    line = re.sub(r"^\s*[-–—]\s+(?:\[[ x]\]\s+)?", "", line).replace("**", "")
    sides = re.split(r"(?<=\?)\s+[-–—=]\s+", line, maxsplit=1)  # any other dash belongs to a side
    return sides if len(sides) == 2 else _DASH.split(line)


def _one_pair_a_line(text: str) -> str:
    """For pairs that run on in one line, or that take two lines each."""
    lines = [line.strip() for line in text.split("\n", 200) if line.strip()]
    if len(lines) == 1 and len(_NEXT_PAIR.findall(text)) > 1:
        return _NEXT_PAIR.sub("\n", text.strip(" ;\n"))
    couples = list(zip(lines[::2], lines[1:-1:2], strict=False))
    if couples and all(is_term(first) and has_cyrillic(second) and not has_latin(second) for first, second in couples):
        return re.sub(r"(?m)^([^\nа-яёА-ЯЁ]+)\n+(?=[а-яёА-ЯЁ])", r"\1\t", text)
    return text


def _forgiving_csv_rows(text: str, delimiter: str) -> list[Row]:
    for attempt in (text, re.sub(r'" +(?=[,;\t|]|$)', '"', text, flags=re.MULTILINE)):  # spaces after a closing quote
        with suppress(csv.Error):
            return _csv_rows(attempt, delimiter, csv.QUOTE_MINIMAL)
    return _csv_rows(text, delimiter, csv.QUOTE_NONE)  # a stray quotation mark must not swallow the lines after it


def _csv_rows(text: str, delimiter: str, quoting: int) -> list[Row]:
    reader = csv.reader(StringIO(text), delimiter=delimiter, quoting=quoting, skipinitialspace=True, strict=True)  # type: ignore[arg-type]
    rows, line = [], 1
    for cells in reader:
        rows.append(Row.of(line, cells))
        line = reader.line_num + 1
    return rows


def _fitness(rows: list[Row], separator: str) -> float:
    """Zero unless the separator makes a table of the text."""
    split = [row for row in rows if len(row.cells) > 1]
    if not split:
        return 0
    pairs = sum(row.pair is not None for row in split) / len(rows)
    lone_words = sum(len(row.filled) == 1 and is_term(row.filled[0]) for row in rows) / len(rows)
    if any(map(header_roles, split[:1])):
        return 3
    if pairs >= 0.5 or (pairs and pairs + lone_words >= 0.7):
        return 2 + pairs / 2
    body = rows[min(rows.index(split[0]), 3) :]
    share = len(split) / len(body)
    if separator in "\t|" or sum(row.cells[0].endswith("?") for row in split) > len(body) / 2:
        return share + 0.1 if share >= 0.6 else 0
    # Prose has commas and dashes too, but not the same number on every line, nor without a space after.
    regular = Counter(len(row.cells) for row in split).most_common(1)[0][1] / len(body)
    is_prose = sum(row.cells[-1].endswith(".") and not row.cells[0].endswith("?") for row in split) > len(split) / 2
    has_headings = any(row.cells[0].startswith("#") for row in rows[1:])
    return (
        regular if regular >= 0.8 and len(body) > 1 and not (is_prose and separator != ";") and not has_headings else 0
    )
