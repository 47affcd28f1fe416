"""The units in which a learner misses most, and their cards to practise."""

from collections.abc import Sequence
from dataclasses import dataclass

from actions import cards, decks
from actions.context import Context
from study.card import Card, Deck
from study.figures import WeakUnit
from study.queue import weakest_first

PRACTICE_SIZE = 10


@dataclass(frozen=True)
class UnitOfDeck:
    deck: Deck
    unit: str


async def worst(context: Context, limit: int) -> list[WeakUnit]:
    return await context.store.scores.weak_units(context.today, limit)


async def to_practise(context: Context, count: int) -> list[UnitOfDeck]:
    """Those with the most misses; with no misses, the least practised."""
    existing = await context.store.cards.unit_names()
    weak = [(found.deck_id, found.unit) for found in await worst(context, limit=20)]
    chosen = sorted(set(existing) & set(weak), key=weak.index)[:count] or existing[:1]
    by_id = {deck.id: deck for deck in await decks.all_decks(context)}
    return [UnitOfDeck(by_id[deck_id], unit) for deck_id, unit in chosen]


async def weakest_cards(context: Context, units: Sequence[UnitOfDeck]) -> list[Card]:
    return weakest_first(await cards.in_units(context, [(each.deck.id, each.unit) for each in units]))[:PRACTICE_SIZE]
