"""Deciding what an import adds: leaving out what is known, and setting the start of new words."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache

from actions.bulk import Bulk
from actions.import_writing import NewItems
from language.dictionary.entry import split_translations
from language.further_pairs import may_hold_a_pair
from language.toolkit import Toolkit
from study.card import UNCLEAR, Card
from study.collection import LONGEST_CARD, WORDS, Item, Skip
from study.deck_names import LONGEST_DECK_NAME, SUBDECK_MARK, deck_name
from study.memory import NEVER, Memory
from study.schedulers import new_word
from study.text import fold
from study.word_pairs import english_word_of

SAMPLE = 100  # notes of a deck, which tell what it holds


@dataclass(frozen=True)
class AlreadyStored:
    origins: set[str]
    sides: dict[str, list[tuple[str, str, str]]]  # by the deck's name: each card's front, back and pictures
    reviews: dict[str, tuple[str, int]]  # by each card's origin in Anki: the day of its last one, and their number


@dataclass
class Counts:
    added: Counter[str] = field(default_factory=Counter)  # by deck
    known: int = 0
    unclear: int = 0
    queued: int = 0
    already_there: int = 0
    removed_since: int = 0
    changed: int = 0  # here or in Anki, since they were exported
    reviewed_in_anki: int = 0  # later than here
    repeats: int = 0


@dataclass(frozen=True)
class ImportPlan:
    new: NewItems
    untranslated: Sequence[Item]
    origins: Sequence[tuple[str, str]]  # with their decks
    skipped: list[tuple[int, Skip, str]]  # each line, with its front
    counts: Counts
    has_words: bool  # whether or not they are added
    decks_of_words: list[str]  # that may be better off as Words


@dataclass
class _Sorted:
    items: list[Item] = field(default_factory=list)
    untranslated: list[Item] = field(default_factory=list)
    origins: dict[str, str] = field(default_factory=dict)
    skipped: list[tuple[int, Skip, str]] = field(default_factory=list)
    counts: Counts = field(default_factory=Counts)
    has_words: bool = False


def plan_import(
    items: Iterable[Item], known: AlreadyStored, toolkit: Toolkit, words_a_day: int, today: date
) -> ImportPlan:
    plan = _sorted_out(items, known, toolkit)
    _start_words(plan, words_a_day, today)
    counts, cards = plan.counts, [item.card for item in plan.items]
    counts.added.update(item.deck for item in plan.items)
    counts.known = sum(card.memory.due == NEVER and not card.memory.is_new for card in cards)
    counts.unclear = sum(UNCLEAR in card.tags and card.memory.is_new for card in cards)
    return ImportPlan(
        NewItems.of(plan.items),
        Bulk(plan.untranslated),
        Bulk(plan.origins.items()),
        plan.skipped,
        counts,
        plan.has_words,
        _decks_of_words(plan.items, toolkit),
    )


def _sorted_out(items: Iterable[Item], known: AlreadyStored, toolkit: Toolkit) -> _Sorted:
    stored = {_identity(deck, *sides) for deck, its_sides in known.sides.items() for sides in its_sides}
    stored |= {(WORDS, fold(front), fold(back)) for front, back, _pictures in known.sides.get(WORDS, ())}
    plan, seen = _Sorted(), set()
    first_senses: dict[str, str] = {}  # of the words whose sentence has settled it
    places: dict[str, int] = {}  # of the words in the plan
    filled_decks = {fold(deck) for deck, its_sides in known.sides.items() if its_sides}
    tidy_name, has_cards = cache(deck_name), cache(lambda deck: fold(deck) in filled_decks)
    for given in items:
        is_word = given.deck == WORDS
        plan.has_words |= is_word
        item = toolkit.imported_words.completed(given) if is_word else _in_deck(given, tidy_name(given.deck))
        card = item.card
        if item.origin and not is_word:  # two Anki notes may read alike and still be two cards, each with its history
            origin, is_stored = item.origin, has_cards(item.deck) and _identity_of(item) in stored
        else:
            identity = _identity_of(item)
            is_settled = is_word and not given.card.back and given.card.example and UNCLEAR not in card.tags
            if is_settled and first_senses.setdefault(card.front, card.back) != card.back:
                identity = WORDS, fold(card.front), fold(card.back)  # a second sense is a second card
            origin, is_stored = _digest(identity, card.number), identity in stored
        if reason := _reason_to_skip(item, toolkit):
            plan.skipped.append((item.line, reason, given.card.front))
            continue
        reviews = known.reviews.get(item.origin) if known.reviews else None
        if reviews and item.history and (item.history[-1].day.isoformat(), len(item.history)) > reviews:
            plan.counts.reviewed_in_anki += 1
        if origin in seen:
            plan.counts.repeats += 1
            if origin in places and given.card.back:
                plan.items[places[origin]] = _with_meaning(plan.items[places[origin]], card.back)
        elif is_stored:
            plan.counts.already_there += 1
        elif origin in known.origins:
            plan.counts.removed_since += 1
        elif reviews:
            plan.counts.changed += 1
            continue
        elif not card.back:
            plan.untranslated.append(item)
        else:
            if is_word:
                places[origin] = len(plan.items)
                if item.line and not item.scheduled and may_hold_a_pair(given.card.back):
                    plan.skipped.append((item.line, Skip.TWO_PAIRS, f"{card.front} → {card.back}"))
            is_placed = card.number or card.fresh_on
            plan.items.append(replace(item, card=replace(card, number=0, fresh_on=None)) if is_placed else item)
        if origin not in known.origins:
            plan.origins[origin] = item.deck
        seen.add(origin)
    return plan


def _decks_of_words(items: Iterable[Item], toolkit: Toolkit) -> list[str]:
    """The top decks in which most notes are an English word with its translation."""
    samples: defaultdict[str, defaultdict[str, list[Card]]] = defaultdict(lambda: defaultdict(list))
    for item in items:
        notes, note = samples[item.deck.partition(SUBDECK_MARK)[0]], item.card.family or item.card.front
        if len(notes) < SAMPLE or note in notes:
            notes[note].append(item.card)
    samples.pop(WORDS, None)

    def is_a_word(card: Card) -> bool:
        word = english_word_of(card)
        return bool(word and toolkit.imported_words.is_known(word))

    return [
        name
        for name, notes in samples.items()
        if sum(any(map(is_a_word, note)) for note in notes.values()) > len(notes) / 2
    ]


def _in_deck(item: Item, name: str) -> Item:
    return item if item.deck == name else replace(item, deck=name)


def _digest(identity: tuple[str, str, str], number: int) -> str:
    """Two numbers of an export are two cards, however alike."""
    return hashlib.sha256(repr((identity, number)).encode()).hexdigest()[:24]


def _identity_of(item: Item) -> tuple[str, str, str]:
    return _identity(item.deck, item.card.front, item.card.back, "".join(item.card.pictures))


def _identity(deck: str, front: str, back: str, pictures: str) -> tuple[str, str, str]:
    return fold(deck), fold(front), "" if deck == WORDS else fold(back) + pictures


def _reason_to_skip(item: Item, toolkit: Toolkit) -> Skip | None:
    card = item.card
    if not card.front or not (card.back or item.deck == WORDS):
        return Skip.ONE_SIDE
    if not card.back and card.memory.due == NEVER:
        return Skip.KNOWN_UNTRANSLATED
    if item.deck == WORDS and toolkit.imported_words.is_too_long(card):
        return Skip.TOO_LONG
    if len(card.front) + len(card.back) + len(card.example) + len(card.unit) > LONGEST_CARD:
        return Skip.LONG_CARD
    return Skip.LONG_DECK_NAME if len(item.deck) > LONGEST_DECK_NAME else None


def _with_meaning(item: Item, translation: str) -> Item:
    is_new = fold(translation) not in map(fold, (item.card.back, *split_translations(item.card.back)))
    return replace(item, card=replace(item.card, back=f"{item.card.back}; {translation}")) if is_new else item


def _start_words(plan: _Sorted, words_a_day: int, today: date) -> None:
    """A few new words start tomorrow, like typed ones. More wait in a queue."""
    places = [
        at
        for at, item in enumerate(plan.items)
        if item.deck == WORDS and (not item.scheduled or item.card.memory.is_new)
    ]
    is_large = len(places) > words_a_day
    plan.counts.queued = len(places) if is_large else 0
    for at in places:
        card = plan.items[at].card
        memory = Memory(0, NEVER) if is_large or UNCLEAR in card.tags else new_word(today)
        plan.items[at] = replace(plan.items[at], card=replace(card, memory=memory))
