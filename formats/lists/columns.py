"""A table whose header says what its columns hold."""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import date

from formats.coach_deck import read_due
from formats.lists.cards import rejoined
from formats.lists.cells import (
    BULLET,
    FIGURE,
    cleaned,
    is_english,
    is_heading,
    is_index_letter,
    is_russian,
    is_term,
    unguarded,
    unnumbered,
    without_transcriptions,
)
from formats.lists.headers import ColumnRole, options_of
from formats.lists.headwords import unwrapped, without_forms, without_marker, without_qualifier, without_russian_aside
from formats.lists.word_lines import Pair, WordLine, read_line, trim_translation
from formats.rows import Row, Table, new_item
from language.word_requests import without_example_label
from study.collection import WORDS, Item, Loss, Reading, Skip
from study.memory import Memory
from study.schedulers import LONGEST_INTERVAL

_DETAILS = (ColumnRole.EXAMPLE, ColumnRole.DECK, ColumnRole.UNIT, ColumnRole.TAGS, ColumnRole.NUMBER)


def sides_of(columns: Mapping[ColumnRole, int]) -> tuple[ColumnRole, ColumnRole | None] | None:
    """The columns that make the front and the back. Words need no back."""
    front = next((role for role in (ColumnRole.QUESTION, ColumnRole.WORD, ColumnRole.FRONT) if role in columns), None)
    backs = (
        (ColumnRole.ANSWER, ColumnRole.BACK, ColumnRole.TRANSLATION)
        if front is ColumnRole.QUESTION
        else (ColumnRole.TRANSLATION, ColumnRole.BACK)
    )
    back = next((role for role in (*backs, ColumnRole.ANSWER) if role in columns), None)
    return (front, back) if front and (back or front is ColumnRole.WORD) else None


def read(table: Table, header: Row, columns: Mapping[ColumnRole, int], deck: str, today: date) -> Reading:
    sides = sides_of(columns)
    assert sides is not None
    front, back = sides
    schedule = (ColumnRole.INTERVAL, ColumnRole.DUE) if {ColumnRole.INTERVAL, ColumnRole.DUE} <= columns.keys() else ()
    kept = {role: columns[role] for role in (front, back, *_DETAILS, *schedule) if role and role in columns}
    last = len(header.cells) - 1
    takes_overflow = table.separator in (",", ";") and back is not None and columns[back] == last
    options = _options_named_by_answers(table, header, columns[back]) if back else {}
    reading = Reading()
    filled: set[int] = set()
    for row in table.rows:
        if row.cells == header.cells and front is ColumnRole.WORD:
            continue
        cells = {role: unguarded(row.cell(at)) for role, at in kept.items()}
        if back and (option := options.get(cells[back].lower())) is not None:
            cells[back] = row.cell(option)
        if front is ColumnRole.WORD:  # a dash says that there is nothing to write
            cells = {role: "" if cell in ("-", "–", "—") else cell for role, cell in cells.items()}
        overflow = row.cells[last + 1 :]
        if back and overflow and takes_overflow:
            cells[back], overflow = rejoined(row.cells[last:]), ()
        outcome = _item(row, cells, front, back, deck, today, reading)
        if isinstance(outcome, Skip):
            reading.skip(row.line, outcome, row.text)
            continue
        item = _with_details(outcome, cells)
        reading.collection.items.append(item)
        if not item.scheduled:
            overflow = (*overflow, *(cells[role] for role in schedule if cells[role]))
        filled.update(at for at, cell in enumerate(row.cells[: last + 1]) if cell)
        if overflow:
            reading.skip(row.line, Skip.PART, rejoined(overflow))
    reading.unkept_columns = [header.cells[at] or str(at + 1) for at in sorted(filled - set(kept.values()))]
    return reading


def _options_named_by_answers(table: Table, header: Row, answer: int) -> dict[str, int]:
    """A number may be the answer itself, so nearly all answers have to be names."""
    options = {name: at for name, at in options_of(header).items() if at != answer}
    named = sum(row.cell(answer).lower() in options for row in table.rows) if options else 0
    return options if named >= 0.9 * len(table.rows) else {}


