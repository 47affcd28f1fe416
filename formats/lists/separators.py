"""Text as a table: finding its separator, and telling it from prose."""

import re
from collections import Counter
from dataclasses import replace
from datetime import date
from itertools import islice

from formats.limits import few_enough
from formats.lists import cards, chats, headers, html_cells, markdown, quizlet, words
from formats.lists.cells import has_both_scripts, is_heading, is_russian, is_term
from formats.lists.delimited import DELIMITERS, has_swallowed_rows, line_by_line, rows_of
from formats.lists.headwords import without_qualifier
from formats.lists.layouts import header_place, read_table
from formats.lists.word_lines import Pair
from formats.rows import DASH, Row, Table, best_of, together
from study.collection import LONGEST_PROSE, WORDS, Fault, Reading, Refusal, Skip
from study.text import has_cyrillic, has_latin

_ENDLESS_LINE = re.compile(rf"(?m)^.{{{LONGEST_PROSE + 1}}}")
_CODE_BLOCK = re.compile(r"(?m)^[ \t]*```[\w+#]*$")
_WIKI_LINK = re.compile(r"\[\[[^\[\]|]*\|")
_FRONT_MATTER = re.compile(r"---\n[\w-]+:.{0,2000}?\n---\n", re.DOTALL)
_WORD = re.compile(r"[a-z][a-z'’-]*")
_NAMED, _WORDS = 4, 2  # the least fitness of a table with a header, and of a word list
_PLAIN_WORDS = 2.4  # nearly every line is a word with its translation


def read(text: str, deck: str, today: date) -> Reading | None:
    """None for what is not a table."""
    text = chats.without_senders(text)
    if front_matter := _FRONT_MATTER.match(text):
        text = "\n" * front_matter[0].count("\n") + text[front_matter.end() :]
    if hint := re.match(r"sep=(.)\n", text):  # Excel's own line
        return read_separated("\n" + text[hint.end() :], hint[1], deck, today)
    if run_on := quizlet.run_on(text):
        return read_table(Table(few_enough(run_on.rows), run_on.separator), deck, today)
    if _ENDLESS_LINE.search(text):
        raise Refusal(Fault.TOO_LONG)
    tables, around = markdown.tables_in(text)
    if tables and (reading := _of_markdown(tables, around, deck, today)):
        return reading
    candidates = (*DELIMITERS, *quizlet.marks_in(text), DASH)
    fitness = {each: _fitness(Table(list(islice(rows_of(text, each), words.SAMPLE)), each)) for each in candidates}
    best = max(fitness, key=lambda separator: fitness[separator])
    if _CODE_BLOCK.search(text) and fitness[best] < _NAMED and not re.match(r'.*(?:\t|[,;]")', text):
        return None
    has_no_plain_separator = fitness[best] <= 0 or (best in (",", ";") and fitness[best] < _WORDS)
    if has_no_plain_separator and (hyphenated := quizlet.hyphenated(text)):
        return _of_hyphenated(hyphenated, text, best if fitness[best] > 0 else "", deck, today)
    if fitness[best] < _PLAIN_WORDS and fitness["\t"] <= 0 and (in_paragraphs := _of_paragraphs(text, deck, today)):
        return in_paragraphs
    if fitness[best] <= 0 and (wrapped := quizlet.wrapped(text)):
        guess = read_table(Table(few_enough(wrapped.rows), wrapped.separator), deck, today)
        guess.is_a_guess = True
        return best_of([guess, *filter(None, [_bare_words(text, deck, today)])])
    if fitness[best] <= 0 and _has_colons_between_languages(text):
        return replace(read_separated(text, ":", deck, today), is_a_guess=True)
    if fitness[best] <= 0:
        return _bare_words(text, deck, today)
    reading = read_separated(text, best, deck, today)
    untaken = sum(reason not in (Skip.PART, Skip.OTHER_LANGUAGE) for _line, reason in reading.skipped)
    are_notes = best in (DASH, "|") and fitness[best] < _NAMED and untaken > len(reading.collection.items)
    return None if are_notes else reading


