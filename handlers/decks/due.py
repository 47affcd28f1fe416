"""What is due today, across decks."""

from collections.abc import Sequence

from handlers.turn import Turn
from study.card import Card, Deck
from study.queue import in_review_order, within_limits


async def due_cards(turn: Turn, decks: Sequence[Deck], afresh: bool = False) -> tuple[list[Card], int]:
    """In review order, and how many more the daily limits hold back. `afresh` grants the limits once more."""
    done = await turn.store.reviews.done_on(turn.today) if decks else []
    chosen, held_back = [], 0
    for deck in decks:
        due = await turn.store.cards.due(deck.id, turn.today, limit=-1)
        if deck.id == turn.learner.words_deck:
            chosen += due
        else:
            share, rest = within_limits(due, deck, done, turn.today, afresh)
            chosen += share
            held_back += rest
    return in_review_order(chosen), held_back
