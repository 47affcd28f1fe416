"""What the dictionary adds to a word that comes from a file."""

from dataclasses import replace

from language.dictionary.lookup import Dictionary
from language.senses import Sure, Unknown, choose_sense, likeliest_first
from language.word_cards import example_for
from language.word_requests import LONGEST_EXAMPLE, LONGEST_TRANSLATION, LONGEST_WORD, read_word, tidy
from study.card import IMPORTED, UNCLEAR, Card
from study.collection import Item
from study.text import shorten


class ImportedWords:
    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary

    def is_known(self, word: str) -> bool:
        return bool(self._dictionary.readings(read_word(word, self._dictionary).word))

    def is_too_long(self, card: Card) -> bool:
        return len(card.front) > LONGEST_WORD or len(card.back) > LONGEST_TRANSLATION

    def completed(self, item: Item) -> Item:
        card = item.card
        if item.scheduled and card.back:
            return item
        card = replace(card, example=shorten(card.example, LONGEST_EXAMPLE), tags=card.tags or (IMPORTED,))
        # A translation belongs to the form that it came with.
        card = (
            replace(card, front=tidy(card.front), back=" ".join(card.back.split()))
            if card.back.strip()
            else self._translated(card)
        )
        example = card.example or (example_for(self._dictionary, card.front, card.back) if card.back else "")
        return replace(item, card=replace(card, example=example))

    def _translated(self, card: Card) -> Card:
        """In the sense of its sentence. If that is unclear, it has the likeliest ones until the learner chooses."""
        request = read_word(shorten(card.front, LONGEST_WORD + 1), self._dictionary)
        choice = choose_sense(self._dictionary, request.word, request.pos, card.example)
        if isinstance(choice, Unknown):
            return replace(card, front=tidy(card.front), back="")
        if isinstance(choice, Sure):
            return replace(card, front=choice.meaning.headword, back=choice.meaning.translation)
        likeliest = likeliest_first(choice)[0]
        translations = [each.translation for each in choice.candidates if each.entry == likeliest.entry]
        tags = (*card.tags, UNCLEAR) if len(translations) > 1 else card.tags
        return replace(card, front=likeliest.headword, back="; ".join(dict.fromkeys(translations[:3])), tags=tags)
