"""A deck's units: finding them, listing them, and the learner's progress on each."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from actions import decks, serving
from actions.context import Context
from actions.errors import BuiltInDeck, TooManyUnits, check_length
from language.unit_matching import placements
from language.unit_names import unit_and_deck_names, unit_named
from study.activity import ActivityKind
from study.card import Card, Deck
from study.changes import Change
from study.deck_names import deck_called, is_words_name
from study.note import Definition
from study.placing import in_unit
from study.units import (
    LONGEST_UNIT_NAME,
    MOST_UNITS,
    Attempt,
    Syllabus,
    Unit,
    in_syllabus,
    is_test_due,
    unit_key,
)

SCHEDULER = "leitner"  # of a deck that begins with its units or goals
FEW_CARDS = 100  # are placed sooner than a worker starts


@dataclass(frozen=True)
class UnitInDeck:
    syllabus: Syllabus
    unit: Unit

    @property
    def deck(self) -> Deck:
        return self.syllabus.deck

    @property
    def number(self) -> int:
        return self.syllabus.number(self.unit)


@dataclass(frozen=True)
class UnitSearch:
    found: list[UnitInDeck]  # with one, it is sure
    searched: list[Syllabus]
    name: str  # the part of the text that was taken to name the unit


@dataclass(frozen=True)
class TestDue:
    last: date | None


async def syllabus_of(context: Context, deck: Deck) -> Syllabus:
    decks.require_own(deck)
    units = await context.store.units.of_deck(deck.id)
    tallies = await context.store.units.tallies(deck.id)
    notes = await context.store.notes.contents(deck.id)
    headings = {unit_key(heading) for contents in notes.values() for heading in contents.headings}
    return Syllabus(deck, in_syllabus(deck, units, headings, tallies), tallies)


async def all_syllabuses(context: Context) -> list[Syllabus]:
    return [await syllabus_of(context, deck) for deck in await decks.card_decks(context)]


async def get(context: Context, deck_id: int | None, key: str) -> UnitInDeck | None:
    deck = await decks.get(context, deck_id)
    if deck is None or deck.is_built_in:
        return None
    syllabus = await syllabus_of(context, deck)
    unit = syllabus.unit(key)
    return UnitInDeck(syllabus, unit) if unit else None


async def find(context: Context, text: str) -> UnitSearch:
    """By number or name, with `in Deck` or without. Of several decks that have it, the one used last wins."""
    searched, name = await _decks_meant(context, " ".join(text.split()).strip(".!"))
    found = [UnitInDeck(each, unit) for each in searched if (unit := unit_named(each, name, context.toolkit.lexicon))]
    latest = [each for each in found if each.deck.id == context.learner.profile.listed_deck]
    return UnitSearch(latest or found, searched, name)


async def cards_of(context: Context, place: UnitInDeck) -> list[Card]:
    return await context.store.cards.in_unit(place.deck.id, place.unit.id)


async def count_due(context: Context, place: UnitInDeck) -> int:
    return len((await serving.due_among(context, place.deck, await cards_of(context, place))).cards)


async def definitions_of(context: Context, place: UnitInDeck) -> list[Definition]:
    notes = await context.store.notes.contents(place.deck.id)
    return [each for note in notes.values() for each in note.definitions if unit_key(each.heading) == place.unit.key]


async def test_due(context: Context, deck: Deck) -> TestDue | None:
    last, units_since = await context.store.activities.last_test(deck.id)
    return TestDue(last) if is_test_due(last, units_since, context.today) else None


async def set_list(context: Context, deck_name: str, listed: Sequence[tuple[Unit, bool]]) -> Syllabus:
    """Each unit comes with whether its difficulty was given. Those that keep their names keep their progress."""
    if is_words_name(deck_name):
        raise BuiltInDeck
    if len(listed) > MOST_UNITS:
        raise TooManyUnits
    for unit, _has_difficulty in listed:
        check_length(unit.name, LONGEST_UNIT_NAME)
    numbered = [replace(unit, id=number) for number, (unit, _has_difficulty) in enumerate(listed, 1)]
    found = await _cards_for(context, await decks.named(context, deck_name, exactly=True), numbered)
    deck = await decks.found_or_made(context, deck_name, Change.UNITS, SCHEDULER)
    known = {unit.key: unit for unit in await context.store.units.of_deck(deck.id)}
    merged = []
    for unit, has_difficulty in listed:
        old = known.get(unit.key, unit)
        difficulty = unit.difficulty if has_difficulty else old.difficulty
        merged.append(replace(old, name=unit.name, difficulty=difficulty, is_listed=True))
    await context.store.units.arrange(deck.id, merged)
    await decks.note_used(context, deck)
    ids = await context.store.units.ids_for(deck.id, (unit.name for unit in numbered))
    moved = [in_unit(card, replace(unit, id=ids[unit.name])) for card, unit in found if card.unit_id != ids[unit.name]]
    await context.store.cards.save_in_portions(moved)
    return await syllabus_of(context, deck)


async def finish(context: Context, places: Sequence[UnitInDeck]) -> UnitInDeck:
    """Units of one deck. Returns the last."""
    await context.undoable(Change.READING, places[-1].deck.name)
    for place in places[:-1]:
        await context.store.units.save(replace(place.unit, finished=context.today))
    last = await _save(context, places[-1], replace(places[-1].unit, finished=context.today), Change.READING)
    for place in places:
        await context.log(ActivityKind.UNIT, place.deck.id, about=place.unit.name)
    return last


async def set_difficulty(context: Context, place: UnitInDeck, difficulty: int) -> UnitInDeck:
    return await _save(context, place, replace(place.unit, difficulty=difficulty), Change.DIFFICULTY)


async def keep_attempt(context: Context, place: UnitInDeck, attempt: Attempt) -> UnitInDeck:
    return await _save(context, place, replace(place.unit, attempt=attempt), Change.ATTEMPT)


async def grade_attempt(context: Context, place: UnitInDeck, is_right: bool) -> UnitInDeck:
    unit = replace(place.unit, attempt=None, exercised=place.unit.exercised or is_right)
    return await _save(context, place, unit, Change.ATTEMPT)


async def record_exam(context: Context, place: UnitInDeck, percent: int) -> UnitInDeck:
    return await _save(context, place, replace(place.unit, exam=max(place.unit.exam or 0, percent)), Change.EXAM)


async def _cards_for(context: Context, deck: Deck | None, listed: Sequence[Unit]) -> list[tuple[Card, Unit]]:
    """The deck's cards that belong to these units, which are numbered from 1, though no heading of theirs says so."""
    keys = {unit.key for unit in listed}
    cards = await context.store.cards.in_deck(deck.id) if deck else []
    headings = {heading for heading in {card.unit for card in cards} if unit_key(heading) not in keys}
    strays = [card for card in cards if card.unit in headings]
    numbers = (
        await context.workers.run(placements, strays, listed) if len(strays) > FEW_CARDS else placements(strays, listed)
    )
    return [(card, listed[number - 1]) for card, number in zip(strays, numbers, strict=True) if number]


async def _save(context: Context, place: UnitInDeck, unit: Unit, change: Change) -> UnitInDeck:
    await context.undoable(change, place.deck.name)
    saved = await context.store.units.save(unit)
    await decks.note_used(context, place.deck)
    return UnitInDeck(await syllabus_of(context, place.deck), saved)


async def _decks_meant(context: Context, text: str) -> tuple[list[Syllabus], str]:
    """And what is left of the text, to name the unit."""
    everything = await all_syllabuses(context)
    if any(syllabus.unit(unit_key(text)) for syllabus in everything):
        return everything, text
    all_decks = await decks.all_decks(context)
    for unit_name, deck_name in unit_and_deck_names(text):
        if deck := deck_called(all_decks, deck_name, exactly=not unit_name):
            return [syllabus for syllabus in everything if syllabus.deck.id == deck.id], unit_name
    return everything, text
