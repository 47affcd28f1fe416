"""The collection as a file."""

import asyncio
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime

from actions import code_exercises, texts, units, word_queue
from actions.context import Context
from formats import everything, recognising, vocabulary
from formats.anki import writer as anki
from formats.coach_deck import write_deck
from formats.extensions import EXTENSIONS
from formats.spreadsheets import write_csv, write_tsv
from storage.records import in_portions
from storage.store import Store
from study.card import Card, Deck
from study.chat import File
from study.collection import WORDS, Collection, Item, Refusal
from study.deck_tree import DeckTree
from study.learner import Profile
from study.memory import Memory
from study.offer import Offer
from study.prompt import CardKind

FORMATS = tuple(EXTENSIONS)
MOST_IN_A_REPLY = 2000
FEW_CARDS = 200  # are written sooner than a worker starts


@dataclass(frozen=True)
class Exported:
    file: File
    cards: int
    left_out: int  # cards whose pictures or sounds the format has no place for
    is_for_anki: bool


async def export(context: Context, format_name: str, deck: Deck | None = None) -> Exported:
    """Of one deck with its subdecks, or of all."""
    decks = await context.store.decks.all()
    if format_name == "vocabulary":
        deck = decks[0]
    in_full = format_name in ("anki", "all")
    wanted = DeckTree(decks).branch(deck.id) if deck else decks
    collection = await collect(context.store, wanted, in_full, with_review_ids=format_name == "anki")
    count = len(collection.items)
    if format_name == "all":
        await _add_units(context, collection, wanted)
        if deck is None:
            await _add_the_rest(context, collection, decks)
    arguments = format_name, collection, context.now.astimezone(context.learner.zone), context.today
    content = await context.workers.run(written, *arguments) if in_full or count > FEW_CARDS else written(*arguments)
    left_out = 0 if in_full else sum(bool(item.card.media) for item in collection.items)
    return Exported(
        File(f"{_file_name(deck)}.{EXTENSIONS[format_name]}", content), count, left_out, format_name == "anki"
    )


async def deck_if_small(context: Context, deck: Deck) -> File | None:
    """For a reply to a change. The write lock is held by then, so there is no time for a large deck."""
    cards = await context.store.cards.in_deck(deck.id, limit=MOST_IN_A_REPLY + 1)
    if len(cards) > MOST_IN_A_REPLY:
        return None
    return File(f"{_file_name(deck)}.txt", write_deck(deck.name, cards, context.today).encode())


async def collect(store: Store, decks: Sequence[Deck], in_full: bool, with_review_ids: bool = False) -> Collection:
    """`in_full`: with history and media."""
    collection = Collection()
    for deck in decks:
        collection.decks[_name(deck)] = replace(deck, id=0, version=0)
        items = await _items(store, deck, in_full, with_review_ids)
        collection.items += items
        for name in dict.fromkeys(name for item in items for name in item.card.media) if in_full else ():
            if content := await store.imports.media_file(name):
                collection.media[name] = content
    return collection


async def _items(store: Store, deck: Deck, with_history: bool, with_review_ids: bool = False) -> list[Item]:
    histories = defaultdict(list)
    for review in await store.reviews.of_deck(deck.id) if with_history else ():
        histories[review.card_id].append(review)
    items = []
    for portion in in_portions(await store.cards.in_deck(deck.id)):
        await asyncio.sleep(0)  # other chats have their turn
        for card in portion:
            history = tuple(
                replace(review, card_id=0, id=review.id if with_review_ids else 0) for review in histories[card.id]
            )
            unplaced = replace(card, id=0, deck_id=0, unit_id=None, version=0, fresh_on=None)
            items.append(Item(_name(deck), unplaced, scheduled=True, history=history))
    return items


async def _add_units(context: Context, collection: Collection, decks: Sequence[Deck]) -> None:
    for deck in decks:
        if not deck.is_built_in:
            syllabus = await units.syllabus_of(context, deck)
            collection.units[deck.name] = [replace(unit, id=0, version=0) for unit in syllabus.units]


async def _add_the_rest(context: Context, collection: Collection, decks: Sequence[Deck]) -> None:
    store, today = context.store, context.today
    for each in await word_queue.untranslated(context):
        collection.items.append(Item(WORDS, Card(each.word, "", Memory(0, today), today, CardKind.WORD, each.example)))
    names: dict[int | None, str] = {deck.id: _name(deck) for deck in decks}
    collection.notes = [(note.text, names.get(note.deck_id)) for note in reversed(await store.notes.newest(limit=-1))]
    for name in (name for contents in (await store.notes.contents()).values() for name in contents.pictures):
        if content := await store.imports.media_file(name):
            collection.media[name] = content
    for deck in decks:
        if waiting := [
            Offer(each.draft, each.doubt) for each in await store.offers.waiting(deck.id) if not each.card_id
        ]:
            collection.offers[deck.name] = waiting
    collection.activities = [
        (replace(done, deck_id=None), names.get(done.deck_id)) for done in await store.activities.all()
    ]
    for deck in await store.decks.of_kind(CardKind.CONCEPT):
        collection.concepts = await _items(store, deck, with_history=True)
    collection.exercises = await code_exercises.record(context)
    collection.texts = await texts.whole(context)
    collection.tests = await store.scores.all()
    collection.profile = Profile(**{name: getattr(context.learner.profile, name) for name in Profile.SETTINGS})


def _name(deck: Deck) -> str:
    return WORDS if deck.kind is CardKind.WORD else deck.name


def _file_name(deck: Deck | None) -> str:
    if deck and deck.is_built_in:
        return "words"
    return "-".join(re.findall(r"\w+", deck.name if deck else ""))[:60] or "lesenka"


def written(format_name: str, collection: Collection, now: datetime, today: date) -> bytes:
    match format_name:
        case "anki":
            return anki.write(collection, now, today)
        case "all":
            return everything.write(collection)
        case "vocabulary":
            return vocabulary.write(item.card for item in collection.items).encode()
        case "csv":
            return write_csv(collection.items).encode()
        case "deck":
            by_deck = defaultdict(list)
            for item in collection.items:
                by_deck[item.deck or "Words"].append(item.card)
            return "\n".join(write_deck(name, cards, today) for name, cards in by_deck.items()).encode()
        case _:
            bare = write_tsv(collection.items, with_header=False).encode()
            is_clear = _reads_back(bare, collection.items, today)
            return bare if is_clear else write_tsv(collection.items, with_header=True).encode()


def _reads_back(content: bytes, items: Sequence[Item], today: date) -> bool:
    """With no header, a first card can pass for one, and `1. Why?` for a numbered line."""
    try:
        reading = recognising.read_file(content, "", today, UTC)
    except Refusal:
        return not items
    theirs, ours = ([(item.card.front, item.card.back) for item in each] for each in (reading.collection.items, items))
    return theirs == ours and not reading.is_a_guess and not reading.text
