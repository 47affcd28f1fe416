"""Telling a header from a first entry, and what each column holds."""

import re
from collections.abc import Callable, Sequence
from enum import Enum, auto

from formats.lists import subjects
from formats.lists.cells import ROW_NUMBER, cleaned, is_english, is_russian, is_sentence, is_term
from formats.rows import Row
from study.text import plain


class ColumnRole(Enum):
    WORD = auto()
    TRANSLATION = auto()
    QUESTION = auto()
    ANSWER = auto()
    FRONT = auto()  # of a card, or a word
    BACK = auto()
    EXAMPLE = auto()
    DECK = auto()
    UNIT = auto()
    TAGS = auto()
    INTERVAL = auto()
    DUE = auto()
    NUMBER = auto()
    FORM = auto()  # of a verb
    OTHER = auto()  # a name that is known, of something that is not kept


_NAMES = {
    ColumnRole.WORD: "word,english,english word,en,eng,phrase,expression,infinitive,base form,verb,idiom,"
    "слово,слова,английский,англ,английское слово,фраза,выражение,инфинитив,глагол",
    ColumnRole.TRANSLATION: "translation,translate,russian,ru,rus,meaning,перевод,русский,рус,значение",
    ColumnRole.QUESTION: "question,q,prompt,вопрос,вопросы",
    ColumnRole.ANSWER: "answer,a,correct,correct answer,correct option,ответ,ответы",
    ColumnRole.FRONT: "front,term,термин,лицевая сторона",
    ColumnRole.BACK: "back,definition,определение,оборотная сторона",
    ColumnRole.EXAMPLE: "example,sentence,context,usage,пример,примеры,примера,предложение,контекст",
    ColumnRole.DECK: "deck,колода",
    ColumnRole.UNIT: "topic,unit,category,тема,категория",
    ColumnRole.TAGS: "tag,теги,метки",
    ColumnRole.INTERVAL: "interval,interval days,интервал",
    ColumnRole.DUE: "due,next review",
    ColumnRole.NUMBER: "id,no,n,номер,п п",
    ColumnRole.FORM: "past,past simple,past participle,v2,v3",
    ColumnRole.OTHER: "transcription,ipa,pronunciation,pos,part of speech,note,comment,level,"
    "synonym,транскрипция,произношение,часть речи,заметки,примечание,комментарий,уровень,синонимы",
}
_ROLE_OF = {name: role for role, names in _NAMES.items() for name in names.split(",")}
_FRONTS = {ColumnRole.WORD, ColumnRole.QUESTION, ColumnRole.FRONT}
_KEY = re.compile(r"[a-z]+(?:_[a-z0-9]+)+")
_OPTION = re.compile(r"(?:option|choice|answer|вариант|ответ)? ?([a-fа-е1-6])")
_SAMPLE = 100


def is_named(row: Row) -> bool:
    """By names that are known. `word, слово` names one thing twice, and so is a word and its translation."""
    roles = [role for role in map(_exact_role, row.cells) if role and role is not ColumnRole.NUMBER]
    if len(row.cells) == 1:
        return not _FRONTS.isdisjoint(roles)
    has_a_side = not {*_FRONTS, ColumnRole.TRANSLATION}.isdisjoint(roles)
    return _are_labels(row) and len(set(roles)) > (1 if has_a_side else 2)


def stands_out(row: Row, body: Sequence[Row]) -> bool:
    """Surely a header, though its names are not known."""
    if len(row.cells) < 2 or not body or not _are_labels(row):
        return False
    names_a_number = row.cells[0] in ("№", "#") or _exact_role(row.cells[0]) is ColumnRole.NUMBER
    if names_a_number and _holds(body, 0, ROW_NUMBER.fullmatch):
        return True
    cells = list(enumerate(row.cells))
    if any(_KEY.fullmatch(cell) and not any("_" in each.cell(at) for each in body[:_SAMPLE]) for at, cell in cells):
        return True
    is_in_another_language = any(
        cell and _holds(body, at, is_english if is_russian(cell) else is_russian) for at, cell in cells
    )
    return is_in_another_language and any(map(_exact_role, row.cells))


def may_be_one(row: Row, body: Sequence[Row]) -> bool:
    """It is unlike the rows below it, but so may a first card be."""
    if len(row.cells) < 2 or not body or not _are_labels(row):
        return False
    sample = body[:_SAMPLE]
    if subjects.are_named_in(row.cells) and sum(subjects.are_named_in(each.cells) for each in sample) < len(sample) / 2:
        return True
    if len(body) < 2:
        return False
    if len(row.cells) > max(len(each.cells) for each in sample):
        return False
    if sum(_exact_role(cell) is not None for cell in row.cells if len(cell) > 2) > 0:
        return True
    shapes: list[Callable[[str], object]] = [
        is_russian,
        is_english,
        lambda cell: cell.endswith("?"),
        lambda cell: cell[0].isdigit(),
        lambda cell: cell[0].islower(),
    ]
    if all(cell.count(" ") < 2 for cell in row.cells):
        shapes.append(lambda cell: cell.count(" ") > 2)
    return any(
        cell and not shape(cell) and _holds(body, at, shape) for at, cell in enumerate(row.cells) for shape in shapes
    )


