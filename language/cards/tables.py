"""A card for each cell of a table, by its row and its column, or for each column that is a list of its own."""

import re
from collections import Counter
from collections.abc import Iterator

from language.cards.candidate import SHORT_ANSWER, Candidate, length
from language.cards.definitions import Defined
from language.cards.grammar import Grammar
from language.cards.lists import LONGEST_NAME, list_card
from language.notes.sentences import sentences_of
from language.terms import stems_of
from study.card import BLANK
from study.offer import Doubt
from study.text import plain, words_of

_MEANING = re.compile(
    r"(?i)(?:\w+ )?(?:definitions?|meanings?|descriptions?|explanations?|определени[ея]|значение|описание)"
)
_TERM = re.compile(r"(?i)(?:key )?(?:terms?|concepts?|термины?|поняти[ея])|")
_QUESTION = re.compile(r"(?i)q|questions?|front|вопросы?")
_EXAMPLE = re.compile(r"(?i)examples?\b|примеры?\b")
_REMARKS = re.compile(r"(?i)notes?|comments?|remarks?|примечани[ея]|комментари[йи]|заметки")
_YEAR = re.compile(r"\b(?:1[1-9]|20)\d\d\b")
_NUMBERING = re.compile(r"(?i)#|№.*|(?:s[lr]?\.? ?)?no\.?|s/?n|num(?:ber)?|n|номер|п/п|\d{0,3}\.?")
_ONE_SIDE = re.compile(
    r"(?i)pros|cons|(?:dis)?advantages|benefits|drawbacks|strengths|weaknesses|"
    r"плюсы|минусы|за|против|преимущества|достоинства|недостатки"
)


def column_lists(rows: list[list[str]], grammar: Grammar) -> list[Candidate]:
    """Empty unless the rows mean nothing: the columns are pros and cons, or lists of different lengths."""
    header, *body = rows
    columns = [[row[at] for row in body if row[at]] for at in range(len(header))]
    have_no_gaps = all(row[at] for at, column in enumerate(columns) for row in body[: len(column)])
    are_uneven = have_no_gaps and len({len(column) for column in columns if column}) > 1
    if not (_ONE_SIDE.fullmatch(header[0]) or (are_uneven and _names_many(header, grammar))):
        return []
    cards = (list_card(f"{name}:", column, grammar) for name, column in zip(header, columns, strict=True) if name)
    return [card.doubted(Doubt.LIST) for card in cards if card]


def cells_of(
    rows: list[list[str]], heading: str, grammar: Grammar
) -> Iterator[tuple[list[str], list[str], Candidate | Defined]]:
    """Each with its header and its row. A column of meanings gives definitions, and those beside it are asides."""
    if len(rows[0]) > 2 and all(_NUMBERING.fullmatch(row[0]) for row in rows):
        rows = [row[1:] for row in rows]
    header, *body = rows
    name, has_key = "", _has_key_column(header, body, grammar) and not _compares(header, heading)
    is_a_glossary = any(map(_MEANING.fullmatch, header[1:]))
    telling = {column for column, *cells in zip(*rows, strict=True) if _tells_rows_apart(column, cells)}
    for row in body:
        name = row[0] or name  # a merged cell
        for column, cell in zip(header[1:], row[1:], strict=True):
            if re.search(r"\w", name) and re.search(r"[\w+✓✗✅❌]", cell):
                card = _card(header, name, column, cell)
                is_plain = has_key and column in telling and not is_a_glossary
                yield header, [name, *row[1:]], card.trusted(is_plain) if isinstance(card, Candidate) else card


def _compares(header: list[str], heading: str) -> bool:
    """`Frog | Toad` under `Frogs and toads`: both columns hold values, and neither names the rows."""
    named = set(stems_of(words_of(heading)))
    is_a_contrast = re.search(r"(?i)\b(?:and|vs|versus|и)\b|compar|differ|сравн|отлич|различ", heading)
    return bool(is_a_contrast) and all(name and named.issuperset(stems_of(words_of(name))) for name in header[:2])


def _tells_rows_apart(column: str, cells: list[str]) -> bool:
    """It is no column of remarks, and no one value fills most of it."""
    commonest = max(Counter(filter(None, cells)).values(), default=0)
    is_uniform = commonest == len(cells) > 1 or commonest > max(2, len(cells) / 2)
    return not is_uniform and not _REMARKS.fullmatch(column)


def _names_many(header: list[str], grammar: Grammar) -> bool:
    """Its first heading is a plural, as that of a list is, and the table is no glossary."""
    is_keyed = _TERM.fullmatch(header[0]) or _QUESTION.fullmatch(header[0]) or any(map(_MEANING.fullmatch, header))
    head = grammar.head(header[0])
    return not is_keyed and head is not None and head.is_plural


def _has_key_column(header: list[str], body: list[list[str]], grammar: Grammar) -> bool:
    """The first cell names its row. Where two things are compared, it is one more value, worded like the next."""
    if _QUESTION.fullmatch(header[0]):
        return True
    if len(body) < 2 or _names_many(header, grammar) or _ONE_SIDE.fullmatch(header[0]):
        return False
    if len({row[0] for row in body} - {""}) < len(body):  # rows that share a name give one question several answers
        return False
    if sum(bool(re.search(r"\d\b", row[0])) and not _YEAR.search(row[0]) for row in body) > len(body) / 2:
        return False  # numbered rows hold a worked example, sample data or a timetable
    alike = sum(not set(plain(row[0]).split()).isdisjoint(plain(" ".join(row[1:2])).split()) for row in body)
    are_names = all(length(row[0]) <= LONGEST_NAME and not grammar.is_clause(row[0]) for row in body)
    return are_names and alike <= len(body) / 3


def _card(header: list[str], name: str, column: str, cell: str) -> Candidate | Defined:
    if _QUESTION.fullmatch(header[0]) and column == header[1]:
        return Candidate(name, cell)
    if _MEANING.fullmatch(column) or (len(header) == 2 and header[0] and _TERM.fullmatch(header[0])):
        return Defined(name, sentences_of(cell)[0].rstrip("."))
    is_data = length(column) > 5 or any(re.match(r"\d.*\D.*\d", each) for each in header)
    if not column or is_data:
        return Candidate(f"{name} — {BLANK}", cell, None if len(header) == 2 and not is_data else Doubt.READING)
    row = f"{header[0]} {name}" if header[0] and not re.search(r"[^\W\d]{2}", name) else name
    card = Candidate(f"{row} — {column}: {BLANK}", cell.rstrip("."))
    is_a_measurement = not re.search(r"[^\W\d]", f"{name} {cell}") or re.fullmatch(r"\d+(?: \d+)+", name)
    return card.doubted(Doubt.READING, bool(is_a_measurement or _EXAMPLE.match(column))).doubted(
        Doubt.LONG, length(cell) > SHORT_ANSWER + 4 or re.search(r"(?:\d[, ]?){12}", cell) is not None
    )
