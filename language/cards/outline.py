"""Notes as a series of statements, each under its heading."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import pysbd
import razdel

_BULLET = re.compile(r"\s*(?:[-–—*•·▪]|\d{1,2}[.)]|[a-zа-я]\))\s+(?:\[[ x]\]\s+)?")
_BOLD = re.compile(r"\*\*(.+?)\*\*|__([^_]+?)__")
_MARKED_HEADING = re.compile(r"#{1,6}\s*(.+?)[\s#]*|\*\*([^*]+?):?\*\*:?|(?i:topic|тема):\s*(.+)")
_LIST_LABEL = re.compile(
    r"(?i)(?:key |main |основные |ключевые )?(?:dates|terms|facts|definitions|даты|термины|понятия)"
)
TERM_SEPARATOR = re.compile(r"\s[—–-]\s|\s=\s|(?<=\D):\s|(?<=\d{3}):\s")
NOT_A_TERM = re.compile(
    r"(?i)note|nb|important|example|tip|source|date|todo|hint|warning|summary|definition|"
    r"важно|пример|примечание|источник|дата|вывод|итог|определение"
)
LONGEST_STATEMENT = 600


@dataclass(frozen=True)
class Statement:
    topic: str
    text: str
    items: tuple[str, ...] = ()  # the list that it introduces
    stressed: tuple[str, ...] = ()  # what was in bold

    @property
    def is_russian(self) -> bool:
        return is_russian(self.text)


def is_russian(text: str) -> bool:
    return 2 * len(re.findall("[а-яё]", text, re.IGNORECASE)) > len(re.findall("[a-z]", text, re.IGNORECASE))


def read_outline(notes: str) -> tuple[str, list[Statement]]:
    """The first heading, and the statements."""
    lines = _unwrapped(re.sub(r"(?s)```.*?```", "", notes))
    title = topic = ""
    statements: list[Statement] = []
    at = 0
    while at < len(lines):
        line, at = lines[at], at + 1
        items = _short_items(lines[at:])
        if heading := _heading(line, following=lines[at : at + 1], introduces_list=bool(items)):
            topic, title = topic if topic and _LIST_LABEL.fullmatch(heading) else heading, title or heading
            if items:
                statements.append(Statement(topic, heading, items))
        elif line.endswith(":") and items:
            *before, introduction = sentences_of(_plain(line).rstrip(":")) or [topic]
            statements += [*(Statement(topic, text) for text in before), Statement(topic, introduction, items)]
        else:
            stressed = tuple(first or second for first, second in _BOLD.findall(line))
            statements += [Statement(topic, text, (), stressed) for text in sentences_of(_plain(line))]
            continue
        at += len(items)
    return title, statements


def _unwrapped(notes: str) -> list[str]:
    """Lines, with those that a page's margin has broken joined again."""
    lines: list[str] = []
    previous = ""
    for line in map(str.strip, notes.splitlines()):
        is_broken = len(previous) > 50 and previous[-1] not in ".!?:;" and not previous.startswith("#")
        if re.fullmatch(r"[-=_*]{3,}", line):
            lines[-1:] = [f"# {previous}"] if 0 < len(previous) < 60 and previous[-1] != "." else lines[-1:]
        elif is_broken and line[:1].islower() and not TERM_SEPARATOR.search(line[:40]) and not _BULLET.match(line):
            lines[-1] += f" {line}"
        elif line:
            lines.append(line)
        previous = line
    return lines


def _heading(line: str, following: list[str], introduces_list: bool) -> str:
    if marked := _MARKED_HEADING.fullmatch(line):
        return _plain(next(filter(None, marked.groups()))).rstrip(":")
    if not following or len(line) > 60 or (line.endswith(":") and introduces_list):
        return ""
    if chapter := re.fullmatch(r"(?i)(?:chapter|unit|lecture|part|глава|лекция|раздел|тема) \d+\W+(.*\w)", line):
        return chapter[1]
    text = re.sub(r"^\d+(?:\.\d+)*\.?\s+", "", line).rstrip(":")
    is_bare = not _BULLET.match(text) and not TERM_SEPARATOR.search(text) and text[-1:] not in ".!?,;"
    states_something = re.search(r"\b(?:is|are|was|were|has|have|это)\b|\d(?<!^\d).*\w \w", text)
    is_heading = is_bare and not states_something and len(text.split()) <= (4 if text[1:].islower() else 6)
    return text if is_heading and not text[0].islower() else ""


def _short_items(lines: list[str]) -> tuple[str, ...]:
    """The bullets that come next, if they are names rather than statements of their own."""
    count = next((at for at, line in enumerate(lines) if not _BULLET.match(line)), len(lines))
    items = tuple(_plain(line).rstrip(".,;") for line in lines[:count])
    are_names = all(len(item.split()) <= 5 and not re.search(r"\s[—–=-]\s|:|\b(is|are)\b", item) for item in items)
    return items if are_names and 2 <= len(items) <= 10 else ()


def _plain(line: str) -> str:
    line = _BULLET.sub("", line, count=1) if _BULLET.match(line) else line
    line = _BOLD.sub(lambda bold: bold[1] or bold[2], line.lstrip("> "))
    return " ".join(re.sub(r"\[([^\]]+)\]\([^)]+\)", r"\1", line).replace("`", "").split())


def sentences_of(text: str) -> list[str]:
    return [sentence for sentence in map(str.strip, _split(text)) if 0 < len(sentence) <= LONGEST_STATEMENT]


def _split(text: str) -> Iterator[str]:
    if not re.search(r"[.!?]\s", text):
        yield text
    elif is_russian(text):  # each splitter trips on the other language's abbreviations
        yield from (sentence.text for sentence in razdel.sentenize(text))
    else:
        yield from pysbd.Segmenter(language="en", clean=False).segment(text)
