"""The tables of a Markdown file, and the lines around them."""

import re
from itertools import groupby

from formats.limits import few_enough, filled_lines
from formats.rows import DASH, Row, Table
from language.notes.markdown import without_markup, without_wiki_links

_RULE = re.compile(r"\|?(?:\s*:?-+:?\s*\|)+(?:\s*:?-+:?)?\s*")
_HEADING = re.compile(r"#{1,6} +[^|\s]")  # `# | Word` is a header


def tables_in(text: str) -> tuple[list[Table], Table]:
    """With all the other lines. No tables if no rule marks one."""
    if not re.search(r"-:? ?\||\| ?:?-", text):
        return [], Table([], DASH)
    tables, others = [], []
    lines = few_enough(filled_lines(text))
    for (has_pipe, _block), block in groupby(enumerate(lines), lambda at: (_is_a_row(at[1][1]), at[1][0] - at[0])):
        numbered = [line for _at, line in block]
        rules = [at for at, (_number, line) in enumerate(numbered) if _RULE.fullmatch(line)]
        rows = [Row.of(number, _cells(line), line) for number, line in numbered if not _RULE.fullmatch(line)]
        if has_pipe and rules:
            has_header = rules[0] == 1 and bool(rows[0].cells)
            tables.append(([row for row in rows if row.cells], has_header))
        elif has_pipe and tables:  # after an empty line
            tables[-1][0].extend(row for row in rows if row.cells)
        else:
            others += [Row.of(number, [line], line) for number, line in numbered]
    return [Table(rows, "", has_header) for rows, has_header in tables if rows], Table(others, DASH)


def _is_a_row(line: str) -> bool:
    return "|" in line and not _HEADING.match(line)


def _cells(line: str) -> list[str]:
    cells = re.split(r"(?<!\\)\|", without_wiki_links(line).removeprefix("|"))
    return [without_markup(cell.replace("\\|", "|")) for cell in cells]
