"""The doubts that take a dictionary: a first card that may be a header, and a line that may be no translation."""

from collections.abc import Sequence
from dataclasses import replace

from language.dictionary.entry import split_translations
from language.dictionary.lookup import Dictionary
from language.russian import grammemes, is_common_word
from study.card import Card
from study.collection import Reading, Skip
from study.text import has_cyrillic, plain, words_of

SAMPLE = 30  # cards
MOST_TABLES = 10
_SHARE_OF_NAMES = 0.7


def with_doubts(reading: Reading, dictionary: Dictionary) -> Reading:
    for each in (reading, *reading.alternatives):
        if each.translated_below:
            _drop_stray_translations(each, dictionary)
    if reading.is_a_guess or reading.text or not reading.first_rows:
        return reading
    items, first_rows = reading.collection.items, set(reading.first_rows[:MOST_TABLES])
    headers = {
        item.line: item.card
        for at, item in enumerate(items)
        if item.line in first_rows
        and _heads(item.card, [each.card for each in items[at + 1 : at + SAMPLE]], dictionary)
    }
    if not headers:
        return reading
    return replace(
        reading,
        collection=replace(reading.collection, items=[item for item in items if item.line not in headers]),
        skipped=[*reading.skipped, *((line, Skip.HEADING) for line in headers)],
        quotes=reading.quotes | {line: f"{card.front} | {card.back}" for line, card in headers.items()},
        is_a_guess=True,
        alternatives=[reading],
    )


def is_borne_out(card: Card, dictionary: Dictionary) -> bool:
    entry = dictionary.find(card.front)
    ours = (
        {plain(each) for meaning in entry.meanings for each in split_translations(meaning.translation)} if entry else ()
    )
    return any(plain(each) in ours for each in split_translations(card.back))


def _drop_stray_translations(reading: Reading, dictionary: Dictionary) -> None:
    items = reading.collection.items
    last_of_lines = {item.line: at for at, item in enumerate(items)}
    for line, below in reading.translated_below.items():
        item = items[last_of_lines[line]]
        if not is_borne_out(item.card, dictionary):
            reading.skip(below, Skip.NOT_A_TRANSLATION, item.card.back)
            items[last_of_lines[line]] = replace(item, card=replace(item.card, back=""))


def _heads(first: Card, others: Sequence[Card], dictionary: Dictionary) -> bool:
    if not others or not all(_is_a_common_noun(side, dictionary) for side in (first.front, first.back)):
        return False
    columns = [card.front for card in others], [card.back for card in others]
    names = (sum(not _is_a_common_noun(cell, dictionary) for cell in column) for column in columns)
    return max(names) >= _SHARE_OF_NAMES * len(others)


def _is_a_common_noun(cell: str, dictionary: Dictionary) -> bool:
    """With at most one more word."""
    words = words_of(cell[:100])
    if not 0 < len(words) < 3:
        return False
    if has_cyrillic(cell):
        return all(map(is_common_word, words)) and any("NOUN" in grammemes(word) for word in words)
    entries = [entry for entry in map(dictionary.find, words) if entry and entry.headword.islower()]
    return len(entries) == len(words) and any(sense.pos == "n" for sense in entries[-1].senses)
