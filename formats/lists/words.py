"""A word list with no header, whose entries may run over several lines."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from formats.limits import few_enough
from formats.lists import russian_headings
from formats.lists.cells import (
    BULLET,
    ROW_NUMBER,
    cleaned,
    has_both_scripts,
    is_english,
    is_example_of,
    is_heading,
    is_index_letter,
    is_russian,
    is_sentence,
    is_term,
    unguarded,
)
from formats.lists.respelling import is_respelling
from formats.lists.word_lines import Pair, WordLine, read_line
from formats.rows import DASH, Row, Table, best_of, new_item
from study.collection import WORDS, Loss, Reading, Skip
from study.text import quoted

SAMPLE = 300  # rows that decide a layout
_PUNCTUATION = (",", ";")


def is_one(table: Table) -> bool:
    """There may be some cards among its words."""
    translated, untranslated = shares(table)
    return translated + untranslated > (0.3 if translated >= untranslated / 4 and translated else 0.5)


def shares(table: Table) -> tuple[float, float]:
    """Of its first lines, less headings: those that hold words with translations, and those that hold bare words."""
    rows = table.rows[:SAMPLE]
    reader = _WordReader(Table(rows, table.separator), "cards", date.min, joins_russian=True)
    reasons = Counter(reason for _line, reason in reader.reading.skipped)
    bare = sum(not pair.translation for _line, pair in reader.pairs)
    counted = len(rows) - reasons[Skip.HEADING] - reader.ornaments
    others = reasons.total() - reasons[Skip.HEADING] - reasons[Skip.PART] + len(reader.reading.collection.items)
    if table.separator not in ("", "\t"):  # notes have dashes and commas too
        unlike = [pair for _line, pair in reader.pairs if not pair.is_vocabulary]
        others, bare = others + len(unlike), bare - sum(not pair.translation for pair in unlike)
    return ((counted - others - bare) / counted, bare / counted) if counted else (0, 0)


def read(table: Table, deck: str, today: date) -> Reading:
    joined = _WordReader(table, deck, today, joins_russian=True)
    widths = {len(row.cells) for row in table.rows if len(row.cells) > 1}
    # Rows of uneven length have commas that nobody quoted. Otherwise a third column may be anything.
    readings = [joined.finished()]
    if joined.has_more_russian and not (table.separator in _PUNCTUATION and len(widths) > 1):
        readings.insert(0, _WordReader(table, deck, today, joins_russian=False).finished())
        if _has_a_column_of_sounds(table):
            readings.insert(0, _without_second_column(table, deck, today))
    if joined.doubtful_headings:
        readings.append(_WordReader(table, deck, today, joins_russian=True, favours_headings=True).finished())
    return best_of(readings)


def _has_a_column_of_sounds(table: Table) -> bool:
    rows = [row for row in table.rows[:SAMPLE] if len(row.cells) > 2 and is_term(row.cells[0])]
    return sum(is_respelling(row.cells[1], row.cells[0]) for row in rows) > len(rows) / 2


def _without_second_column(table: Table, deck: str, today: date) -> Reading:
    rows = [replace(row, cells=(row.cells[0], *row.cells[2:])) if len(row.cells) > 2 else row for row in table.rows]
    reading = _WordReader(replace(table, rows=rows), deck, today, joins_russian=True).finished()
    reading.lost[Loss.TRANSCRIPTION] += sum(len(row.cells) > 2 for row in table.rows)
    return reading


def line_of(row: Row, separator: str, joins_russian: bool = True) -> WordLine:
    if separator == DASH:
        return read_line([row.text.strip()], joins_russian)
    # `3` on the third line is a row number; `1914` is a question.
    is_counted = (
        len(row.cells) == 2 and ROW_NUMBER.fullmatch(row.cells[0]) and int(row.cells[0].strip(".)")) <= row.line
    )
    return read_line(row.cells[1:] if is_counted and is_term(row.cells[1]) else row.cells, joins_russian)


def _with_whole_term(row: Row) -> Row:
    """In `Korea, North, Северная Корея`, the first comma belongs to the term."""
    if len(row.cells) > 2 and is_term(row.cells[0]) and is_term(row.cells[1]) and is_russian(row.cells[2]):
        return Row(row.line, (", ".join(row.cells[:2]), *row.cells[2:]), row.text)
    return row


class _WordReader:
    def __init__(
        self, table: Table, deck: str, today: date, joins_russian: bool, favours_headings: bool = False
    ) -> None:
        self.table, self.deck, self.today = table, deck, today
        self.reading = Reading()
        self.pairs: list[tuple[int, Pair]] = []
        self.extras: list[tuple[int, list[str]]] = []
        self.ornaments = 0
        self.has_more_russian = False
        self._open: Pair | None = None  # the next line may say more about it
        self._translated_below: dict[int, int] = {}
        self._last_line = 0
        self._after_example = False
        has_two_columns = sum(len(row.cells) == 2 for row in table.rows) > len(table.rows) / 2
        rows = map(_with_whole_term, table.rows) if has_two_columns and table.separator == "," else table.rows
        lines = [line_of(row, table.separator, joins_russian) for row in rows]
        words = [line.pairs[0].word for line in lines if line.pairs]
        self._is_mostly_pairs = len(words) > len(lines) / 2
        self._is_in_lower_case = self._is_mostly_pairs and sum(word[0].isupper() for word in words) < len(words) / 5
        self._headings, self.doubtful_headings = russian_headings.find(table.rows, lines)
        if favours_headings:
            self._headings |= self.doubtful_headings
        starts = [at for at, line in enumerate(lines) if at and line.pairs]
        is_in_paragraphs = bool(starts) and all(table.rows[at].line > table.rows[at - 1].line + 1 for at in starts)
        self._translations_wrap = table.separator != DASH or is_in_paragraphs
        for at, (row, line) in enumerate(zip(table.rows, lines, strict=True)):
            following = (
                lines[at + 1].parts if at + 1 < len(lines) and table.rows[at + 1].line not in self._headings else []
            )
            stands_apart = at + 1 < len(lines) and table.rows[at + 1].line > row.line + 1
            self._take(row, line, following, is_a_title=at < 3 and not self.pairs and self._titles(line, stands_apart))
            self._last_line = row.line

    def finished(self) -> Reading:
        self._name_extras()
        if len(self._translated_below) <= len(self.pairs) / 2:  # or else the whole list is laid out so
            self.reading.translated_below = {
                line: below for line, below in self._translated_below.items() if below not in self.doubtful_headings
            }
        items = self.reading.collection.items
        for line, pair in few_enough(self.pairs):
            items.append(new_item(WORDS, pair.word, pair.translation, self.today, line, example=pair.example))
        items.sort(key=lambda item: item.line)
        return self.reading

    def _take(self, row: Row, line: WordLine, following: Sequence[str], is_a_title: bool) -> None:
        if not any(character.isalnum() for character in row.text):
            self.ornaments += 1
            self._open = None
        elif is_heading(row.text) or row.line in self._headings:
            self._skip(row, Skip.HEADING)
        elif self._goes_on(row, line):
            self.reading.lost[Loss.TRANSCRIPTION] += line.transcriptions
            if line.asides:
                self.reading.skip(row.line, Skip.PART, ", ".join(line.asides))
        elif line.pairs:
            self._add(row, line, line.pairs)
        elif len(line.parts) == 1 and not has_both_scripts(line.parts[0]):
            self._take_lone(row, line, is_a_title, is_translated_below=len(following) == 1 and is_russian(following[0]))
        elif len(line.parts) == 2 and is_term(line.parts[0]) and is_example_of(*line.parts) and "\n" not in row.cell(1):
            self._add(row, line, [Pair(line.parts[0], example=line.parts[1])])
        else:
            self._take_card(row)

    def _goes_on(self, row: Row, line: WordLine) -> bool:
        """Takes a line that belongs to the word above it."""
        pair, parts = self._open, line.parts
        if pair is None or len(parts) > 2:
            return False
        if not parts:
            return line.transcriptions > 0
        is_adjacent, is_lone_russian = row.line == self._last_line + 1, len(parts) == 1 and is_russian(parts[0])
        if is_lone_russian and parts[0].endswith(":"):
            return False
        if is_lone_russian and not pair.translation:
            pair.translation = parts[0]
            self._translated_below[self.pairs[-1][0]] = row.line
        elif is_lone_russian and self._after_example and is_adjacent:
            self.reading.lost[Loss.EXAMPLE_TRANSLATION] += 1
        elif is_lone_russian and is_adjacent and self._translations_wrap and not parts[0][0].isupper():
            pair.translation += f"; {parts[0]}"
        elif is_example_of(pair.word, parts[0]) and self._is_no_entry(row, parts):
            if pair.example:
                self.reading.skip(row.line, Skip.PART, row.text)
            else:
                pair.example = parts[0]
                if parts[1:] and is_russian(parts[1]):
                    self.reading.lost[Loss.EXAMPLE_TRANSLATION] += 1
                elif parts[1:]:
                    self.reading.skip(row.line, Skip.PART, parts[1])
            self._after_example = len(parts) == 1
            return True
        else:
            return False
        self._after_example = False
        return True

    def _is_no_entry(self, row: Row, parts: Sequence[str]) -> bool:
        """A phrase with a translation is an entry of its own, and so is any full row of a table."""
        if len(parts) == 1:
            return True
        is_a_phrase = is_russian(parts[1]) and not is_sentence(parts[0])
        return not is_a_phrase and (self.table.separator == DASH or not row.cells[0])

    def _take_lone(self, row: Row, line: WordLine, is_a_title: bool, is_translated_below: bool) -> None:
        text = line.parts[0]
        is_a_word = is_term(text) and not (
            is_sentence(text) and text.count(" ") > 1 and text.endswith(".") and text[0].isupper()
        )
        stands_out = text[0].isupper() and text.count(" ") < 5 and (self._is_in_lower_case or is_russian(text))
        is_a_letter = is_index_letter(text)
        is_a_reference = self._is_mostly_pairs and 1 < text.count(" ") < 9 and any(map(str.isdigit, text))
        if is_a_word and (is_translated_below or row.ends_in_a_dash) and (not is_a_letter or text == "I"):
            self._add(row, line, [Pair(text)])
        elif (
            is_a_title
            or is_a_letter
            or is_a_reference
            or text.endswith(":")
            or (stands_out and self._is_mostly_pairs and text[-1].isalnum())
        ):
            self._skip(row, Skip.HEADING)
        elif is_a_word:
            self._add(row, line, [Pair(text)])
        else:
            self._skip(row, Skip.UNREAD if is_english(text) else Skip.NOT_A_WORD)

    def _titles(self, line: WordLine, stands_apart: bool) -> bool:
        text = line.parts[0] if len(line.parts) == 1 else ""
        is_like_one = text[:1].isupper() and not is_sentence(text)
        return is_like_one and (self._is_mostly_pairs or is_russian(text) or (" " in text and stands_apart))

    def _take_card(self, row: Row) -> None:
        cells = [unguarded(cell) for cell in row.cells if cell]
        if len(cells) > 2 and ROW_NUMBER.fullmatch(cells[0]):
            del cells[0]
        if self.table.separator == DASH:
            cells = [cleaned(BULLET.sub("", cell)) for cell in cells]
        is_garbled = self.table.separator == DASH and cells and has_both_scripts(cells[0]) and "?" not in cells[0]
        if len(cells) < 2 or is_garbled or (len(cells) > 2 and self.table.separator not in _PUNCTUATION):
            self._skip(row, Skip.UNREAD if re.search("[A-Za-z]", row.text) else Skip.NOT_A_WORD)
        else:
            self.reading.collection.items.append(
                new_item(self.deck, cells[0], ", ".join(cells[1:]), self.today, row.line)
            )
            self._open = None

    def _add(self, row: Row, line: WordLine, pairs: list[Pair]) -> None:
        self.pairs += [(row.line, pair) for pair in pairs]
        self._open, self._after_example = pairs[-1], bool(pairs[-1].example) and not line.example_translations
        self.has_more_russian |= line.has_more_russian
        self.reading.lost[Loss.TRANSCRIPTION] += line.transcriptions
        self.reading.lost[Loss.EXAMPLE_TRANSLATION] += line.example_translations
        if line.asides or line.extras:
            self.extras.append((row.line, line.asides + line.extras))

    def _skip(self, row: Row, reason: Skip) -> None:
        self.reading.skip(row.line, reason, row.text)
        self._open = None

    def _name_extras(self) -> None:
        """What most rows have is a column, and is named once."""
        counts = Counter(len(extras) for _line, extras in self.extras)
        least = max(3, 0.8 * len(self.pairs))
        usual = next((size for size, count in counts.items() if count >= least and self.table.separator != DASH), 0)
        for line, extras in self.extras:
            if len(extras) != usual:
                self.reading.skip(line, Skip.PART, ", ".join(extras))
            elif not self.reading.unkept_columns:
                self.reading.unkept_columns = [f"{quoted(extra)}…" for extra in extras]