def read_separated(text: str, separator: str, deck: str, today: date) -> Reading:
    rows = few_enough(rows_of(text, separator))
    reading = _of_cells(Table(rows, separator), deck, today)
    if separator in DELIMITERS and any(has_swallowed_rows(row, separator) for row in rows):
        by_lines = _of_cells(Table(few_enough(line_by_line(text, separator)), separator), deck, today)
        are_words = all(item.deck == WORDS for item in by_lines.collection.items)
        return best_of([by_lines, reading] if are_words else [reading, by_lines])
    return reading


def _of_cells(table: Table, deck: str, today: date) -> Reading:
    """Anki's text export may have no header, and HTML in its fields."""
    if table.separator not in DELIMITERS or not any(map(html_cells.is_formatted, table.rows)):
        return read_table(table, deck, today)
    rows, lost = html_cells.as_shown(table.rows)
    shown = read_table(Table(rows, table.separator), deck, today)
    for reading in (shown, *shown.alternatives):
        reading.lost.update(lost)
    is_in_doubt = any(map(html_cells.is_about_html, table.rows))
    return best_of([read_table(table, deck, today), shown]) if is_in_doubt else shown


def _of_hyphenated(table: Table, text: str, other_separator: str, deck: str, today: date) -> Reading:
    as_cards = cards.read(Table(few_enough(table.rows), table.separator), deck, today)
    as_cards.is_a_guess = True
    other = read_separated(text, other_separator, deck, today) if other_separator else _bare_words(text, deck, today)
    readings = [as_cards, other] if other else [as_cards]
    are_compounds = sum(" " not in row.text for row in table.rows) > len(table.rows) / 2
    return best_of(readings[::-1] if are_compounds else readings)


def _of_paragraphs(text: str, deck: str, today: date) -> Reading | None:
    """None for a word list, whose further lines are examples."""
    table = quizlet.in_paragraphs(text)
    if not table:
        return None
    first_lines = [
        Row.of(row.line, (cell.partition("\n")[0] for cell in row.cells), row.text)
        for row in table.rows[: words.SAMPLE]
    ]
    if words.shares(Table(first_lines, ","))[0] > 0.3:
        return None
    reading = cards.read(Table(few_enough(table.rows), table.separator), deck, today)
    # A further line with a dash may be a card of its own.
    if any(" - " in row.cell(1).partition("\n")[2] for row in table.rows):
        return best_of([reading, read_separated(text, DASH, deck, today)])
    return reading


def _of_markdown(tables: list[Table], around: Table, deck: str, today: date) -> Reading | None:
    """None for notes that have a table in them."""
    in_tables = sum(len(table.rows) for table in tables)
    in_word_tables = sum(len(table.rows) for table in tables if words.is_one(table))
    prose = [row for row in around.rows if not is_heading(row.text)]
    if in_tables + len(tables) < 1.5 * len(around.rows) and in_word_tables <= len(prose):
        return None
    if words.shares(around)[0] > 0.5:
        rest = words.read(around, deck, today)
    else:
        rest = Reading()
        for row in (row for row in around.rows if any(map(str.isalnum, row.text))):
            rest.skip(row.line, Skip.HEADING if is_heading(row.text) else Skip.UNREAD, row.text)
    return together([*(read_table(table, deck, today) for table in tables), rest])


def _bare_words(text: str, deck: str, today: date) -> Reading | None:
    rows = few_enough(rows_of(text, DASH))
    if _are_words_between_spaces(text):
        spaced = few_enough(Row.of(row.line, [word], word) for row in rows for word in row.text.lower().split())
        return replace(words.read(Table(spaced, DASH), deck, today), is_a_guess=True)
    if len(rows) < 3:
        cells = ((row.line, cell) for row in rows for cell in re.split("[,;\t]", row.text))
        rows = few_enough(Row.of(line, [cell], cell) for line, cell in cells if cell.strip())
    sample = [row for row in rows[: words.SAMPLE] if not is_heading(row.text)]
    parts = (words.line_of(row, DASH).parts for row in sample)
    lone = [each[0] for each in parts if len(each) == 1]
    terms = sum(is_term(term) and term.count(" ") < 4 and term[-1] != "." and Pair(term).is_vocabulary for term in lone)
    return read_table(Table(rows, DASH), deck, today) if terms and terms >= 0.6 * len(sample) else None


