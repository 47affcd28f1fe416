"""Reading and changing cards. Whatever saves one raises `Stale` if it has changed since it was read."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from actions import decks, reminders
from actions.context import Context
from actions.errors import NotFound, Stale, check_length
from language.unit_matching import placements
from study.activity import ActivityKind
from study.card import BY_MODEL, CHECK, LONGEST_SIDE, NEEDS_SOURCE, UNSURE, Card, Deck, Draft, identities
from study.changes import Change, subject_of
from study.placing import due_in_time, in_unit, placed
from study.prompt import CardKind
from study.text import plain

MOST_AT_ONCE = 1000  # that one request may change


@dataclass(frozen=True)
class Destination:
    """Where new cards go."""

    deck: str = ""  # with none, the notes' first heading names it
    unit: str = ""  # all the cards are this unit's, whatever the headings
    scheduler: str = "coach"  # if the deck is new


@dataclass(frozen=True)
class AddedCards:
    deck: Deck
    cards: list[Card]
    left_out: list[Draft]  # the deck has their questions already


@dataclass(frozen=True)
class NamedCards:
    name: str
    cards: list[Card]
    deck: Deck | None = None  # if they are a whole deck


async def get(context: Context, card_id: int) -> Card | None:
    return await context.store.cards.get(card_id)


async def require(context: Context, card_id: int, version: int | None = None) -> Card:
    """Raises `NotFound`, and `Stale` if it is no longer in that version."""
    return (await require_all(context, {card_id: version}))[0]


async def require_all(context: Context, versions: Mapping[int, int | None]) -> list[Card]:
    """By their ids. Code concepts are in no list of cards, so they are not found."""
    found = [card for card in (await by_id(context, versions)).values() if card.kind is not CardKind.CONCEPT]
    if len(found) < len(versions):
        raise NotFound
    if any(versions[card.id] not in (None, card.version) for card in found):
        raise Stale
    return found


async def by_id(context: Context, card_ids: Iterable[int]) -> dict[int, Card]:
    return await context.store.cards.by_id(card_ids)


async def in_deck(context: Context, deck: Deck, limit: int = -1, offset: int = 0) -> list[Card]:
    return await context.store.cards.in_deck(deck.id, limit, offset)


async def active_in(context: Context, deck: Deck) -> list[Card]:
    """With those of its subdecks."""
    branch = await decks.branch(context, deck)
    return [card for each in branch for card in await in_deck(context, each) if not card.suspended]


async def numbered(context: Context, deck: Deck, numbers: Sequence[int]) -> list[Card]:
    return await context.store.cards.numbered(deck.id, [number for number in numbers if number])


async def has_any(context: Context) -> bool:
    return bool(await context.store.cards.count_up_to(1))


async def under_name(context: Context, name: str) -> NamedCards | None:
    """A deck's active cards or a unit's. An exact name wins over a part of one, and a deck over a unit."""
    deck, typed = await decks.named(context, name, exactly=True), plain(name)
    units = [] if deck else await context.store.cards.unit_names()
    chosen = [(deck_id, unit) for deck_id, unit in units if plain(unit) == typed]
    if not deck and not chosen:
        deck = await decks.named(context, name)
    if deck:
        return NamedCards(deck.name, await active_in(context, deck), deck)
    chosen = chosen or [(deck_id, unit) for deck_id, unit in units if f" {typed}" in f" {plain(unit)}"]
    return NamedCards(chosen[0][1], await in_units(context, chosen)) if chosen and typed else None


async def in_units(context: Context, units: Sequence[tuple[int, str]]) -> list[Card]:
    """Each is a deck's id and a unit's name."""
    wanted = set(units)
    return [
        card
        for deck_id in dict.fromkeys(deck_id for deck_id, _unit in units)
        for card in await context.store.cards.in_deck(deck_id)
        if (deck_id, card.unit) in wanted and not card.suspended
    ]


async def add(
    context: Context, place: Destination, drafts: Sequence[Draft], headings: Sequence[str] = ()
) -> AddedCards:
    """`headings` become units in their order, those with no card too."""
    known_deck = await decks.named(context, place.deck, exactly=True)
    sides = await context.store.cards.sides(known_deck.id) if known_deck and not known_deck.is_built_in else []
    is_small = len(sides) + len(drafts) < 100
    fresh, left_out = _new_among(drafts, sides) if is_small else await context.workers.run(_new_among, drafts, sides)
    deck = await decks.found_or_made(context, place.deck, Change.ADD_CARDS, place.scheduler)
    await context.store.units.ids_for(deck.id, headings)
    cards = await _appended(context, deck, [draft.as_card(context.today) for draft in fresh])
    await context.store.cards.add_all(cards)
    await context.log(ActivityKind.CARDS, deck.id, len(cards))
    await decks.note_used(context, deck)
    await reminders.make_sure_of(context)
    return AddedCards(deck, cards, left_out)


async def edit(context: Context, card: Card, question: str, answer: str, example: str | None = None) -> Card:
    """An empty side stays, and so does the progress."""
    for side in (question, answer):
        check_length(side, LONGEST_SIDE)
    card = replace(card, front=question or card.front, example=card.example if example is None else example)
    if answer:  # whatever was in doubt, the learner has settled
        tags = tuple(tag for tag in card.tags if tag not in (CHECK, NEEDS_SOURCE, BY_MODEL))
        card = replace(card, back=answer, tags=tags, remark="", accepted=card.accepted if answer == card.back else ())
    return (await _save(context, [card]))[0]


async def set_suspended(context: Context, cards: Sequence[Card], is_suspended: bool) -> None:
    by_id = {deck.id: deck for deck in await decks.all_decks(context)}
    changed = [replace(card, suspended=is_suspended) for card in cards]
    await _save(context, [due_in_time(card, by_id[card.deck_id], context.today) for card in changed])


async def set_unsure(context: Context, cards: Sequence[Card], is_unsure: bool) -> None:
    def flagged(card: Card) -> Card:
        others = tuple(tag for tag in card.tags if tag != UNSURE)
        return replace(card, tags=(*others, UNSURE) if is_unsure else others)

    await _save(context, [flagged(card) for card in cards])


async def move(context: Context, cards: Sequence[Card], name: str) -> Deck:
    """To the deck of that name, which is made if need be. Raises `BuiltInDeck` and `TooLong`."""
    if known := await decks.named(context, name, exactly=True):
        decks.require_own(known)
    await context.undoable(Change.EDIT, subject_of(cards))
    deck = await decks.found_or_made(context, name, Change.EDIT)
    await context.store.cards.save_all(await _appended(context, deck, cards))
    return deck


async def delete(context: Context, cards: Sequence[Card]) -> None:
    await context.undoable(Change.DELETE, subject_of(cards))
    await context.store.cards.delete_all(cards)


async def _appended(context: Context, deck: Deck, cards: Sequence[Card]) -> list[Card]:
    first = await context.store.cards.next_number(deck.id)
    unit_ids = await context.store.units.ids_for(deck.id, (card.unit for card in cards))
    appended = [placed(replace(card, number=n), deck, unit_ids, context.today) for n, card in enumerate(cards, first)]
    listed = {unit.id: unit for unit in await context.store.units.of_deck(deck.id) if unit.is_listed}
    if not listed:
        return appended
    found = zip(appended, placements(appended, list(listed.values())), strict=True)
    return [in_unit(card, listed[its_id]) if its_id and card.unit_id not in listed else card for card, its_id in found]


async def _save(context: Context, cards: Sequence[Card]) -> list[Card]:
    await context.undoable(Change.EDIT, subject_of(cards))
    return await context.store.cards.save_all(cards)


def _new_among(drafts: Sequence[Draft], sides: Sequence[tuple[str, str, str]]) -> tuple[list[Draft], list[Draft]]:
    """The new ones, and the others."""
    known = {identity for front, back, _pictures in sides for identity in identities(front, back)}
    fresh: list[Draft] = []
    left_out: list[Draft] = []
    for draft in drafts:
        own = identities(draft.question, draft.answer)
        if known.isdisjoint(own):
            fresh.append(draft)
            known.update(own)
        else:
            left_out.append(draft)
    return fresh, left_out
