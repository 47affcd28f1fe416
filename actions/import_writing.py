"""The one writer of imports, whether from a file or a pasted deck: unseen in short transactions, then live at once."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import count
from typing import Self

from actions import concept_deck, offering, reminders, texts
from actions.bulk import Bulk
from actions.context import Context
from actions.errors import CollectionFull
from language.toolkit import Toolkit
from storage.imports import Batch, PlacedCard
from storage.records import in_portions
from study.activity import ActivityKind
from study.card import Card, Deck
from study.changes import Change
from study.collection import LARGEST_COLLECTION, WORDS, Collection, Item
from study.course import Course
from study.deck_names import LONGEST_DECK_NAME, deck_name
from study.deck_tree import missing_parents
from study.learner import Profile
from study.note import PICTURE_NAME, Contents
from study.offer import Offer
from study.placing import due_in_time, placed
from study.prompt import CardKind
from study.text import fold

CARDS_SHARE = 0.9  # of the time that writing takes


@dataclass(frozen=True)
class NewItems:
    """With what must be known beforehand, so that writing goes through them only once."""

    items: Sequence[Item]  # a card with no number gets the next of its deck
    units: dict[str, list[str]]  # of each of their decks
    media: set[str]

    @classmethod
    def of(cls, items: Sequence[Item]) -> Self:
        units = defaultdict(list)
        for deck, unit in dict.fromkeys((item.deck, item.card.unit) for item in items):
            units[deck].append(unit)
        return cls(Bulk(items), dict(units), {name for item in items for name in item.card.media})


@dataclass(frozen=True)
class Arrivals:
    new: NewItems
    updated: Sequence[Card] = ()
    untranslated: Sequence[Item] = ()
    origins: Sequence[tuple[str, str]] = ()  # with their decks
    rest: Collection = field(default_factory=Collection)  # all but its items


class DecksByName:
    def __init__(self, decks: Sequence[Deck]) -> None:
        self._decks = {WORDS if deck.is_built_in else fold(deck.name): deck for deck in decks}
        self.names = [deck.name for deck in decks]

    def get(self, name: str | None) -> Deck | None:
        return None if name is None else self._decks.get(name and fold(deck_name(name)))

    def id_of(self, name: str | None) -> int | None:
        deck = self.get(name)
        return deck.id if deck else None


async def write(context: Context, arrivals: Arrivals) -> DecksByName:
    """Raises `CollectionFull` and `ShelfFull`."""
    store, rest = context.store, arrivals.rest
    added = len(arrivals.new.items)
    if added and await store.cards.count_up_to(LARGEST_COLLECTION) + added > LARGEST_COLLECTION:
        raise CollectionFull
    to_read = await texts.new_among(context, rest.texts)
    contents = [await context.workers.run(_contents_of, text, context.toolkit) for text, _deck in rest.notes]
    old_decks = await store.decks.all()
    batch = await store.imports.begin(context.now)
    new_decks = await _new_decks(batch, arrivals, DecksByName(old_decks))
    decks = DecksByName([*old_decks, *new_decks])
    await _stage_cards(context, batch, arrivals, decks)
    await _stage_history(context, batch, rest, decks)
    updated = await _in_their_units(context, arrivals.updated, old_decks)

    await context.undoable(Change.IMPORT)
    await batch.publish()
    for deck in new_decks:
        await store.decks.insert(deck)
    await _restore_courses(context, rest, decks)
    await _restore_notes(context, rest, contents, decks)
    await _restore_exercises(context, rest)
    await texts.put_on_shelf(context, to_read)
    if rest.profile:
        await _restore_settings(context, rest.profile)
    await reminders.make_sure_of(context)
    context.done.add(ActivityKind.CARDS)  # it may win a badge, though it is no study
    await store.cards.save_in_portions(updated)
    context.share_done = 1
    return decks


async def _new_decks(batch: Batch, arrivals: Arrivals, known: DecksByName) -> list[Deck]:
    settings = {fold(deck_name(name)): deck for name, deck in arrivals.rest.decks.items() if name != WORDS}
    with_a_course = [name for name, deck in arrivals.rest.decks.items() if deck.course != Course()]
    wanted = dict.fromkeys([*arrivals.new.units, *with_a_course, *arrivals.rest.units, *arrivals.rest.offers])
    names = {fold(deck_name(name)): deck_name(name) for name in wanted if not known.get(name)}
    names = {key: name for key, name in names.items() if len(name) <= LONGEST_DECK_NAME}
    decks = [replace(settings.get(key, Deck(name)), name=name) for key, name in names.items()]
    parents = missing_parents(decks, [*known.names, *names.values()])
    decks = [*(replace(settings.get(fold(deck.name), deck), name=deck.name) for deck in parents), *decks]
    return [
        replace(deck, kind=CardKind.QUESTION, id=deck_id, version=0)
        for deck_id, deck in zip(await batch.reserve_ids("decks", len(decks)), decks, strict=True)
    ]


async def _stage_cards(context: Context, batch: Batch, arrivals: Arrivals, decks: DecksByName) -> None:
    new, rest = arrivals.new, arrivals.rest
    await batch.add_cards(await _placed_cards(context, new, decks), len(new.items), context.now)
    needed = new.media | {name for text, _deck in rest.notes for name in PICTURE_NAME.findall(text)}
    await batch.add_media((name, content) for name, content in rest.media.items() if name in needed)
    await batch.add_untranslated(arrivals.untranslated)
    id_of = cache(decks.id_of)
    await batch.add_origins((origin, id_) for origin, name in arrivals.origins if (id_ := id_of(name)))


async def _placed_cards(context: Context, new: NewItems, decks: DecksByName) -> Iterator[PlacedCard]:
    """In the order given, across decks too: new cards are asked in the order of their ids."""
    deck_of = {name: deck for name in new.units if (deck := decks.get(name))}
    numbers = {deck.id: count(await context.store.cards.next_number(deck.id)) for deck in deck_of.values()}
    unit_ids = {name: await _unit_ids(context, deck, new.units[name]) for name, deck in deck_of.items()}

    def placed_cards() -> Iterator[PlacedCard]:
        total = len(new.items)
        for done, item in enumerate(new.items, 1):
            context.share_done = CARDS_SHARE * done / total
            card, deck = item.card, deck_of[item.deck]
            number = 0 if deck.is_built_in else card.number or next(numbers[deck.id])
            if deck.course.ends:
                card = due_in_time(replace(card, number=number), deck, context.today)
            yield PlacedCard(card, item.history, deck, number, unit_ids[item.deck].get(card.unit))

    return placed_cards()


async def _unit_ids(context: Context, deck: Deck, names: Sequence[str]) -> dict[str, int]:
    ids: dict[str, int] = {}
    for portion in in_portions(names):
        ids |= await context.store.units.ids_for(deck.id, portion)
        await context.store.commit()
    return ids


async def _stage_history(context: Context, batch: Batch, rest: Collection, decks: DecksByName) -> None:
    """Less what an earlier import of it has brought."""
    if rest.tests:
        had = {replace(answer, deck=None) for answer in await context.store.scores.all()}
        fresh = [answer for answer in rest.tests if replace(answer, deck=None) not in had]
        await batch.add_tests([(answer, decks.id_of(answer.deck)) for answer in fresh])
    if rest.activities:
        logged = {(done.session, done.at) for done in await context.store.activities.all()}
        unlogged = [(done, deck) for done, deck in rest.activities if (done.session, done.at) not in logged]
        await batch.add_activities([replace(done, deck_id=decks.id_of(deck)) for done, deck in unlogged])
    drilled = {card.family for card in await concept_deck.cards(context)} if rest.concepts else set()
    if concepts := [item for item in rest.concepts if item.card.family not in drilled]:
        deck = await concept_deck.found_or_made(context)
        await batch.add_cards(
            [PlacedCard(item.card, item.history, deck) for item in concepts], len(concepts), context.now
        )


async def _in_their_units(context: Context, cards: Sequence[Card], decks: Sequence[Deck]) -> list[Card]:
    moved = []
    for deck in decks:
        for portion in in_portions([card for card in cards if card.deck_id == deck.id]):
            unit_ids = await context.store.units.ids_for(deck.id, (card.unit for card in portion))
            await context.store.commit()
            moved += [placed(card, deck, unit_ids, context.today) for card in portion]
    return moved


async def _restore_courses(context: Context, rest: Collection, decks: DecksByName) -> None:
    """What the learner has set or done here stays."""
    for name, theirs in rest.decks.items():
        deck = decks.get(name)
        if deck is None or deck.is_built_in:
            continue
        if deck.course == Course() != theirs.course:
            await context.store.decks.save(replace(deck, course=theirs.course))
        units = rest.units.get(name)
        if units and all(unit.is_untouched for unit in await context.store.units.of_deck(deck.id)):
            await context.store.units.arrange(deck.id, list({unit.key: unit for unit in units}.values()))


async def _restore_notes(context: Context, rest: Collection, contents: Sequence[Contents], decks: DecksByName) -> None:
    for (text, its_deck), its_contents in zip(rest.notes, contents, strict=True):
        deck_id = decks.id_of(its_deck or None)
        await context.store.notes.add(text, its_contents, context.today, deck_id)
        if deck_id:
            await context.store.units.ids_for(deck_id, its_contents.headings)
    for name, waiting in rest.offers.items():
        if (deck := decks.get(name)) and not deck.is_built_in:
            await offering.add_new(context, deck, [Offer(offer.draft, offer.doubt) for offer in waiting])


async def _restore_exercises(context: Context, rest: Collection) -> None:
    if rest.exercises:
        own = await context.store.exercises.record()
        await context.store.exercises.save_record(replace(own, days=rest.exercises.days | own.days))


async def _restore_settings(context: Context, theirs: Profile) -> None:
    """`undo` does not reach settings, so those that the learner has chosen here stay."""
    own, defaults = context.learner.profile, Profile()
    unset = {name: getattr(theirs, name) for name in Profile.SETTINGS if getattr(own, name) == getattr(defaults, name)}
    await context.change_profile(**unset | {"badges": tuple(dict.fromkeys(theirs.badges + own.badges))})
    await reminders.schedule(context)


def _contents_of(text: str, toolkit: Toolkit) -> Contents:
    from language.cards.writer import contents_of  # slow to load, and few imports have notes

    return contents_of(text, toolkit)
