"""What "due" means everywhere: the cards that a review would serve, within the daily limits."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from actions.context import Context
from study.card import Card, Deck
from study.deck_tree import DeckTree
from study.memory import NEVER
from study.queue import Done, in_review_order, within_limits


@dataclass(frozen=True)
class DueCards:
    cards: list[Card]  # in review order
    held_back: int  # by the daily limits


async def due(context: Context, wanted: Sequence[Deck], afresh: bool = False, day: date | None = None) -> DueCards:
    """Of these decks and their subdecks. `afresh` grants the daily limits once more."""
    if not wanted:
        return DueCards([], 0)
    queue = await _Queue.on(context, day or context.today)
    shares = [await queue.share_of(deck, afresh) for deck in queue.tree.topmost(wanted)]
    chosen = [card for share in shares for card in share.cards]
    return DueCards(in_review_order(chosen, queue.tree), sum(share.held_back for share in shares))


async def due_among(context: Context, deck: Deck, cards: Sequence[Card], afresh: bool = False) -> DueCards:
    """Of some of a deck's cards, such as a unit's."""
    queue, today = await _Queue.on(context, context.today), context.today
    waiting = [card for card in cards if card.memory.due <= today and not card.suspended]
    chosen, held_back = within_limits(waiting, deck, queue.tree, queue.done, today, afresh)
    return DueCards(in_review_order(chosen, queue.tree), held_back)


async def count_by_deck(context: Context) -> dict[int, int]:
    """By the deck's id, each with its subdecks."""
    queue, counts = await _Queue.on(context, context.today), {}
    for deck in queue.tree.decks:
        if deck.is_built_in:
            counts[deck.id] = await context.store.cards.count_due(deck.id, context.today)
        else:
            counts[deck.id] = len((await queue.share_of(deck)).cards)
    return counts


async def forecast(context: Context, days: int) -> list[int]:
    """For today and the days after it. What a limit holds back moves to the next day; later reviews are left out."""
    counts, tree = await count_by_deck(context), DeckTree(await context.store.decks.all())
    served = [0] * days
    for top in tree.topmost(tree.decks):
        new, seen = [0] * days, [0] * days
        for deck in tree.branch(top.id):
            for cohort in await context.store.cards.cohorts(deck.id, until=context.today + timedelta(days=days - 1)):
                (seen if cohort.interval else new)[max((cohort.due - context.today).days, 0)] += cohort.size
        served[0] += counts[top.id]
        seen_today = min(seen[0], counts[top.id])
        new_left, seen_left = new[0] - (counts[top.id] - seen_today), seen[0] - seen_today
        for day in range(1, days):
            new_left, seen_left = new_left + new[day], seen_left + seen[day]
            new_share = min(new_left, top.new_a_day)
            seen_share = seen_left if top.is_built_in else min(seen_left, top.due_a_day)
            served[day] += new_share + seen_share
            new_left, seen_left = new_left - new_share, seen_left - seen_share
    return served


async def next_due_day(context: Context, wanted: Sequence[Deck]) -> date | None:
    """For when nothing is to be served today."""
    tree, days = DeckTree(await context.store.decks.all()), []
    for deck in (each for top in tree.topmost(wanted) for each in tree.branch(top.id)):
        # What is due today, and yet not served, waits for its sibling's day to pass.
        if await context.store.cards.count_due(deck.id, context.today):
            return context.today + timedelta(days=1)
        days.append(await context.store.cards.next_due(deck.id, context.today))
    return min((day for day in days if day and day != NEVER), default=None)


class _Queue:
    """One day's due cards. Of a large deck it reads only as many as the limits could let through."""

    def __init__(self, context: Context, day: date, tree: DeckTree, done: Sequence[Done]) -> None:
        self.tree = tree
        self.done = done
        self._cards = context.store.cards
        self._day = day

    @classmethod
    async def on(cls, context: Context, day: date) -> "_Queue":
        return cls(context, day, DeckTree(await context.store.decks.all()), await context.store.reviews.done_on(day))

    async def share_of(self, deck: Deck, afresh: bool = False) -> DueCards:
        if deck.is_built_in:
            return DueCards(await self._cards.due(deck.id, self._day, limit=-1), 0)
        waiting, unread = [], 0
        for each in self.tree.branch(deck.id):
            most_urgent = await self._most_urgent(each)
            waiting += most_urgent
            unread += await self._cards.count_families_due(each.id, self._day) - len(most_urgent) if most_urgent else 0
        chosen, held_back = within_limits(waiting, deck, self.tree, self.done, self._day, afresh)
        return DueCards(chosen, held_back + unread)

    async def _most_urgent(self, deck: Deck) -> list[Card]:
        # Siblings of the cards that were answered today don't count against a limit, so there are spare ones.
        spare = len(self.done) + 1
        return await self._cards.most_urgent(deck.id, self._day, deck.new_a_day + spare, deck.due_a_day + spare)
