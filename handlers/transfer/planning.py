"""Deciding what an import adds: filling gaps from the dictionary, and leaving out what is known."""

import hashlib
from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import date

from handlers.decks.naming import deck_name
from handlers.words.editing import example_for
from handlers.words.requests import LONGEST_EXAMPLE, LONGEST_TRANSLATION, LONGEST_WORD, tidy
from language.dictionary.entry import split_translations
from language.dictionary.lookup import Dictionary
from study.collection import WORDS, Item, Skip
from study.memory import NEVER, Memory
from study.schedulers import new_word
from study.text import fold, shorten


@dataclass(frozen=True)
class Known:
    origins: set[str]
    cards: set[tuple[str, str, str]]  # the folded deck, front and back; for a word, the back is empty


@dataclass
class Plan:
    items: list[Item] = field(default_factory=list)
    untranslated: list[Item] = field(default_factory=list)
    origins: dict[str, str] = field(default_factory=dict)  # with their decks
    skipped: list[tuple[int, Skip]] = field(default_factory=list)
    already_there: int = 0
    removed_since: int = 0
    repeats: int = 0
    queued: int = 0

    @property
    def by_deck(self) -> Counter[str]:
        return Counter(item.deck for item in self.items)


def plan_import(items: list[Item], known: Known, dictionary: Dictionary, words_a_day: int, today: date) -> Plan:
    plan, seen = Plan(), set()
    places: dict[str, int] = {}  # of the words in the plan
    for item in items:
        is_own_translation = bool(item.card.back)
        item = _completed(item, dictionary) if item.deck == WORDS else replace(item, deck=deck_name(item.deck))
        card, is_word = item.card, item.deck == WORDS
        identity = fold(item.deck), fold(card.front), "" if is_word else fold(card.back) + "".join(card.pictures)
        # Two Anki notes, or two numbers of an export, may read alike and still be two cards, each with its own history.
        origin = (
            item.origin
            if item.origin and not is_word
            else hashlib.sha256(repr((identity, card.number)).encode()).hexdigest()[:24]
        )
        if not card.front or not (card.back or is_word):
            plan.skipped.append((item.line, Skip.ONE_SIDE))
        elif is_word and (len(card.front) > LONGEST_WORD or len(card.back) > LONGEST_TRANSLATION):
            plan.skipped.append((item.line, Skip.TOO_LONG))
        elif origin in seen:
            plan.repeats += 1
            if origin in places and is_own_translation:
                plan.items[places[origin]] = _with_meaning(plan.items[places[origin]], card.back)
        elif identity in known.cards:
            plan.already_there += 1
        elif origin in known.origins:
            plan.removed_since += 1
        else:
            if is_word and card.back:
                places[origin] = len(plan.items)
            (plan.items if card.back else plan.untranslated).append(item)
        if origin not in known.origins:
            plan.origins[origin] = item.deck
        seen.add(origin)
    _start_words(plan, words_a_day, today)
    return plan


def _with_meaning(item: Item, translation: str) -> Item:
    is_new = fold(translation) not in map(fold, (item.card.back, *split_translations(item.card.back)))
    return replace(item, card=replace(item.card, back=f"{item.card.back}; {translation}")) if is_new else item


def _completed(item: Item, dictionary: Dictionary) -> Item:
    card = item.card
    if item.scheduled and card.back:
        return item
    word = tidy(card.front)
    entry = dictionary.find(word)
    back = " ".join(card.back.split()) or (entry.translation_of(word) if entry else "")
    # A translation belongs to the form that it came with, and Kindle's stems are base forms already.
    front = entry.headword if entry and not card.back and not item.origin else word
    example = shorten(card.example, LONGEST_EXAMPLE) or example_for(entry, back)
    return replace(item, card=replace(card, front=front, back=back, example=example, tags=card.tags or ("imported",)))


def _start_words(plan: Plan, words_a_day: int, today: date) -> None:
    """A few new words start tomorrow, like typed ones. More wait in a queue."""
    places = [
        at
        for at, item in enumerate(plan.items)
        if item.deck == WORDS and (not item.scheduled or item.card.memory.is_new)
    ]
    is_large = len(places) > words_a_day
    plan.queued = len(places) * is_large
    memory = Memory(0, NEVER) if is_large else new_word(today)
    for at in places:
        plan.items[at] = replace(plan.items[at], card=replace(plan.items[at].card, memory=memory))