def names_only_details(header: Row) -> bool:
    """No column beside the word could be its answer."""
    return all(_role(cell) not in (None, ColumnRole.FORM) for cell in header.cells)


def columns_of(header: Row, body: Sequence[Row]) -> dict[ColumnRole, int]:
    """By their names, and by what they hold where the names don't say."""
    named = [_role(cell) for cell in header.cells]
    columns: dict[ColumnRole, int] = {}
    # `a` is the answer only where no column says so in full: it may be an option.
    vagueness = [(_exact_role(cell) is None) + 2 * (len(cell) == 1) for cell in header.cells]
    for at, role in sorted(enumerate(named), key=lambda column: vagueness[column[0]]):
        if role and not (role is ColumnRole.EXAMPLE and _is_a_second_example(named, at, body)):
            columns.setdefault(role, at)
    unnamed = [at for at, role in enumerate(named) if role is None]
    if ColumnRole.NUMBER not in columns and 0 in unnamed and len(named) > 2 and _holds(body, 0, ROW_NUMBER.fullmatch):
        columns[ColumnRole.NUMBER] = unnamed.pop(0)
    if {ColumnRole.QUESTION, ColumnRole.ANSWER} & columns.keys():
        return columns
    # `meaning` in English beside `russian`: the translation is the one that is in Russian.
    russian = [
        at for at, role in enumerate(named) if role in (ColumnRole.TRANSLATION, None) and _holds(body, at, is_russian)
    ]
    russian.sort(key=lambda at: named[at] is None)
    terms = [at for at in unnamed if _holds(body, at, lambda cell: is_term(cleaned(cell)), share=0.7)]
    if russian and (terms or not _FRONTS.isdisjoint(columns)):
        columns[ColumnRole.TRANSLATION] = russian[0]
        if _FRONTS.isdisjoint(columns):
            columns[ColumnRole.WORD] = terms[0]
        # `sample_en` is named as a second column of words would be.
        spare = [at for at, role in enumerate(named) if role in (None, *_FRONTS) and at not in columns.values()]
        sentences = [at for at in spare if _holds(body, at, is_sentence)]
        if sentences:
            columns.setdefault(ColumnRole.EXAMPLE, sentences[0])
    return columns


def options_of(header: Row) -> dict[str, int]:
    """The columns of a multiple-choice question, by the letters or numbers that its answer may give."""
    found = ((_OPTION.fullmatch(plain(cell.replace("_", " "))), at) for at, cell in enumerate(header.cells))
    options = {option[1]: at for option, at in found if option}
    return options if len(options) > 1 else {}


def _is_a_second_example(named: Sequence[ColumnRole | None], at: int, body: Sequence[Row]) -> bool:
    is_beside_a_word = ColumnRole.WORD in named and _holds(body, named.index(ColumnRole.WORD), is_english)
    return (named.count(ColumnRole.EXAMPLE) > 1 or is_beside_a_word) and _holds(body, at, is_russian)


def _are_labels(row: Row) -> bool:
    return all(len(cell) < 50 and not cell.endswith("?") and not cell.isdigit() for cell in row.cells)


def _holds(body: Sequence[Row], column: int, test: Callable[[str], object], share: float = 0.85) -> bool:
    cells = [cell for row in body[:_SAMPLE] if len(row.cells) > 1 and (cell := row.cell(column))]
    return bool(cells) and sum(bool(test(cell)) for cell in cells) >= share * len(cells)


def _exact_role(cell: str) -> ColumnRole | None:
    name = plain(cell) if len(cell) < 50 else ""
    return _ROLE_OF.get(name) or (_ROLE_OF.get(name.removesuffix("s")) if len(name) > 3 else None)


def _role(cell: str) -> ColumnRole | None:
    """In `example_ru` and `word transcription`, the language and the word only say whose it is."""
    if role := _exact_role(cell):
        return role
    roles = [role for word in plain(cell).split() if len(word) > 1 and (role := _exact_role(word))]
    return next(
        (
            role
            for role in (ColumnRole.OTHER, ColumnRole.FORM, ColumnRole.EXAMPLE, ColumnRole.TRANSLATION, *roles)
            if role in roles
        ),
        None,
    )
