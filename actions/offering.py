"""Setting doubtful cards and corrections aside, for the learner to settle."""

from collections.abc import Sequence

from actions.context import Context
from study.card import Deck
from study.offer import MOST_OFFERED, Offer
from study.text import keep_case


async def add_new(context: Context, deck: Deck, offers: Sequence[Offer]) -> None:
    """Less those whose questions the deck has, or offers already."""
    if not offers:
        return
    known = {keep_case(offer.draft.question) for offer in await context.store.offers.waiting(deck.id)}
    fresh = [offer for offer in offers[:MOST_OFFERED] if keep_case(offer.draft.question) not in known]
    alike = await context.store.cards.with_fronts(deck.id, *(offer.draft.question for offer in fresh))
    fronts = {keep_case(card.front) for card in alike}
    await context.store.offers.add_all(
        deck.id, [each for each in fresh if keep_case(each.draft.question) not in fronts]
    )


async def add_corrections(context: Context, deck: Deck, offers: Sequence[Offer]) -> None:
    """In place of earlier offers about the same cards."""
    corrected = {offer.card_id for offer in offers}
    waiting = await context.store.offers.waiting(deck.id)
    await context.store.offers.delete_all([offer for offer in waiting if offer.card_id in corrected])
    await context.store.offers.add_all(deck.id, offers)