def _item(
    row: Row,
    cells: Mapping[ColumnRole, str],
    front: ColumnRole,
    back: ColumnRole | None,
    deck: str,
    today: date,
    reading: Reading,
) -> Item | Skip:
    question, answer = cells[front], cells[back] if back else ""
    is_alone = sum(map(bool, row.cells)) == 1
    is_a_divider = front is ColumnRole.WORD and (
        re.fullmatch(r"[-=_*–— ]{3,}", question) or (is_alone and is_index_letter(question))
    )
    if is_a_divider or (is_alone and is_heading(row.text)):
        return Skip.HEADING
    if front is ColumnRole.WORD:
        word, translation = unwrapped(cleaned(without_marker(question))), cleaned(BULLET.sub("", unnumbered(answer)))
        if is_russian(word) and is_term(translation):
            word, translation = translation, word
        if back is ColumnRole.TRANSLATION and translation.lower() == word.lower():
            translation = ""  # where a translator has nothing, it repeats the word
        line = WordLine([]) if translation else read_line([word])  # the whole line may be in one cell
        if len(line.pairs) == 1:
            return _word(line.pairs[0], line, row, today, reading)
        is_a_word = (is_english(word) and not word.endswith("?")) or (FIGURE.fullmatch(word) and translation)
        if is_a_word and (not translation or is_russian(translation) or is_russian(translation.split()[0])):
            word, transcriptions = without_transcriptions(word)
            word, forms = without_forms(word)
            word, in_russian = without_russian_aside(word, bool(translation))
            word, qualifier = without_qualifier(word, bool(translation))
            pair, line = (
                Pair(word, translation + qualifier),
                WordLine([], transcriptions=transcriptions + in_russian, asides=forms),
            )
            if not cells.get(ColumnRole.EXAMPLE):
                trim_translation(pair, line)
            return _word(pair, line, row, today, reading)
    elif front is ColumnRole.FRONT and is_term(question) and is_russian(answer) and not cells.get(ColumnRole.DECK):
        return new_item(WORDS, question, answer, today, row.line)
    if not question or not answer:
        return Skip.ONE_SIDE
    name = cells.get(ColumnRole.DECK) or deck
    return new_item(WORDS if name == "Words" else name, question, answer, today, row.line)


def _word(pair: Pair, line: WordLine, row: Row, today: date, reading: Reading) -> Item:
    reading.lost[Loss.TRANSCRIPTION] += line.transcriptions
    reading.lost[Loss.EXAMPLE_TRANSLATION] += line.example_translations
    if line.asides or line.extras:
        reading.skip(row.line, Skip.PART, ", ".join(line.asides + line.extras))
    return new_item(WORDS, pair.word, pair.translation, today, row.line, example=pair.example)


def _with_details(item: Item, cells: Mapping[ColumnRole, str]) -> Item:
    tags = _tags_in(cells.get(ColumnRole.TAGS, ""))
    due = read_due(cells.get(ColumnRole.DUE, ""))
    days = re.fullmatch(r"(\d{1,6})(?:[.,]0+)?", cells.get(ColumnRole.INTERVAL, ""))
    memory = Memory(min(int(days[1]), LONGEST_INTERVAL), due) if due and days else None
    example = cells.get(ColumnRole.EXAMPLE) or item.card.example
    card = replace(
        item.card,
        example=without_example_label(cleaned(example)) if ColumnRole.WORD in cells else example,
        unit=cells.get(ColumnRole.UNIT, ""),
        tags=tuple(tag for tag in tags if tag != "suspended"),
        suspended="suspended" in tags,
        memory=memory or item.card.memory,
    )
    return replace(item, card=card, scheduled=memory is not None)


def _tags_in(cell: str) -> list[str]:
    """A program may write them as a list: `["verbs", "B2"]`."""
    is_a_list = re.fullmatch(r"""\[(?:["'].*["'])?\]""", cell)
    return re.findall(r"""[^\s,"'\[\]]+""" if is_a_list else r"[^\s,;]+", cell)
