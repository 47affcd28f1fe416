"""The doubt that takes a dictionary: a first card of common nouns over a column of names may be a header."""

from collections.abc import Sequence
from dataclasses import replace

from language.dictionary.lookup import Dictionary
from language.russian import grammemes, is_common_word
from study.card import Card
from study.collection import Reading, Skip
from study.text import has_cyrillic, words_of

SAMPLE = 30  # cards
MOST_TABLES = 10
_SHARE_OF_NAMES = 0.7


def with_doubts(reading: Reading, dictionary: Dictionary) -> Reading:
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
