"""The deck of code concepts that a learner has drilled."""

from actions.context import Context
from study.card import Card, Deck
from study.prompt import CardKind


async def cards(context: Context) -> list[Card]:
    decks = await context.store.decks.of_kind(CardKind.CONCEPT)
    return [card for deck in decks for card in await context.store.cards.in_deck(deck.id)]


async def found_or_made(context: Context) -> Deck:
    decks = await context.store.decks.of_kind(CardKind.CONCEPT)
    return decks[0] if decks else await context.store.decks.insert(Deck("Code", "sm2", CardKind.CONCEPT))


async def count_due(context: Context) -> int:
    decks = await context.store.decks.of_kind(CardKind.CONCEPT)
    return sum([await context.store.cards.count_due(deck.id, context.today) for deck in decks])
