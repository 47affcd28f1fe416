"""A Russian line under a bare word: its translation, or the heading of the words that follow."""

from collections.abc import Sequence

from formats.lists.cells import is_english, is_russian
from formats.lists.word_lines import WordLine
from formats.rows import DASHES, Row


def find(rows: Sequence[Row], lines: Sequence[WordLine]) -> tuple[set[int], set[int]]:
    """By their lines: the sure headings, and those that may as well be translations."""
    lone = [line.parts[0] if len(line.parts) == 1 else "" for line in lines]
    places = [at for at in range(1, len(lone)) if is_russian(lone[at]) and is_english(lone[at - 1])]
    translations = [line.pairs[0].translation for line in lines if line.pairs]
    entries_take_two_lines = len(places) > (len(translations) + sum(map(is_english, lone))) / 2
    if entries_take_two_lines:
        translations += [lone[at] for at in places]
    has_capitals = sum(text[:1].isupper() for text in translations) > len(translations) / 2
    has_small_headings = bool(places) and is_russian(lone[0]) and lone[0][0].islower()
    sure, doubtful = set(), set()
    for at in places:
        row, text, above = rows[at], lone[at], rows[at - 1]
        is_awaited = above.text.rstrip().endswith(DASHES) or not row.cells[0]
        is_capital = text[0].isupper()
        is_like_a_heading = is_capital or has_small_headings or row.line > above.line + 1
        if text.endswith(":"):
            sure.add(row.line)
        elif is_awaited or text.count(" ") > 4 or text[-1] in ".!?":
            continue
        elif is_capital and not has_capitals and not lone[at - 1][0].isupper():
            sure.add(row.line)
        elif is_like_a_heading and not entries_take_two_lines and at + 1 < len(rows):
            doubtful.add(row.line)
    return sure, doubtful
