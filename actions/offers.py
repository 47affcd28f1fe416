"""Going through cards one at a time with Keep, Edit or Drop: doubtful new ones, corrections, or a deck's own."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from actions import cards, decks
from actions.cards import Destination
from actions.context import Context
from actions.errors import NotFound, check_length
from study.card import LONGEST_SIDE, Card, Deck, Draft
from study.changes import Change, Subject
from study.offer import MOST_OFFERED, Doubt, Offer
from study.text import shorten


@dataclass(frozen=True)
class Offered:
    offer: Offer
    deck: Deck
    card: Card | None  # the existing card that it is about
    left: int  # how many wait in its deck, with this one

    @property
    def draft(self) -> Draft:
        """The card as Keep would leave it."""
        if self.card is None or self.offer.doubt is Doubt.CORRECTED:
            return self.offer.draft
        return _draft_of(self.card)


async def count(context: Context, deck: Deck) -> int:
    return await context.store.offers.count(deck.id)


async def counts(context: Context) -> dict[int, int]:
    """By the deck's id."""
    offers = context.store.offers
    return {deck_id: await offers.count(deck_id) for deck_id in await offers.decks_with_any()}


async def in_deck(context: Context, deck: Deck, limit: int) -> list[Offered]:
    return [await get(context, offer.id) for offer in await context.store.offers.waiting(deck.id, limit)]


async def first(context: Context, deck: Deck) -> Offered | None:
    return next(iter(await in_deck(context, deck, limit=1)), None)


async def get(context: Context, offer_id: int) -> Offered:
    """Raises `NotFound`, as it does for one that has been settled."""
    offer = await context.store.offers.get(offer_id)
    deck = await decks.get(context, offer.deck_id) if offer else None
    card = await cards.get(context, offer.card_id) if offer and offer.card_id else None
    if offer is None or deck is None or (offer.card_id and card is None):
        raise NotFound
    return Offered(offer, deck, card, await count(context, deck))


async def keep(context: Context, offer_id: int, question: str = "", answer: str = "") -> Card | None:
    """With the learner's own sides, if any are given. None if the deck has that question already."""
    offered = await get(context, offer_id)
    draft, card = offered.draft, offered.card
    for side in (question, answer):
        check_length(side, LONGEST_SIDE)
    if card is None:
        reworded = replace(draft, question=question or draft.question, answer=answer or draft.answer)
        settled = replace(reworded, tags=()) if answer else reworded
        card = next(iter((await cards.add(context, Destination(offered.deck.name), [settled])).cards), None)
    elif question or answer or offered.offer.doubt is Doubt.CORRECTED:
        card = await cards.edit(
            context, replace(card, source=draft.source), question or draft.question, answer or draft.answer
        )
    await _settle(context, Change.EDIT, [offered.offer], _subject(draft))
    return card


async def drop(context: Context, offer_id: int) -> None:
    """A dropped correction leaves its card as it was. Otherwise an existing card is deleted."""
    offered = await get(context, offer_id)
    if offered.card and offered.offer.doubt is not Doubt.CORRECTED:
        await cards.delete(context, [offered.card])
    await _settle(context, Change.DELETE, [offered.offer], _subject(offered.draft))


async def dismiss_the_rest(context: Context, offer_id: int) -> None:
    """This one and the others of its sort: the new cards, or those about existing ones. No card changes."""
    offered = await get(context, offer_id)
    waiting = await context.store.offers.waiting(offered.deck.id)
    alike = [offer for offer in waiting if (offer.card_id is None) == (offered.card is None)]
    await _settle(context, Change.DELETE, alike, Subject(cards=len(alike)))


async def check_deck(context: Context, deck: Deck) -> None:
    """Offer each of its cards: those that have never been reviewed, if there are any."""
    decks.require_own(deck)
    waiting = {offer.card_id for offer in await context.store.offers.waiting(deck.id)}
    if waiting - {None}:  # an earlier check goes on
        return
    own = await cards.in_deck(context, deck)
    chosen = [card for card in own if card.memory.reviewed is None] or own
    offers = [Offer(_draft_of(card), Doubt.UNCHECKED, card.id) for card in chosen[:MOST_OFFERED]]
    await context.store.offers.add_all(deck.id, offers)


async def _settle(context: Context, change: Change, offers: Sequence[Offer], subject: Subject) -> None:
    await context.undoable(change, subject)
    await context.store.offers.delete_all(offers)


def _subject(draft: Draft) -> Subject:
    return Subject(shorten(draft.question, 60), is_quotation=True)


def _draft_of(card: Card) -> Draft:
    return Draft(card.front, card.back, card.unit, card.tags, source=card.source)