def _has_colons_between_languages(text: str) -> bool:
    rows = list(islice(rows_of(text, ":"), words.SAMPLE))
    pairs = sum(len(row.cells) == 2 and set(map(has_cyrillic, row.cells)) == {True, False} for row in rows)
    return pairs > max(2, 0.8 * len(rows))


def _are_words_between_spaces(text: str) -> bool:
    """Many to a line, with none of the punctuation and repeats of prose."""
    sample = text[: quizlet.SAMPLE]
    found = sample.lower().split()
    is_dense = len(found) > max(30, 8 * len(sample.split("\n")))
    return (
        is_dense
        and len(set(found)) > 0.95 * len(found)
        and sum(1 for word in found if _WORD.fullmatch(word)) > 0.98 * len(found)
    )


def _fitness(table: Table) -> float:
    """Zero unless the separator makes a table of the text."""
    rows, separator = table.rows, table.separator
    split = [row for row in rows if len(row.cells) > 1 and not (separator == "|" and _WIKI_LINK.search(row.text))]
    top = header_place(table)
    if top is not None and len(rows[top].cells) > 1 and headers.is_named(rows[top]):
        return _NAMED + (separator != DASH)
    if separator == DASH or split:
        translated, bare = words.shares(table)
        is_a_list = translated >= 0.5 or (translated > 0 and translated + bare >= 0.7)
        if is_a_list and separator == DASH:
            return _WORDS + translated / 2
        # Commas are also inside the translations of a list that has dashes.
        cleanly_cut = sum(map(_is_cut_between_languages, split))
        if is_a_list and cleanly_cut >= 0.7 * len(split):
            return _WORDS + min(translated, cleanly_cut / len(rows) + 0.3)
    return _fitness_for_cards(table, split) if split else 0


def _is_cut_between_languages(row: Row) -> bool:
    term = next((cell for cell in row.cells if has_latin(cell)), "")
    term, _qualifier = without_qualifier(term, any(is_russian(cell) for cell in row.cells if cell != term))
    return not has_both_scripts(term) and " - " not in term and term.count("(") <= term.count(")")


def _fitness_for_cards(table: Table, split: list[Row]) -> float:
    rows, separator = table.rows, table.separator
    body = rows[min(rows.index(split[0]), 3) :]
    share = sum(bool(row.cells[0]) for row in split) / len(body)
    has_headings = any(row.cells[0].startswith("#") for row in (rows if separator == DASH else body[1:]))
    if separator == "\t" and body[0].cells[0] and body[0] is split[0] and len(split) > 1 and not has_headings:
        return share + 0.1 if share >= 0.15 else 0  # definitions may take several lines
    if separator in ("\t", "|") or sum(row.cells[0].endswith("?") for row in split) > len(body) / 2:
        return share + 0.1 if share >= 0.6 else 0
    if separator not in (*DELIMITERS, DASH):
        is_once_a_card = all(len(row.cells) == 2 for row in split) and body[0] is split[0] and len(split) > 1
        return share + 0.1 if is_once_a_card and share >= 0.5 and not has_headings else 0
    # Prose has commas and dashes too, but not the same number on every line, nor without a space after.
    regular = Counter(len(row.cells) for row in split).most_common(1)[0][1] / len(body)
    is_prose = sum(row.cells[-1].endswith(".") and not row.cells[0].endswith("?") for row in split) > len(split) / 2
    is_a_table = regular >= 0.8 and len(body) > 1 and not has_headings and (separator == ";" or not is_prose)
    return regular if is_a_table else 0
