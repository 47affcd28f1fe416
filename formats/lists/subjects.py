"""Names that give a column no role, but seldom stand alone on a card: `Breed, Origin`."""

import re
from collections.abc import Sequence

from study.text import has_cyrillic, plain, word_set

_SUBJECTS = word_set(
    "country capital city state region river currency language flag continent population name title author book work "
    "artist composer inventor invention person date year century period event element symbol formula unit quantity "
    "value law concept description explanation function command shortcut action abbreviation acronym drug disease "
    "organ animal plant type singular plural antonym opposite german french spanish latin italian side "
    "origin source place location habitat area nationality kind class group family genus species breed variety style "
    "genre movement era age time purpose use role cause effect result reason problem solution symptom treatment dose "
    "feature property trait colour color shape size length height weight mass speed price number amount count code "
    "key port protocol method tool item object subject thing part structure fact detail summary rule form notation "
    "director actor character founder creator leader president painter writer maker owner team company brand model "
    "product film movie song album painting theory instrument sport game dish food fruit ingredient material compound "
    "planet muscle bone nerve hormone vitamin target input output clue hint response noun adjective "
    "страна столица город штат регион река валюта язык имя название автор книга произведение личность правитель дата "
    "год век период событие элемент символ формула единица величина закон понятие описание объяснение функция команда "
    "действие сокращение расшифровка препарат болезнь орган животное растение вещество тип "
    "происхождение родина источник место расположение среда вид класс группа семейство род порода сорт стиль жанр "
    "эпоха возраст время цель назначение применение роль причина следствие результат итог проблема решение симптом "
    "лечение доза признак свойство особенность характеристика цвет форма размер длина высота вес масса скорость цена "
    "число количество код метод инструмент предмет объект часть строение факт суть правило обозначение режиссер герой "
    "персонаж художник писатель ученый композитор открытие фильм картина теория блюдо материал планета мышца кость"
)
_ABSTRACT = re.compile(r"\w{3,}(?:tion|sion|ment|ity|ness|ance|ence|ship|ние|ость|ство|ция)")


def are_named_in(cells: Sequence[str]) -> bool:
    """`Country, Capital city`, but not `Capital of Peru, Lima`."""
    names = [plain(cell).split() for cell in cells if cell]
    if any(len(name) > 3 for name in names):
        return False
    return any(name and all(map(_is_a_subject, name)) for name in names) or all(map(_is_headed_by_one, names))


def _is_headed_by_one(name: Sequence[str]) -> bool:
    """`Home country`, `Place of birth`, `Страна обитания`."""
    if not name:
        return False
    heads = name if has_cyrillic(name[0]) else [name[0] if "of" in name else name[-1]]
    return any(_is_a_subject(head) or _ABSTRACT.fullmatch(head) for head in heads)


def _is_a_subject(word: str) -> bool:
    return word in _SUBJECTS or re.sub("ies$", "y", word).removesuffix("s") in _SUBJECTS
